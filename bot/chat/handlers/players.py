"""Entering, renaming, linking, merging and withdrawing the players of a chat's tournament."""

from collections.abc import Sequence
from functools import partial

from bot.chat.buttons import club as buttons
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import Prompt
from bot.chat.handlers import club, live
from bot.chat.turn import Button, Keyboard, Turn
from bot.club import rights, roster
from bot.club.model import Person, Player
from bot.club.names import Names
from bot.club.state import State
from bot.club.talk.lists import parse_entries, parse_names, parse_two_names
from bot.problems import Problem, attempt
from bot.reading.matching import Likeness
from bot.reading.numbers import parse_rating
from bot.views import reports, rounds
from bot.views.document import Document, Text

_MOST_GUESTS_OFFERED = 8


def add(turn: Turn, words: str) -> None:
    state = club.running(turn)
    entries, titles = parse_entries(words)
    if not entries:
        turn.prompt(Document([Text(turn.say("club.ask_names"))]), Prompt("add"))
        return
    entries = roster.recognised(state, entries, turn.store.people_in(words), turn.events.all_players())
    _announce(turn, state, roster.enter(state, turn.actor, entries), titles)


def _announce(turn: Turn, state: State, entered: roster.Entered, titles: Sequence[str] = ()) -> None:
    text = rounds.entered_text(entered, titles, turn.say)
    live.save(turn, state)
    if turn.query:
        turn.notice(text)
    else:
        turn.reply(Document([Text(text)]), (), club.about(state.event))
    live.refresh_all(turn, state)


def join(turn: Turn, words: str) -> None:
    """`/join`, with an Elo or another name if need be."""
    state = club.running(turn)
    if (elo := parse_rating(words)) or not words:
        _join(turn, state, elo)
        return
    entries, titles = parse_entries(words) if not words.isdecimal() else ([], [])
    if len(entries) != 1:
        raise Problem("join_usage")
    _join(turn, state, entries[0].elo, entries[0].name, titles)


def press_join(turn: Turn, button: buttons.Join) -> None:
    _join(turn, club.pressed_in(turn, button.event))


def _join(
    turn: Turn, state: State, elo: int | None = None, name: str | None = None, titles: Sequence[str] = ()
) -> None:
    actor, event = turn.actor, state.event
    is_new = not (state.player_of(actor.id) or event.finished_at or actor.is_anonymous)
    guests = roster.guests_like(state, actor.person._replace(name=name or actor.name)) if is_new else []
    if not guests:
        _announce(turn, state, roster.join(state, actor, elo, name), titles)
        return
    rows = [
        [Button(guest.name, buttons.Link(event.id, guest.id, actor.id, elo or 0))]
        for guest in guests[:_MOST_GUESTS_OFFERED]
    ]
    rows.append([Button(turn.say("button.join_anew"), buttons.JoinAnew(event.id, actor.id, elo or 0))])
    turn.send(Document([Text(turn.say("club.is_it_you", name=actor.name))]), rows, club.about(event))


def join_anew(turn: Turn, button: buttons.JoinAnew) -> None:
    state = club.pressed_in(turn, button.event)
    if button.user != turn.actor.id:
        raise Problem("not_your_question")
    entered = roster.join(state, turn.actor, parse_rating(str(button.elo)))
    turn.reply(Document([Text(rounds.entered_text(entered, (), turn.say))]))
    live.save(turn, state)
    live.refresh_all(turn, state)


def link(turn: Turn, words: str) -> None:
    """`/link NAME` for oneself, or as a reply to the person who is that guest."""
    state = club.running(turn)
    if not words:
        raise Problem("link_usage")
    original = None if turn.replies_to_bot else turn.replied_to
    user = original.from_user if original else turn.user
    if user is None or (original or turn.message).sender_chat or user.is_bot:
        raise Problem("anonymous")
    _link(
        turn,
        state,
        club.names(turn, state, words).find(words),
        Person(user.id, user.full_name, user.username),
    )


def press_link(turn: Turn, button: buttons.Link) -> None:
    state, actor = club.pressed_in(turn, button.event), turn.actor
    person = actor.person if button.user == actor.id else turn.store.person(button.user)
    _link(turn, state, club.player_with_id(state, button.player), person, parse_rating(str(button.elo)))


def _link(turn: Turn, state: State, player: Player, person: Person, elo: int | None = None) -> None:
    event = state.event
    if person.id == turn.actor.id and not roster.may_link(state, turn.actor, player, person.id):
        confirm = Button(turn.say("button.confirm"), buttons.Link(event.id, player.id, person.id, elo or 0))
        turn.tell(
            "club.link_needs_manager", [[confirm]], club.about(event), user=person.name, name=player.name
        )
        return
    linked = roster.link(state, turn.actor, player, person, elo)
    live.save(turn, state)
    turn.tell("club.linked", (), club.about(event), name=rounds.rated_name(linked))


def rename(turn: Turn, words: str) -> None:
    state = club.running(turn)
    names = club.names(turn, state, words)
    if (typed := parse_two_names(words, names, both_known=False)) is None:
        raise Problem("rename_usage")
    player = names.find(typed[0])
    roster.rename(state, turn.actor, player, typed[1])
    _tell_change(turn, state, "club.renamed", player.name, typed[1])


def merge(turn: Turn, words: str) -> None:
    """The duplicate may also be a name from an earlier tournament, which only the ladder still shows."""
    state = club.running(turn)
    names, everyone = club.names(turn, state, words), Names(turn.events.all_players())
    if (typed := parse_two_names(words, everyone, both_known=True)) is None:
        raise Problem("merge_usage")
    player, former = names.find(typed[1]), everyone.plain(typed[0])
    if former.likeness is Likeness.EXACT and names.plain(typed[0]).likeness is not Likeness.EXACT:
        double = everyone.players[former.players[0]]
        roster.merge_name(state, turn.actor, double.name, player)
    else:
        roster.merge(state, turn.actor, double := names.find(typed[0]), player)
    _tell_change(turn, state, "club.merged", double.name, player.name)


def _tell_change(turn: Turn, state: State, key: str, old: str, name: str) -> None:
    live.save(turn, state)
    turn.tell(key, (), club.about(state.event), old=old, name=name)
    live.refresh_all(turn, state)


def withdraw(turn: Turn, words: str) -> None:
    """`/withdraw NAMES`, or without any the sender."""
    state = club.running(turn)
    names = club.names(turn, state, words)
    own = [] if words else [player for player in [state.player_of(turn.actor.id)] if player]
    named = [attempt(partial(names.find, typed)) for typed in parse_names(words, names)]
    leavers: dict[int, Player] = {}
    problems, keyboard = [], []
    for player in [*own, *named]:
        if isinstance(player, Problem):
            problems.append(player)
        elif problem := attempt(partial(rights.require_self_or_manager, state, turn.actor, player)):
            problems.append(problem)
            if player.user_id == turn.actor.id:
                keyboard.append(
                    [Button(turn.say("button.confirm"), buttons.ConfirmWithdrawal(state.event.id, player.id))]
                )
        else:
            leavers[player.id] = player
    if not (leavers or keyboard) and len(problems) < 2:
        raise problems[0] if problems else Problem("withdraw_usage")
    _withdraw(turn, state, list(leavers.values()), problems, keyboard)


def confirm_withdrawal(turn: Turn, button: buttons.ConfirmWithdrawal) -> None:
    state = club.pressed_in(turn, button.event)
    _withdraw(turn, state, [club.player_with_id(state, button.player)])


def _withdraw(
    turn: Turn, state: State, leavers: list[Player], problems: Sequence[Problem] = (), keyboard: Keyboard = ()
) -> None:
    forfeits = roster.withdraw(state, turn.actor, leavers)
    live.save(turn, state)
    blocks = [Text(turn.say("club.withdrew", names=[player.name for player in leavers]))] if leavers else []
    rest = (
        reports.verdicts_view(state, [*forfeits, *problems], turn.say).answer if forfeits or problems else []
    )
    turn.reply(Document([*blocks, *rest]), keyboard, club.about(state.event))
    live.refresh_all(turn, state)


def listing(turn: Turn, _: str) -> None:
    state = club.latest(turn)
    turn.reply(rounds.players_view(state, turn.say), (), club.about(state.event))


COMMANDS = (
    Command("add", add, OnEdit.EXPLAIN),
    Command("join", join, OnEdit.EXPLAIN),
    Command("players", listing),
    Command("rename", rename, OnEdit.EXPLAIN),
    Command("merge", merge, OnEdit.EXPLAIN),
    Command("link", link, OnEdit.EXPLAIN),
    Command("withdraw", withdraw, OnEdit.EXPLAIN),
)
BUTTONS = press_join, join_anew, press_link, confirm_withdrawal

"""Entering, renaming, linking, merging and withdrawing the players of a chat's tournament."""

from collections.abc import Sequence
from functools import partial

from bot.chat.buttons import club as buttons
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import Prompt
from bot.chat.handlers import club, live, verdicts
from bot.chat.turn import Button, Keyboard, Turn
from bot.club import arbiter, lifecycle, rights, roster
from bot.club.formats import format_of
from bot.club.model import Person, Player, Slot
from bot.club.names import Names
from bot.club.state import State
from bot.club.talk.items import Role, itemise
from bot.club.talk.lists import parse_entries, parse_names, parse_new_title, parse_two_names
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem, attempt
from bot.reading.matching import Likeness
from bot.reading.numbers import parse_rating
from bot.views import reports, rounds
from bot.views.document import Document, Text

_MOST_GUESTS_OFFERED = 8


def add(turn: Turn, state: State, words: str) -> None:
    in_pairs = state.event.doubles and not format_of(state.event).has_partners
    entries, titles = parse_entries(words, in_pairs)
    if not entries:
        turn.prompt(Document([Text(turn.say("club.ask_names"))]), Prompt("add"))
        return
    entries = roster.recognised(state, entries, turn.store.people_in(words), turn.events.all_players())
    shown = _shown_pairs(state)
    _announce(turn, state, roster.enter(state, turn.actor, entries), shown, titles)


def _shown_pairs(state: State) -> set[Slot]:
    """The games now due that people have been told of."""
    boards = state.boards(state.current_round) if state.event.stage.is_announced else []
    return {board.slot for board in boards}


def _announce(
    turn: Turn,
    state: State,
    entered: roster.Entered,
    shown: set[Slot],
    titles: Sequence[str] = (),
    is_tapped: bool = False,
) -> None:
    say, event = turn.say, state.event
    lines = [rounds.entered_text(entered, titles, say)]
    lines += [say("club.pairs_hint")] * (
        event.doubles
        and not format_of(event).has_partners
        and any(not player.members for player in entered.new)
    )
    lines += [say("club.pairings_changed")] * (not shown <= {pairing.slot for pairing in state.pairings})
    arrivals = {player.name for player in (*entered.new, *entered.returned)}
    live.save(turn, state)
    latecomers = [player.id for player in state.active if player.name in arrivals]
    offers = [
        [
            Button(
                say("button.pair_now", first=state.players[a].name, second=state.players[b].name),
                buttons.PairTwo(event.id, state.last_round, a, b),
            )
        ]
        for a, b in (arbiter.opponents_for(state, latecomers) if latecomers else ())
    ][:_MOST_GUESTS_OFFERED]
    lines += rounds.places_given(state, latecomers, say) if state.has_begun else []
    lines += [say("club.may_play_now", number=state.last_round)] * bool(offers)
    view = reports.titled(Document([Text("\n".join(lines))]), club.title(turn, event))
    if not is_tapped:
        turn.reply(view, offers, club.about(event))
    elif lines[1:]:
        turn.send(view, offers, club.about(event))
    else:
        turn.notice(lines[0])
    live.refresh_all(turn, state)


def join(turn: Turn, state: State, words: str) -> None:
    """`/join`, with an Elo or another name if need be."""
    if (elo := parse_rating(words)) or not words:
        _join(turn, state, elo)
        return
    entries, titles = parse_entries(words) if not words.isdecimal() else ([], [])
    if len(entries) != 1:
        raise Problem("join_usage")
    _join(turn, state, entries[0].elo, entries[0].name, titles)


def press_join(turn: Turn, button: buttons.Join) -> None:
    _join(turn, club.pressed_in(turn, button.event), is_tapped=True)


def _join(
    turn: Turn,
    state: State,
    elo: int | None = None,
    name: str | None = None,
    titles: Sequence[str] = (),
    is_tapped: bool = False,
) -> None:
    actor, event = turn.actor, state.event
    is_new = not (state.player_of(actor.id) or event.finished_at or actor.is_anonymous)
    guests = roster.guests_like(state, actor.person._replace(name=name or actor.name)) if is_new else []
    if not guests:
        shown = _shown_pairs(state)
        _announce(turn, state, roster.join(state, actor, elo, name), shown, titles, is_tapped)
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
    shown = _shown_pairs(state)
    _announce(turn, state, roster.join(state, turn.actor, parse_rating(str(button.elo))), shown)


def link(turn: Turn, words: str) -> None:
    """`/link NAME` for oneself, or as a reply to the person who is that guest."""
    events, words = club.narrowed(turn, club.under_way(turn), words)
    if not words:
        raise Problem("link_usage")
    original = None if turn.replies_to_bot else turn.replied_to
    user = original.from_user if original else turn.user
    if user is None or (original or turn.message).sender_chat or user.is_bot:
        raise Problem("anonymous")
    states = [club.opened(turn, event) for event in events]
    for state in [state for state in states if _names_a_player(turn, state, words)] or states[:1]:
        player = club.names(turn, state, words).find(words)
        _link(turn, state, player, Person(user.id, user.full_name, user.username))


def _names_a_player(turn: Turn, state: State, words: str) -> bool:
    """Whether the words begin with a player of this tournament."""
    items = itemise(words[:MAX_NAME_LENGTH], club.names(turn, state, words))
    return not items or items[0].role is Role.NAME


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


def rename(turn: Turn, state: State, words: str) -> None:
    """`/rename OLD = NEW`, of a player or of the tournament."""
    names = club.names(turn, state, words)
    if name := parse_new_title(words, state.event.name, names):
        old = state.event.name
        lifecycle.rename(state, turn.actor, name, turn.events.running(turn.topic))
        _tell_change(turn, state, "club.retitled", old, state.event.name)
        return
    if (typed := parse_two_names(words, names, both_known=False)) is None:
        raise Problem("rename_usage")
    player = names.find(typed[0])
    roster.rename(state, turn.actor, player, typed[1])
    _tell_change(turn, state, "club.renamed", player.name, typed[1])


def merge(turn: Turn, state: State, words: str) -> None:
    """The duplicate may also be a name from an earlier tournament, which only the ladder still shows."""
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


def withdraw(turn: Turn, state: State, words: str) -> None:
    """`/withdraw NAMES`, or without any the sender."""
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
    gone, say = {player.id for player in leavers}, turn.say
    shown = {
        slot
        for slot in _shown_pairs(state)
        if format_of(state.event).has_partners or gone.isdisjoint(slot[1])
    }
    forfeits = roster.withdraw(state, turn.actor, leavers)
    progress = verdicts.commit(turn, state, forfeits)
    annulled = [p.name for p in leavers if p.id in state.players and state.players[p.id].annulled]
    counted = [player.name for player in leavers if player.name not in annulled]
    lines = [
        say(key, names=own)
        for key, own in (("club.withdrew", counted), ("club.withdrew_early", annulled))
        if own
    ]
    lines += [say("club.pairings_changed")] * (not shown <= {pairing.slot for pairing in state.pairings})
    rest = (
        reports.verdicts_view(state, [*forfeits, *problems], say, progress).answer
        if forfeits or problems
        else []
    )
    view = Document([*([Text("\n".join(lines))] if lines else []), *rest])
    turn.reply(reports.titled(view, club.title(turn, state.event)), keyboard, club.about(state.event))
    live.refresh_all(turn, state)
    verdicts.offer_playoff(turn, state, progress)


def listing(turn: Turn, state: State, _: str) -> None:
    turn.reply(rounds.players_view(state, turn.say), (), club.about(state.event))


def _has_no_games(turn: Turn, state: State, words: str) -> bool:
    """Players are most likely meant for the tournament that is being set up."""
    return not state.games.last_number


COMMANDS = (
    club.command("add", add, OnEdit.EXPLAIN, fits=_has_no_games),
    club.command("join", join, OnEdit.EXPLAIN, fits=_has_no_games),
    club.command("players", listing, finished_too=True),
    club.command("rename", rename, OnEdit.EXPLAIN, fits=_names_a_player),
    club.command("merge", merge, OnEdit.EXPLAIN, fits=_names_a_player),
    Command("link", link, OnEdit.EXPLAIN),
    club.command("withdraw", withdraw, OnEdit.EXPLAIN, fits=_names_a_player),
)
BUTTONS = press_join, join_anew, press_link, confirm_withdrawal

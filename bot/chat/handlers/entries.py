"""Entering a tournament: adding guests, joining, and linking a guest to an account."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat import memos
from bot.chat.buttons import club as buttons
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import Prompt
from bot.chat.handlers import club, live
from bot.chat.turn import Button, Turn
from bot.club import arbiter, roster
from bot.club.formats import format_of
from bot.club.model import Person, Player, Slot
from bot.club.state import State
from bot.club.talk.entries import parse_entries, with_commas
from bot.problems import Problem
from bot.reading.numbers import parse_rating
from bot.views import reports, setup
from bot.views.document import Document, Text

_MOST_GUESTS_OFFERED = 8


@dataclass(frozen=True)
class PendingList:
    event: int
    readings: list[str]


def add(turn: Turn, state: State, words: str) -> None:
    readings = with_commas(words)
    if len(readings) == 1:
        _add(turn, state, readings[0])
        return
    memo = memos.keep(turn.store, PendingList(state.event.id, readings))
    choices = [
        [
            Button(
                turn.say("club.players", count=text.count(",") + 1, listed=text), buttons.ChooseList(memo, at)
            )
        ]
        for at, text in enumerate(readings)
    ]
    turn.tell("club.how_many_names", choices, club.about(state.event))


def choose_list(turn: Turn, button: buttons.ChooseList) -> None:
    pending = memos.recall(turn.store, button.memo, PendingList)
    turn.store.drop_memo(button.memo)
    _add(turn, club.pressed_in(turn, pending.event), pending.readings[button.reading % len(pending.readings)])


def _add(turn: Turn, state: State, words: str) -> None:
    in_pairs = state.event.doubles and not format_of(state.event).has_partners
    entries, titles = parse_entries(words, in_pairs)
    if not entries:
        turn.prompt(Document([Text(turn.say("club.ask_names"))]), Prompt("add"))
        return
    entries = roster.recognised(state, entries, turn.store.people_in(words), turn.events.all_players())
    shown = live.shown_pairs(state)
    _announce(turn, state, roster.enter(state, turn.actor, entries), shown, titles)


def _announce(
    turn: Turn,
    state: State,
    entered: roster.Entered,
    shown: set[Slot],
    titles: Sequence[str] = (),
    is_tapped: bool = False,
) -> None:
    say, event = turn.say, state.event
    lines = [setup.entered_text(entered, titles, say)]
    lines += [say("club.pairs_hint")] * (
        event.doubles
        and format_of(event).has_rounds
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
    lines += setup.places_given(state, latecomers, say) if state.has_begun else []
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
        shown = live.shown_pairs(state)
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
    shown = live.shown_pairs(state)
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
    for state in [state for state in states if club.names_a_player(turn, state, words)] or states[:1]:
        player = club.names(turn, state, words).find(words)
        _link(turn, state, player, Person(user.id, user.full_name, user.username))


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
    view = Document([Text(turn.say("club.linked", name=setup.rated_name(linked)))])
    turn.reply(reports.titled(view, club.title(turn, event)), (), club.about(event))


def _is_being_set_up(turn: Turn, state: State, words: str) -> bool:
    """Players are most likely meant for the tournament that was last changed, if it has no games yet."""
    latest = turn.events.latest(turn.topic)
    return latest is not None and latest.id == state.event.id and not state.games.last_number


COMMANDS = (
    club.command("add", add, OnEdit.EXPLAIN, fits=_is_being_set_up),
    club.command("join", join, OnEdit.EXPLAIN, fits=_is_being_set_up),
    Command("link", link, OnEdit.EXPLAIN),
)
BUTTONS = choose_list, press_join, join_anew, press_link

"""Finding the tournament that a message or a button is about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from bot.chat import edits, memos
from bot.chat.buttons.club import ChooseEvent
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import AboutEvent, AboutRound
from bot.chat.turn import Button, Turn
from bot.club import ladder
from bot.club.formats import has_partners
from bot.club.model import Event, Pairing, Player
from bot.club.names import Names
from bot.club.routing import named_event
from bot.club.state import State
from bot.club.talk.items import Role, itemise
from bot.language.names import fold
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem
from bot.storage.seasons import History

Handler: TypeAlias = Callable[[Turn, State, str], None]
# Whether a command with these words makes sense for a tournament.
Fits: TypeAlias = Callable[[Turn, State, str], bool]

_QUICK_GAMES = 1000
_HANDLERS: dict[str, Handler] = {}


@dataclass(frozen=True)
class PendingCommand:
    """A command that runs once its sender has said which tournament it is for."""

    name: str
    words: str
    sender: int


def opened(turn: Turn, event: Event) -> State:
    return equipped(turn, turn.events.open(event))


def equipped(turn: Turn, state: State) -> State:
    """Give a tournament the chat's ladder, and workers for its heavy jobs."""

    def ratings(players: Sequence[Player]) -> dict[int, float]:
        history = History(turn.store.connection, turn.store.chat_id).games()
        arguments = players, turn.events.all_players(), history
        return turn.compute(ladder.ratings_of, *arguments, quick=len(history) < _QUICK_GAMES, quiet=True)

    state.compute, state.ladder = turn.compute, ratings
    return state


def under_way(turn: Turn) -> list[Event]:
    """The tournaments that a message may change, newest first."""
    if events := edits.running_since(turn):
        return events
    raise Problem("edited_too_late" if edits.is_out_of_its_time(turn) else "no_tournament")


def _player_test(turn: Turn) -> Callable[[str], bool]:
    """Tells whether a word names somebody in a tournament under way, which outranks a tournament's name."""

    @cache
    def everybody() -> Names:
        states = map(turn.events.open, turn.events.running(turn.topic))
        return Names([player for state in states for player in state.players.values()])

    return lambda word: bool(everybody().in_any_case(word).players)


def narrowed(
    turn: Turn, events: list[Event], words: str, may_be_all: bool = False
) -> tuple[list[Event], str]:
    """The one that the words name or the message replies to, or else all. Also the words without its name."""
    if named := named_event(words, events, may_be_all, _player_test(turn)):
        return [named.event], named.rest
    replied = turn.replied_about
    return [
        event for event in events if isinstance(replied, AboutEvent) and event.id == replied.event
    ] or events, words


def _on_show(turn: Turn, words: str) -> tuple[list[Event], str]:
    """Like `narrowed`, for a command that may just as well be about a finished tournament."""
    running, replied = turn.events.running(turn.topic), turn.replied_about
    past = (
        [e for e in turn.events.all() if e.topic == turn.topic and fold(e.name) == fold(words)]
        if words
        else []
    )
    if named := named_event(words, running, True, _player_test(turn)) or named_event(
        words, past, may_be_all=True
    ):
        return [named.event], named.rest
    if isinstance(replied, AboutEvent) and (event := turn.events.get(replied.event)):
        return [event], words
    if events := running or [last for last in [turn.events.latest(turn.topic)] if last]:
        return events, words
    raise Problem("no_tournament")


def each(turn: Turn, words: str) -> list[State]:
    """The tournament that is named or replied to, else all those under way, oldest first, else the last."""
    return [opened(turn, event) for event in reversed(_on_show(turn, words)[0])]


def latest(turn: Turn) -> State:
    """The tournament that is replied to, else the one under way that was last changed, else the last."""
    return opened(turn, max(_on_show(turn, "")[0], key=lambda event: event.touched_at))


def command(
    name: str,
    handler: Handler,
    on_edit: OnEdit = OnEdit.IGNORE,
    finished_too: bool = False,
    fits: Fits | None = None,
) -> Command:
    """A command about one tournament. Where several are under way and it `fits` more than one, it asks."""
    _HANDLERS[name] = handler

    def run(turn: Turn, words: str) -> None:
        events, words = _on_show(turn, words) if finished_too else narrowed(turn, under_way(turn), words)
        states = [opened(turn, event) for event in reversed(events)]
        if fits and len(states) > 1:
            states = [state for state in states if fits(turn, state, words)] or states
        if len(states) == 1:
            handler(turn, states[0], words)
            return
        memo = memos.keep(turn.store, PendingCommand(name, words, turn.actor.id))
        choices = [[Button(state.event.name, ChooseEvent(state.event.id, memo))] for state in states]
        turn.tell("club.which_tournament", choices, command=name)

    return Command(name, run, on_edit)


def choose_event(turn: Turn, button: ChooseEvent) -> None:
    pending = memos.recall(turn.store, button.memo, PendingCommand)
    if pending.sender > 0 and turn.actor.id != pending.sender:  # an anonymous admin taps under their own id
        raise Problem("not_your_question")
    turn.store.drop_memo(button.memo)
    state = pressed_in(turn, button.event)
    turn.tell("club.chosen_tournament", name=state.event.name)
    turn.is_now_about(about(state.event))
    _HANDLERS[pending.name](turn, state, pending.words)


def pressed_in(turn: Turn, event_id: int) -> State:
    """The tournament that a button names. Only this chat's can be found."""
    if (event := turn.events.get(event_id)) is None:
        raise Problem("stale_button")
    turn.words_language = event.language
    return opened(turn, event)


def title(turn: Turn, event: Event) -> str | None:
    """The name to put over a reply, where more than one tournament is under way."""
    return event.name if len(turn.events.running(event.topic)) > 1 else None


def about(event: Event) -> AboutEvent:
    return AboutEvent(event.id)


def about_round(state: State, number: int) -> AboutRound:
    """It names the round's last board, which is a new one whenever the boards' numbers have changed."""
    return AboutRound(state.event.id, number, next((b.id for b in reversed(state.boards(number))), 0))


def player_with_id(state: State, player_id: int) -> Player:
    if player_id not in state.players:
        raise Problem("stale_button")
    return state.players[player_id]


def board_with_id(state: State, pairing_id: int) -> Pairing:
    if board := next((p for p in state.pairings if p.id == pairing_id and p.second_id), None):
        return board
    raise Problem("stale_button")


def names(turn: Turn, state: State, words: str) -> Names:
    return Names(list(state.players.values()), turn.store.people_in(words), has_partners(state.event))


def names_a_player(turn: Turn, state: State, words: str) -> bool:
    """Whether the words begin with a player of this tournament."""
    items = itemise(words[:MAX_NAME_LENGTH], names(turn, state, words))
    return not items or items[0].role is Role.NAME


BUTTONS = (choose_event,)

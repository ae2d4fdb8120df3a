"""Finding the tournament that a message or a button is about."""

from bot.chat import edits
from bot.chat.contexts import AboutEvent, AboutRound
from bot.chat.turn import Turn
from bot.club.model import Event, Pairing, Player
from bot.club.names import Names
from bot.club.state import State
from bot.problems import Problem


def running(turn: Turn) -> State:
    """The tournament under way, which a message may change."""
    if edits.is_out_of_its_time(turn):
        raise Problem("edited_too_late")
    for event in edits.running_since(turn):
        return opened(turn, event)
    raise Problem("no_tournament")


def opened(turn: Turn, event: Event) -> State:
    state = turn.events.open(event)
    state.compute = turn.compute
    return state


def latest(turn: Turn) -> State:
    """The tournament of the message replied to, else the one under way, else the last."""
    replied = turn.replied_about
    event = turn.events.get(replied.event) if isinstance(replied, AboutEvent) else None
    if event := event or turn.events.latest(turn.topic):
        return opened(turn, event)
    raise Problem("no_tournament")


def pressed_in(turn: Turn, event_id: int) -> State:
    """The tournament that a button names. Only this chat's can be found."""
    if (event := turn.events.get(event_id)) is None:
        raise Problem("stale_button")
    turn.words_language = event.language
    return opened(turn, event)


def about(event: Event) -> AboutEvent:
    return AboutEvent(event.id)


def about_round(state: State, number: int) -> AboutRound:
    return AboutRound(state.event.id, number, next((board.id for board in state.boards(number)), 0))


def player_with_id(state: State, player_id: int) -> Player:
    if player_id not in state.players:
        raise Problem("stale_button")
    return state.players[player_id]


def board_with_id(state: State, pairing_id: int) -> Pairing:
    if board := next((p for p in state.pairings if p.id == pairing_id and p.second_id), None):
        return board
    raise Problem("stale_button")


def names(turn: Turn, state: State, words: str) -> Names:
    return Names(list(state.players.values()), turn.store.people_in(words))

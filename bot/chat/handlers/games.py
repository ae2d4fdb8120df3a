"""Listing a tournament's games and its log, and taking games back."""

from functools import partial

from bot.chat.buttons.club import GamesPage, Undo
from bot.chat.commands import OnEdit
from bot.chat.handlers import arbiter, club, verdicts
from bot.chat.turn import Turn, page_buttons
from bot.club import results
from bot.club.state import State
from bot.club.talk.lists import parse_game_numbers
from bot.club.talk.setup import number_in
from bot.language.lexicon import lexicon
from bot.problems import Problem, attempt
from bot.views.games import games_view, log_view

_GAMES_PER_PAGE = 25
_LOG_LINES = 25


def undo(turn: Turn, state: State, words: str) -> None:
    """`/undo 3`, `/undo 3, 5-7`, `/undo round 2`, or without a number the sender's own last game."""
    if lexicon.round.search(words):
        arbiter.ask_to_cancel(turn, state, number_in(words))
        return
    own = None if words else state.games.last_by(turn.actor.id)
    numbers = [own.number] if own else parse_game_numbers(words)
    # The latest go first, since in a knockout they rest on the earlier ones.
    undone = [attempt(partial(results.undo, state, turn.actor, n)) for n in sorted(numbers, reverse=True)][
        ::-1
    ]
    if len(undone) == 1 and isinstance(undone[0], Problem):
        raise undone[0]
    verdicts.present(turn, state, undone)


def _has_own_last_game(turn: Turn, state: State, words: str) -> bool:
    own = None if words else state.games.last_by(turn.actor.id)
    others = (club.opened(turn, event).games.last_by(turn.actor.id) for event in club.under_way(turn))
    return own is not None and all(own.created_at >= other.created_at for other in others if other)


def press_undo(turn: Turn, button: Undo) -> None:
    state = club.pressed_in(turn, button.event)
    verdicts.present(turn, state, [results.undo(state, turn.actor, button.number)])


def listing(turn: Turn, state: State, _: str) -> None:
    _list_games(turn, state, state.games.last_number)


def games_page(turn: Turn, button: GamesPage) -> None:
    _list_games(turn, club.pressed_in(turn, button.event), button.page)


def _list_games(turn: Turn, state: State, page: int) -> None:
    if not (pages := -(-state.games.last_number // _GAMES_PER_PAGE)):
        raise Problem("no_results")
    page = min(page, pages - 1)
    shown = state.games.numbered(range(page * _GAMES_PER_PAGE + 1, (page + 1) * _GAMES_PER_PAGE + 1))
    pager = page_buttons(page, pages, partial(GamesPage, state.event.id))
    turn.reply(games_view(state, shown, turn.say), [pager], club.about(state.event))


def log(turn: Turn, state: State, words: str) -> None:
    """`/log`, or `/log N` for the history of one game."""
    digits = words.lstrip("#№ ")
    number = results.numbered_game(state, int(digits[:9])).number if digits.isdecimal() else None
    entries = turn.events.log(state.event, number, _LOG_LINES)
    turn.reply(log_view(entries, turn.say), (), club.about(state.event))


COMMANDS = (
    club.command("games", listing, finished_too=True),
    club.command("undo", undo, OnEdit.EXPLAIN, fits=_has_own_last_game),
    club.command("log", log, finished_too=True),
)
BUTTONS = press_undo, games_page

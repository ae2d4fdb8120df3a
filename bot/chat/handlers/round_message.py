"""The message that shows a round, with its buttons."""

from collections.abc import Sequence

from bot.chat.buttons import club as buttons
from bot.chat.buttons.standings import ShowBracket
from bot.chat.turn import Button, Keyboard, page_buttons
from bot.club.claims import DOUBLE_FORFEIT
from bot.club.formats import FORMATS, format_of
from bot.club.model import Event, Pairing
from bot.club.state import State
from bot.language.messages import Language
from bot.reading.numbers import result_text
from bot.views import rounds
from bot.views.pages import html_pages
from rating import Outcome, Result
from rating.tiebreaks import TABLE_TENNIS
from rating.tournament import DRAW, LOSS, WIN

# A button names its result by the place in this list.
TAPPED_RESULTS = (
    *(WIN, DRAW, LOSS, Result(1, 0, Outcome.FORFEIT), Result(0, 1, Outcome.FORFEIT), DOUBLE_FORFEIT),
    *(Result(*sets, Outcome.SCORE) for sets in ((3, 0), (3, 1), (3, 2), (2, 3), (1, 3), (0, 3))),
)
FORFEITS = range(3, 6)
_ROOM_FOR_BOARDS = 88  # of the hundred buttons that a message may have
_MOST_BOARD_BUTTONS = 60
_NAME_IN_A_LABEL = 24


def round_message(state: State, number: int, say: Language, page: int = 0) -> tuple[str, Keyboard]:
    event = state.event
    pages = html_pages(rounds.round_view(state, number, say))
    page = min(page, len(pages) - 1)
    rows = [page_buttons(page, len(pages), lambda other: buttons.ShowRound(event.id, number, other))]
    rows += [] if event.finished_at else _board_rows(state, state.boards(number))
    numbers = {pairing.round for pairing in state.pairings}
    others = (
        max((n for n in numbers if n < number), default=0),
        min((n for n in numbers if n > number), default=0),
    )
    rows.append([Button(say("button.round", number=n), buttons.ShowRound(event.id, n)) for n in others if n])
    rows += [] if event.finished_at else [_next_step(state, number, say)]
    last = [Button(say("button.bracket"), ShowBracket(event.id))] * format_of(event).is_knockout
    if state.pairings and not event.finished_at:
        last.append(Button(say("button.controls"), buttons.OpenControls(event.id, number)))
    return pages[page], [*rows, last]


def _next_step(state: State, number: int, say: Language) -> list[Button]:
    event, rules = state.event, format_of(state.event)
    if number != state.last_round:
        return []
    if pairable := rules.pairable_round(state):
        label = say("button.pair_again") if pairable == number else say("button.pair", number=pairable)
        return [Button(label, buttons.PairRound(event.id, pairable))]
    is_over = rules.is_complete(state) and not rules.is_knockout
    return [Button(say("button.playoff"), buttons.OpenPlayoff(event.id))] * is_over


def takes_scores(state: State, board: Pairing) -> bool:
    """Whether a result there has to be a score, which no button can offer."""
    return FORMATS[state.event.stages[board.stage].format].has_partners and state.event.count_sets


def usual_results(event: Event) -> Sequence[int]:
    """Table tennis is scored in sets, and pairs do not draw."""
    if event.tiebreaks == TABLE_TENNIS:
        return range(6, 12)
    return (0, 2) if event.doubles or event.stage.in_pairs else (0, 1, 2)


def _board_rows(state: State, boards: list[Pairing]) -> list[list[Button]]:
    """No row moves when a result comes in, or a neighbour's tap would land on another board."""
    if all(map(state.game_at, boards)) or takes_scores(state, boards[0]):
        return []
    event, usual = state.event.id, usual_results(state.event)
    has_results = len(boards) * (1 + len(usual)) <= _ROOM_FOR_BOARDS
    rows = []
    for number, board in enumerate(boards, 1):
        game = state.game_at(board)
        result = game.result_for(board.first_id) if game else None
        first, second = (state.name_of(side)[:_NAME_IN_A_LABEL] for side in board.sides)
        label = f"{number}. {first} {result_text(result) if result else '—'} {second}"
        if has_results or not game:
            rows.append([Button(label, buttons.TapBoard(event, board.id))])
        if has_results:
            rows.append(
                [
                    Button(
                        "✓ " * (choice == result) + result_text(choice),
                        buttons.TapInRound(event, board.id, at),
                    )
                    for at, choice in enumerate(TAPPED_RESULTS)
                    if at in usual
                ]
            )
    return rows[:_MOST_BOARD_BUTTONS]

"""A tournament's live messages: its overview, its standings and its round."""

from bot.chat.buttons import club as buttons
from bot.chat.buttons.standings import ShowCrosstable, ShowSteps, TablePage
from bot.chat.contexts import AboutEvent
from bot.chat.handlers import club
from bot.chat.turn import Button, Keyboard, Turn, page_buttons
from bot.club.claims import DOUBLE_FORFEIT
from bot.club.formats import FORMATS, format_of
from bot.club.model import Event, Pairing
from bot.club.standings import Position
from bot.club.state import State
from bot.language.messages import Language, language
from bot.reading.numbers import result_text
from bot.storage.queues import Mode
from bot.views import league, rounds
from bot.views.pages import html_pages
from rating import Outcome, Result
from rating.tournament import DRAW, LOSS, WIN

# A button names its result by the place in this list.
TAPPED_RESULTS = WIN, DRAW, LOSS, Result(1, 0, Outcome.FORFEIT), Result(0, 1, Outcome.FORFEIT), DOUBLE_FORFEIT
PLAYED_RESULTS = 3
_QUICK_PLAYERS = 40
_MOST_BOARDS_WITH_RESULTS = 22  # at four buttons each, of the hundred that a message may have
_MOST_BOARD_BUTTONS = 60
_NAME_IN_A_LABEL = 24


def shared_language(turn: Turn, event: Event) -> Language:
    """Messages that everybody's results rewrite keep to one language."""
    return language(turn.store.language or event.language)


def save(turn: Turn, state: State) -> None:
    state.event.touched_at = turn.now
    turn.events.save(state)


def refresh_results(
    turn: Turn, state: State, post_standings: bool = False, round_ended: bool = False
) -> None:
    """Bring the standings and the round up to date. With `post_standings`, post those if need be."""
    post_table(
        turn, state, shared_language(turn, state.event), Mode.KEEP_FRESH if post_standings else Mode.REFRESH
    )
    if format_of(state.event).has_rounds and state.pairings:
        post_round(turn, state, Mode.REFRESH_NOW if round_ended else Mode.REFRESH)


def refresh_all(turn: Turn, state: State) -> None:
    """Update every live message after a change of players or settings."""
    post_overview(turn, state, Mode.REFRESH)
    refresh_results(turn, state)


def post_overview(turn: Turn, state: State, mode: Mode = Mode.NEW) -> None:
    """The message with the players and the buttons to join and to choose the format."""
    event, say = state.event, shared_language(turn, state.event)
    keyboard = [] if event.finished_at else _overview_buttons(turn, state, say)
    text = html_pages(rounds.overview(state, say))[0]
    turn.send(text, keyboard, AboutEvent(event.id), f"overview{event.id}", mode)


def _overview_buttons(turn: Turn, state: State, say: Language) -> Keyboard:
    event = state.event
    formats = [
        Button("✓ " * (name is event.format) + say(f"format.{name}"), buttons.ChooseFormat(event.id, name))
        for name in list(FORMATS)[:4]
    ]
    rows = [[Button(say("button.join"), buttons.Join(event.id))], formats[:2], formats[2:]]
    others = () if state.players else turn.events.all()
    if earlier := next(
        (other for other in others if other.id != event.id and other.topic == event.topic), None
    ):
        rows.append([Button(say("button.earlier_players"), buttons.CarryOver(event.id, earlier.id))])
    rows.append([Button(say("button.settings"), buttons.OpenSettings(event.id))])
    if format_of(event).has_rounds:
        rows[-1].append(Button(say("button.pairings"), buttons.OpenPairings(event.id)))
    return rows


def post_table(turn: Turn, state: State, say: Language, mode: Mode = Mode.NEW) -> None:
    event = state.event
    turn.send(*standings_message(turn, state, 0, say), AboutEvent(event.id), f"standings{event.id}", mode)


def standings_message(turn: Turn, state: State, page: int, say: Language) -> tuple[str, Keyboard]:
    event, position = state.event, Position.of(state)
    is_quick = len(position.players) <= _QUICK_PLAYERS
    arguments = position, turn.settings.total, say.code, not turn.is_private
    pages = turn.compute(league.standings_pages, *arguments, quick=is_quick, quiet=True)
    page = min(page, len(pages) - 1)
    views = [
        Button(say("button.crosstable"), ShowCrosstable(event.id)),
        Button(say("button.steps"), ShowSteps(event.id)),
    ]
    again = [
        Button(say("button.same_players"), buttons.PlayAgain(event.id)),
        Button(say("button.reopen"), buttons.Reopen(event.id)),
    ]
    pager = page_buttons(page, len(pages), lambda number: TablePage(event.id, number))
    return pages[page], [pager, views if position.games else [], again if event.finished_at else []]


def post_round(turn: Turn, state: State, mode: Mode = Mode.NEW) -> None:
    event, number = state.event, state.current_round
    content = round_message(state, number, shared_language(turn, event))
    turn.send(*content, club.about_round(state, number), f"round{event.id}", mode)


def round_message(state: State, number: int, say: Language, page: int = 0) -> tuple[str, Keyboard]:
    event = state.event
    pages = html_pages(rounds.round_view(state, number, say))
    page = min(page, len(pages) - 1)
    rows = [page_buttons(page, len(pages), lambda other: buttons.ShowRound(event.id, number, other))]
    rows += [] if event.finished_at else _board_rows(state, state.boards(number))
    others = [other for other in (number - 1, number + 1) if 1 <= other <= state.last_round]
    rows.append([Button(say("button.round", number=n), buttons.ShowRound(event.id, n)) for n in others])
    pairable = format_of(event).pairable_round(state) if number == state.last_round else None
    if pairable and not event.finished_at:
        label = say("button.pair_again") if pairable == number else say("button.pair", number=pairable)
        rows.append([Button(label, buttons.PairRound(event.id, pairable))])
    return pages[page], rows


def _board_rows(state: State, boards: list[Pairing]) -> list[list[Button]]:
    """No row moves when a result comes in, or a neighbour's tap would land on another board."""
    event, played = state.event.id, state.games.by_slot
    if all(board.slot in played for board in boards):
        return []
    has_results = len(boards) <= _MOST_BOARDS_WITH_RESULTS
    rows = []
    for number, board in enumerate(boards, 1):
        game = played.get(board.slot)
        result = game.result_for(board.first_id) if game else None
        first, second = (
            state.players[side or 0].name[:_NAME_IN_A_LABEL] for side in (board.first_id, board.second_id)
        )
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
                    for at, choice in enumerate(TAPPED_RESULTS[:PLAYED_RESULTS])
                ]
            )
    return rows[:_MOST_BOARD_BUTTONS]

"""A tournament's official tables, which its picture, its PDF and its workbook share."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple, TypeAlias

from babel.dates import format_date

from bot.club.boards import Board, Records
from bot.club.formats import FORMATS
from bot.club.model import FormatName
from bot.club.places import stage_name
from bot.club.position import Knockout
from bot.club.standings import Table
from bot.language.messages import Language
from bot.reading.numbers import result_text
from bot.views import league
from bot.views.league import Column
from bot.views.notation import scoring_text
from rating import Outcome, Result
from rating.tiebreaks import Standing, Tiebreak

_MOST_GAMES_IN_A_CELL = 2
_GAP = "\u00a0"  # without it, 4Ч1 looks like 441 on a phone


class Marked(NamedTuple):
    """A result, with its share of a win. The diagonal has none."""

    text: str
    share: float | None


Cell: TypeAlias = str | Marked


class Grid(NamedTuple):
    """A column for each opponent or round, and a row for each line of the standings."""

    heads: list[str]
    rows: list[list[Cell]]


class Official(NamedTuple):
    """`strong` is the column of the points."""

    title: str
    heads: list[str]
    rows: list[list[Cell]]
    strong: int


def subtitle(records: Records, say: Language) -> str:
    """The dates, the format and how far the tournament has come."""
    event = records.position.event
    last = event.finished_at or max((game.created_at for game in records.games), default=event.created_at)
    days = (datetime.fromtimestamp(moment, UTC) for moment in sorted((event.created_at, last)))
    parts = [" – ".join(dict.fromkeys(format_date(day, "d MMMM y", say.code) for day in days))]
    parts.append(say(f"format.{event.stages[0].format}"))
    parts += [say("table.playoff")] * (
        event.stage_number > 0 and event.stages[0].format is not FormatName.GROUPS
    )
    begun = max((board.round or 0 for board in records.boards if board.game), default=0)
    if records.position.is_over:
        parts.append(say("table.final"))
    elif knockouts := records.position.knockouts[-1:]:
        due = [match for match in knockouts[0].bracket.matches if match.is_contested and match.winner.awaited]
        first = min(due, key=lambda match: match.round, default=None)
        parts += [say("table.under_way", stage=stage_name(knockouts[0], first))] if first and begun else []
    elif begun and FORMATS[event.format].has_rounds:
        is_over = all(board.game for board in records.boards if (board.round or 0) <= begun)
        parts.append(say("table.after_round" if is_over else "table.in_round", number=begun))
    return " · ".join(parts)


def footnotes(records: Records, table: Table, say: Language) -> list[str]:
    position, event = table.position, table.position.event
    if not position.has_table:
        return league.notes(table, say)
    rules = [] if event.rank_by_rating else [order_sentence(position.order, say)]
    if not event.count_sets:
        rules.insert(0, say("table.scoring", points=scoring_text(event.scoring, say)))
    if position.is_swiss and position.games:
        rules.append(say("table.coloured_cells" if records.has_colours else "table.scored_cells"))
    return [" ".join(rules), *league.legend(own_columns(table), say), *league.notes(table, say)]


def order_sentence(order: Sequence[Tiebreak], say: Language) -> str:
    return say("table.order", listed=", ".join(say(f"tiebreak.{own}") for own in order) or "—")


def own_columns(table: Table) -> list[Tiebreak]:
    """The tie-breaks that the record does not show, and that have a figure for somebody."""
    position = table.position
    return [
        tiebreak
        for tiebreak in (position.order if table.groups and not position.event.rank_by_rating else ())
        if not (position.has_scores and tiebreak in (Tiebreak.DIFFERENCE, Tiebreak.SCORED))
        and any(league.tiebreak_value(line, tiebreak) is not None for line in table.lines)
    ]


def _totals(table: Table, lines: list[Standing], say: Language) -> tuple[list[Column], list[Column]]:
    """The record, and then the points with the tie-breaks."""
    position = table.position
    breaks = [league.tiebreak_column(lines, own, say, whole=True) for own in own_columns(table)]
    rating = league.rating_column(table, lines, say)
    points = league.points_column(position, lines, say)._replace(head=say("column.points"))
    return league.record_columns(position, lines, say), [points, *breaks, *filter(None, [rating])]


def official(table: Table, title: str, lines: list[Standing], grid: Grid | None, say: Language) -> Official:
    """With a grid, rows are numbered as its cells refer to them, and the places come last."""
    position = table.position
    places = Column(say("table.place"), league.places_of(position, lines))
    numbers = Column(say("table.number"), [str(number) for number in range(1, len(lines) + 1)])
    left = [numbers if grid else places, Column(say("column.name"), league.names_of(position, lines))]
    elos = [str(position.players[line.player].elo or "") for line in lines]
    left += [Column(say("column.elo"), elos)] if any(elos) else []
    record, points = _totals(table, lines, say)
    right = [*record, *points, *([places] if grid else [])]
    heads, cells = grid or ([], [[] for _ in lines])
    rows = [
        [*(column.cells[at] for column in left), *own, *(column.cells[at] for column in right)]
        for at, own in enumerate(cells)
    ]
    heads = [*(column.head for column in left), *heads, *(column.head for column in right)]
    return Official(title, heads, rows, len(heads) - len(right) + len(record))


def of_knockout(table: Table, knockout: Knockout, lines: list[Standing], say: Language) -> Official:
    position = table.position
    columns = [
        Column(say("table.place"), league.places_of(position, lines)),
        Column(say("column.name"), league.names_of(position, lines)),
        *league.knockout_columns(position, knockout, lines, say),
    ]
    rows: list[list[Cell]] = [list(row) for row in zip(*(column.cells for column in columns), strict=True)]
    return Official(say("table.playoff") * bool(knockout.stage), [column.head for column in columns], rows, 0)


def usual_grid(records: Records, lines: list[Standing], most_columns: int, say: Language) -> Grid | None:
    """Rounds where not everybody meets, or else the crosstable. None if it would be too wide."""
    rules = FORMATS[records.position.event.stages[0].format]
    if rules.is_paired_by_round or rules.has_partners:
        grid = by_rounds(records, lines, say, gap=_GAP)
        return grid if 0 < len(grid.heads) <= most_columns else None
    return (
        crosstable(records, lines, say) if len(lines) <= most_columns and not records.has_partners else None
    )


def _sides(board: Board) -> list[tuple[tuple[int, ...], tuple[int, ...], Result]]:
    """A game of the first stage, as each side saw it."""
    if board.result is None or board.stage:
        return []
    return [(board.first, board.second, board.result), (board.second, board.first, board.result.reversed())]


def _own_text(result: Result, has_scores: bool, say: Language) -> str:
    if result.outcome is Outcome.FORFEIT:
        return "+" if result.first else "−"
    if has_scores and result[:2] != (0.5, 0.5):
        return result_text(result).replace("-", ":")
    return say.points(result.first)


def crosstable(records: Records, lines: list[Standing], say: Language) -> Grid:
    """Where some have met more often than a cell has room for, every cell holds the sum of the wins."""
    met: dict[tuple[int, int], list[Result]] = defaultdict(list)
    for board in records.boards:
        for own, others, result in _sides(board):
            met[own[0], others[0]].append(result)

    most = _MOST_GAMES_IN_A_CELL if FORMATS[records.position.event.stages[0].format].has_rounds else 1
    is_summed = any(len(results) > most for results in met.values())

    def cell(results: list[Result]) -> Cell:
        results = [own for own in results if not (is_summed and own.outcome is Outcome.FORFEIT)]
        if not results:
            return ""
        share = sum(result.share for result in results) / len(results)
        if is_summed:
            return Marked(say.points(sum(result.wins()[0] for result in results)), share)
        return Marked(" ".join(_own_text(own, records.position.has_scores, say) for own in results), share)

    rows = [
        [
            Marked("×", None) if row is other else cell(met.get((row.player, other.player), []))
            for other in lines
        ]
        for row in lines
    ]
    return Grid([str(number) for number in range(1, len(lines) + 1)], rows)


def by_rounds(records: Records, lines: list[Standing], say: Language, gap: str = "") -> Grid:
    """`5w1` is a win with White against number 5. With changing partners there is only the score."""
    position, number_of = records.position, {line.player: at for at, line in enumerate(lines, 1)}
    cells: dict[tuple[int, int], Marked] = {}
    for bye in records.byes:
        share = min(1, bye.points / position.event.win_points)
        cells[bye.player, bye.round] = Marked(say.points(bye.points) if share else "−", share or 0.5)
    colours = say("table.colours").split() if records.has_colours else None
    has_partners = records.has_partners
    for board in records.boards:
        for side, (own, others, result) in enumerate(_sides(board) if board.round else ()):
            text, opponent = _own_text(result, position.has_scores, say), number_of.get(others[0], "")
            if not has_partners:
                text = f"{opponent}{gap}{colours[side]}{gap}{text}" if colours else f"{text} ({opponent})"
            cells |= {(player, board.round or 0): Marked(text, result.share) for player in own}
    rounds = range(1, max((number for _, number in cells), default=0) + 1)
    return Grid(
        [say("table.round", number=number) for number in rounds],
        [[cells.get((line.player, number), "") for number in rounds] for line in lines],
    )

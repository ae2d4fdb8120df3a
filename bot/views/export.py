"""A chat's tournament as CSV or XLSX, in a form that the table reader takes back."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache

from bot.club.boards import Board, Records
from bot.club.formats import FORMATS
from bot.club.model import group_letter
from bot.club.standings import Table, work_out
from bot.club.state import score_text
from bot.language.messages import Language, language
from bot.reading.exported import headings
from bot.reading.numbers import parse_number
from bot.views import crosstables, league
from bot.views.spreadsheets import Cell, Rows, csv_of, workbook_of
from rating.wins import Number

_RESULT_COLUMN = 4
_DAY = 86_400  # seconds


def games_csv(records: Records, code: str) -> bytes:
    played = sorted((board for board in records.boards if board.game), key=lambda board: board.game or ())
    return csv_of(_game_rows(records, played, language(code)))


def workbook(records: Records, total: Number, code: str) -> bytes:
    say, table = language(code), work_out(records.position, total)
    sheets = {"games": _game_rows(records, records.boards, say), "standings": _standing_rows(table, say)}
    if table.groups and not records.has_partners:
        sheets["crosstable"] = _grid_rows(records, table, False, say)
    if table.groups and FORMATS[records.position.event.stages[0].format].has_rounds:
        sheets["rounds"] = _grid_rows(records, table, True, say)
    return workbook_of({say(f"export.{name}"): rows for name, rows in sheets.items()}, _RESULT_COLUMN)


def _game_rows(records: Records, boards: Sequence[Board], say: Language) -> Rows:
    """A result stands in one cell only, so that an edited copy cannot contradict itself."""
    position, name = records.position, records.name_of
    yield list(headings(say.code, records.has_colours))
    day = cache(lambda number: f"{datetime.fromtimestamp(number * _DAY, UTC):%Y-%m-%d}")
    for played_in, _, first, second, game, result, sets in boards:
        if game and result:
            outcome = score_text(result, sets)
            yield [game.number, played_in, name(first), name(second), outcome, day(game.created_at // _DAY)]
        else:
            yield [None, played_in, name(first), name(second), None, None]
    for player, played_in, points, _ in records.byes:
        if points:
            share = say.points(1 if points == position.event.win_points else 0.5)  # of a game
            yield [None, played_in, name((player,)), say("export.bye"), share, None]
    seen = {player for board in boards for player in (*board.first, *board.second)}
    seen |= {bye.player for bye in records.byes if bye.points}
    for at, entrant in enumerate(position.players):
        if at not in seen:
            yield [None, None, entrant.name, None, None, None]


def _figure(cell: crosstables.Cell) -> Cell:
    text = cell if isinstance(cell, str) else cell.text
    number = None if " " in text else parse_number(text.replace("−", "-"))
    return text if number is None else float(number)


def _standing_rows(table: Table, say: Language) -> Rows:
    """Everybody in one list, by their places in the whole event. The figures are those of the first stage."""
    position, places = table.position, table.places()
    by_player = {line.player: line for line in table.lines}
    lines = [by_player[player] for player in places if player in by_player]
    columns = [league.tiebreak_column(lines, own, say, True) for own in crosstables.own_columns(table)]
    columns += league.record_columns(position, lines, say)[1:]
    has_groups = any(group is not None for group in table.groups)
    yield [
        *say("export.standing_columns").split(","),
        *(column.head for column in columns),
        *[say("export.group")] * has_groups,
    ]
    for at, line in enumerate(lines):
        player = position.players[line.player]
        rating = round(float(table.rating.ratings[line.player]), 2) if table.rating else None
        yield [
            places[line.player] or None,
            player.name,
            line.points,
            line.games,
            rating,
            *(_figure(column.cells[at]) for column in columns),
            *([] if player.group is None else [group_letter(player.group)]),
        ]


def _grid_rows(records: Records, table: Table, is_by_rounds: bool, say: Language) -> Rows:
    """Each group has a crosstable of its own, but the rounds are one list, so that no number recurs."""
    make = crosstables.by_rounds if is_by_rounds else crosstables.crosstable
    parts = {None: table.lines} if is_by_rounds else table.groups
    for group, lines in parts.items():
        own = crosstables.official(table, "", lines, make(records, lines, say), say)
        if len(parts) > 1:
            yield [league.group_title(table, group, say)]
        yield list(map(_figure, own.heads))
        for line, (number, _, *cells) in zip(lines, own.rows, strict=True):
            yield [_figure(number), records.name_of((line.player,)), *map(_figure, cells)]
        yield []

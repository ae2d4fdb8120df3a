"""Any rated table as CSV or XLSX: its ratings, its games and its wins."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from bot.language.messages import Language, exact
from bot.reading.numbers import result_text
from bot.subject import Rated
from rating import Outcome, Result

Cell: TypeAlias = str | float | None
Rows: TypeAlias = Iterable[Sequence[Cell]]

_MOST_PLAYERS_IN_GRID = 300


def csv_of(rows: Rows) -> bytes:
    text = io.StringIO()
    # A spreadsheet runs a cell that starts with one of these signs as a formula.
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@'")) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def workbook_of(sheets: Mapping[str, Rows], text_column: int | None = None) -> bytes:
    """A score typed into the first sheet's `text_column` does not turn into a time or a date."""
    import xlsxwriter

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for at, (name, rows) in enumerate(sheets.items()):
            sheet = book.add_worksheet(name)
            if text_column is not None and not at:
                sheet.set_column(text_column, text_column, None, book.add_format({"num_format": "@"}))
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if cell not in (None, ""):
                        write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                        write(y, x, cell, None if y else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return data.getvalue()


def sheets_of(rated: Rated, say: Language) -> dict[str, Rows]:
    """The ratings, then the single games or, where only counts are known, the wins."""
    table = rated.tournament
    if table.games:
        return {"ratings": _rating_rows(rated, say), "games": _game_rows(rated, say)}
    wins = _grid_rows(rated) if len(table.players) <= _MOST_PLAYERS_IN_GRID else _pair_rows(rated, say)
    return {"ratings": _rating_rows(rated, say), "wins": wins}


def _number(value: Fraction | float) -> float:
    return float(value) if value % 1 else int(value)


def _rating_rows(rated: Rated, say: Language) -> Iterator[list[Cell]]:
    rating, table = rated.rating, rated.rating.table
    yield [*say("sheet.rating_columns").split(",")[: None if rating.exact else -1]]
    for player in rating.order:
        value = rating.ratings[player]
        rounded = (
            value if rated.decimals is None else Fraction(say.fixed(value, rated.decimals).replace(",", "."))
        )
        figures = (rounded, table.wins[player], table.losses[player])
        yield [
            rating.places[player],
            rated.tournament.players[player],
            *map(_number, figures),
            *[exact(value)] * rating.exact,
        ]


def _game_rows(rated: Rated, say: Language) -> Iterator[list[Cell]]:
    table = rated.tournament
    heads = say("sheet.game_columns").split(",")
    kept = [at for at, is_known in enumerate((table.rounds, table.dates, 1, 1, 1)) if is_known]
    yield [heads[at] for at in kept]
    for at, (first, second, result, number) in enumerate(table.games):
        day = table.dates[at].isoformat() if table.dates else None
        cells: list[Cell] = [number, day, table.players[first], table.players[second], _score(result, say)]
        yield [cells[column] for column in kept]


def _score(result: Result, say: Language) -> str:
    if not result.went_to_overtime:
        return result_text(result)
    mark = say("sheet.shoot_out" if result.outcome is Outcome.SHOOT_OUT else "sheet.overtime")
    return f"{result_text(result._replace(outcome=Outcome.SCORE))} {mark}"


def _grid_rows(rated: Rated) -> Iterator[list[Cell]]:
    names, wins = rated.tournament.players, rated.tournament.wins
    yield [None, *names]
    for row, name in enumerate(names):
        yield [name, *("X" if row == column else _number(wins[row, column]) for column in range(len(names)))]


def _pair_rows(rated: Rated, say: Language) -> Iterator[list[Cell]]:
    names, wins = rated.tournament.players, rated.tournament.wins
    yield list(say("sheet.pair_columns").split(","))
    for first, second in sorted({(min(a, b), max(a, b)) for a, row in enumerate(wins.beaten) for b in row}):
        yield [names[first], names[second], _number(wins[first, second]), _number(wins[second, first])]

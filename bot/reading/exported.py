"""The bot's own list of games, as its CSV files, workbooks and PDFs hold it.

Its headings say what every cell is, so nothing is guessed, and a workbook's other sheets are no rivals.
"""

from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from bot.language.messages import LANGUAGES, language
from bot.limits import check_games
from bot.problems import Problem, phrase
from bot.reading.days import read_days
from bot.reading.games.result_cells import read_result_cell, unescaped
from bot.reading.log import GameLog, fixed_pairs
from bot.reading.numbers import parse_number
from bot.reading.reading import Reading, Reason
from bot.sources import Sheet
from rating import Outcome, Result

PARTNERS = " + "
_NEITHER_CAME = "-:-"


class Row(NamedTuple):
    """A game, a pairing with no `result` yet, a bye for its `share` of a game, or a player alone."""

    round: int | None
    first: str
    second: str
    result: Result | None = None
    share: float | None = None
    text: str = ""
    day: date | None = None


class Exported(NamedTuple):
    rows: list[Row]
    has_colours: bool
    sheet: str | None  # its name, if there are others


def headings(code: str, has_colours: bool) -> list[str]:
    say = language(code)
    sides = say("export.colours" if has_colours else "export.sides")
    return [
        *say("export.game_columns").split(","),
        *sides.split(","),
        say("export.result"),
        say("export.date"),
    ]


@cache
def _known() -> dict[tuple[str, ...], tuple[str, bool]]:
    return {
        tuple(headings(code, colours)): (code, colours) for code in LANGUAGES for colours in (False, True)
    }


def find_exported(sheets: Sequence[Sheet]) -> Exported | None:
    """None if no sheet has these headings, or if an edit has left a row that only guessing could read."""
    for sheet in sheets:
        top = "".join(sheet.rows[0]).lstrip('"') if sheet.rows else ""
        for cells in (
            sheet.cuts if top.startswith(tuple(word for own in _known() for word in own[:2])) else ()
        ):
            _require_games(cells)
            if (found := _known().get(tuple(cells[0][:6]))) and not any(cells[0][6:]):
                check_games(len(cells) - 1)
                rows = _rows([row for row in cells[1:] if any(row)], found[0], len(cells[0]))
                return None if rows is None else Exported(rows, found[1], sheet.name if sheets[1:] else None)
    return None


def _require_games(cells: Sequence[Sequence[str]]) -> None:
    """With a player's column gone, the other readers would take the game's number for an opponent."""
    named = set(filter(None, cells[0]))
    for game, _, *needed, _ in (own for own in _known() if len(named) > 3 and named <= set(own)):
        columns = zip_longest(*(row[:7] for row in cells), fillvalue="")
        below = {heading: list(filter(None, rest)) for heading, *rest in columns if any(rest)}
        numbers = below.get(game, [])
        is_mine = "" not in below and all(map(str.isdecimal, numbers)) and (numbers or below.get(needed[-1]))
        if is_mine and (lacking := [heading for heading in needed if not below.get(heading)]):
            raise Problem("export_lacks_column", heading=lacking[0])


def _rows(cells: Sequence[Sequence[str]], code: str, width: int) -> list[Row] | None:
    if any(any(row[width:]) for row in cells):
        return None
    table = [[*map(unescaped, row), *[""] * width][:6] for row in cells]
    has_scores, bye = any(":" in row[4].strip("+-:") for row in table), language(code)("export.bye")
    rows = []
    for (number, played_in, first, second, text, _), day in zip(
        table, read_days([row[5] for row in table]), strict=True
    ):
        if not first or not (played_in.isdecimal() or not played_in) or len(played_in) > 4:
            return None
        row = Row(int(played_in) if played_in else None, first, second, text=text, day=day)
        if second == bye and not number and (share := parse_number(text)) in (0, 0.5, 1):
            row = row._replace(second="", share=float(share))
        elif text == _NEITHER_CAME and number:
            row = row._replace(result=Result(0, 0, Outcome.FORFEIT))
        elif text:
            if not second or (scored := read_result_cell(text)) is None or len(scored.results) > 1:
                return None
            result = next(iter(scored.results), None)
            # The bot writes a score with a colon, and counts of wins with a dash.
            if result and result.outcome is Outcome.SCORE and number and not has_scores:
                result = result._replace(outcome=Outcome.POINTS)
            row = row._replace(result=result)
        rows.append(row)
    return rows


def read_exported(sheets: Sequence[Sheet]) -> Reading | None:
    if (exported := find_exported(sheets)) is None:
        return None
    log = GameLog()
    log.has_colours = exported.has_colours
    are_teams = fixed_pairs(
        (row.first.split(PARTNERS), row.second.split(PARTNERS)) for row in exported.rows if row.second
    )
    teams: dict[frozenset[str], str] = {}
    for number, first, second, result, share, _, day in exported.rows:
        if second and not are_teams:
            log.add_doubles(first.split(PARTNERS), second.split(PARTNERS), result)
        elif second:
            one, other = (teams.setdefault(frozenset(name.split(PARTNERS)), name) for name in (first, second))
            log.add(log.player(one), log.player(other), result, number, day)
        elif share is None:
            log.player(first)
        else:
            log.add_bye(log.player(first), number, share, requested=share < 1)
            log.leave_out(Reason.BYE, first)
    reading = log.reading("games")
    if not any(reading.tournament.wins.beaten):
        raise Problem("no_games")
    reading.remarks += [phrase("export.one_sheet", name=exported.sheet)] if exported.sheet else []
    return reading

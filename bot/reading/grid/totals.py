"""Checking a table's cells against the totals written beside them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.reading.grid.content import Content
from bot.reading.tokens import Token
from rating import Game, Outcome, Result

Column = Sequence[Token | None]

# Points for a win, a draw and a loss.
_SYSTEMS = [(3, 1, 0), (2, 1, 0), (1, 0.5, 0), (2, 1, 1), (3, 2, 1)]


class Mismatch(NamedTuple):
    """A row whose cells add up to `added`, though its total says `written`."""

    row: int
    added: float
    written: float


class TotalsCheck(NamedTuple):
    """`confirmed` if some column fits every row. A `mismatch` is a row that the totals do not fit."""

    confirmed: bool = False
    mismatch: Mismatch | None = None


def check_totals(content: Content, columns: Sequence[Column], has_total_head: bool) -> TotalsCheck:
    size = len(content.square)
    numeric = [column for column in columns if all(not t or t.blank or t.figure is not None for t in column)]
    figures = [[token.figure if token else None for token in column] for column in numeric]
    # A row without its total may have had that taken for a cell, unless the facing cells vouch for it.
    needed = max(2, 0.6 * size) if content.mirrored and not content.clashes else size
    figures = [column for column in figures if sum(value is not None for value in column) >= needed]
    if not figures:
        return TotalsCheck()
    points, others = _expected(content)
    if any(not misses(column, expected) for column in figures for expected in points):
        return TotalsCheck(True)
    unexplained = [
        column for column in figures if all(misses(column, expected) for expected in others if any(expected))
    ]
    tolerated = size // 2 if has_total_head else size // 3
    if content.notation == "scores":  # overtime and penalty points are too varied to insist on
        tolerated = int(size > 3)
    nearest = min((misses(column, e) for column in unexplained for e in points), key=len, default=[])
    if nearest and len(nearest) <= tolerated:
        return TotalsCheck(False, nearest[0])
    return TotalsCheck(len(unexplained) < len(figures) and size > (2 if has_total_head else 4))


def misses(written: Sequence[float | None], expected: Sequence[float]) -> list[Mismatch]:
    """The rows where a written total is not the expected one."""
    return [
        Mismatch(row, added, figure)
        for row, (figure, added) in enumerate(zip(written, expected, strict=True))
        if figure is not None and abs(figure - added) > 1e-6
    ]


def _expected(content: Content) -> tuple[list[list[float]], list[list[float]]]:
    """What a column of points could hold, and what other summary columns could."""
    size, square = len(content.square), content.square
    games = content.games
    if content.notation == "numbers":
        values = {token: float(token.number or token.text == "+") for token in set().union(*square)}
        games = [Game(i, j, Result(values[square[i][j]], values[square[j][i]])) for i, j in content.pairs]
    scored, conceded, played = [0.0] * size, [0.0] * size, [0.0] * size
    outcomes = [[0, 0, 0] for _ in range(size)]
    no_shows = [0] * size
    for first, second, result, _ in games:
        for player, side in ((first, result), (second, result.reversed())):
            scored[player] += side.first
            conceded[player] += side.second
            played[player] += side.first * (side.outcome is not Outcome.FORFEIT)
            outcomes[player][int(2 - 2 * side.share)] += 1
            no_shows[player] += side.outcome is Outcome.FORFEIT and not side.share
    systems = [[float(w * win + d * draw + n * loss) for w, d, n in outcomes] for win, draw, loss in _SYSTEMS]
    systems.append(
        [
            2.0 * won + drawn + lost - absent
            for (won, drawn, lost), absent in zip(outcomes, no_shows, strict=True)
        ]
    )
    counts = [[float(row[kind]) for row in outcomes] for kind in range(3)]
    with_bye = [value + 1 for value in scored]
    if content.notation == "scores":
        return [*systems, scored, played], [*counts, conceded]
    own_cells = (
        [float(sum(token.number or 0 for token in row)) for row in square] if content.one_half else scored
    )
    return [scored, played], [*systems, *counts, conceded, with_bye, own_cells]

"""Crosstables, tables of wins and grids of scores: as many columns of results as there are players."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from bot.language.lexicon import lexicon
from bot.problems import Problem
from bot.reading.pictures.notations import SCORE, Notation, notations
from bot.reading.pictures.roster import Roster, Row, most, numbered_columns, says
from bot.reading.pictures.table import Table
from bot.reading.pictures.weighing import (
    MOST_MENDED,
    Choice,
    Option,
    Place,
    confirmed,
    facing_choice,
    lone_choice,
    sums_of,
    weigh_with_totals,
    with_points,
)
from bot.sources.pictures.columns import Cell, looked_into, merged
from bot.sources.pictures.loading import Pixels

_CLASH = 8.0  # nats; a pair that fits worse counts as no more
_FEW_BLANKS = 3
_WORST_FIT = 2.5  # nats a pair, on average, beyond the notation's own
_OTHER_HEADS = lexicon.total | lexicon.summary | lexicon.place | lexicon.standings | lexicon.goals


class _Fit(NamedTuple):
    notation: Notation
    costs: dict[Place, Pixels]
    misfit: float


def read_square(roster: Roster) -> Table | None:
    """None if the roster has no diagonal. Raises if it has one, but is not whole."""
    size = len(roster.rows)
    for results, cells in _squares(roster):
        if fit := _best_fit(cells):
            choices = list(_choices(cells, fit))
            numbers = [str(at + 1) for at in range(size)]
            table = Table(roster, results, cells, numbers, numbers, choices)
            summed = _check_totals(table, fit.notation)
            if summed is None and not _is_borne_out(table, fit.notation):
                continue
            if not any(text for choice in choices for text in choice.best.texts):
                raise Problem("no_games")
            _check_whole(table, fit.notation, summed)
            table.mended = [
                (i, j)
                for choice in choices
                for (i, j), text in zip(choice.places, choice.best.texts, strict=True)
                if choice.is_sure
                and (cells[i][j].seen.is_blot or fit.notation.value_of(cells[i][j].figures) != text)
            ]
            table.choices = [*choices, *(Choice.known((at, at), "X") for at in range(size))]
            return table
    if _has_part_of_a_diagonal(roster):
        raise Problem("picture_cut_off")
    return None


def _is_mark(cell: Cell) -> bool:
    """Whether it may stand on the diagonal: nothing, a cross, a dot or an emblem."""
    is_figure = any(sign in "0123456789½" for sign in cell.figures) or cell.figures in ("w", "D", "L")
    is_small = cell.box.height < 0.62 * cell.scan.size
    return (
        not is_figure or is_small or cell.figures.count("x") > 1 or cell.seen.costs((cell.figures,))[0] > 0.8
    )


def _squares(roster: Roster) -> Iterator[tuple[range, list[Row]]]:
    """The places where a diagonal runs from the first row to the last, the plainest first."""
    size, found = len(roster.rows), []
    head = numbered_columns(roster.above[-1]) if roster.above else {}
    for step in (1, 2):  # the two games of a cell may have been taken for two columns
        for start in range(roster.names + 1, roster.width - step * size + 1):
            columns = range(start, start + step * size, step)
            diagonal = [row[at : at + step] for row, at in zip(roster.rows, columns, strict=True)]
            marks = sum(all(map(_is_mark, own)) for own in diagonal)
            if marks >= 0.85 * size or all(cell.figures == "0" for own in diagonal for cell in own):
                inked = sum(bool(cell.text) for own in diagonal for cell in own)
                found.append(((step, head.get(start) != 1, -marks, -inked), columns))
    for _, columns in sorted(found, key=lambda one: one[0])[:3]:
        step = columns.step
        cells: list[Row] = [
            [looked_into(merged(row[at : at + step])) for at in columns] for row in roster.rows
        ]
        yield range(columns.start, columns.stop), cells


def _best_fit(cells: Sequence[Row]) -> _Fit | None:
    """The notation that describes the cells in the fewest nats."""
    places = list(permutations(range(len(cells)), 2))
    fits = []
    for notation in notations([cells[i][j].figures for i, j in places if cells[i][j].text]):
        costs = {(i, j): notation.costs(cells[i][j].seen) for i, j in places}
        misfits = [
            (costs[i, j][notation.pairs[:, 0]] + costs[j, i][notation.pairs[:, 1]]).min()
            if notation.facing
            else costs[i, j].min() + costs[j, i].min()
            for i, j in places
            if i < j and (cells[i][j].text or cells[j][i].text)
        ]
        fits.append(_Fit(notation, costs, float(np.minimum(misfits or [0], _CLASH).mean())))
    best = min(fits, key=lambda fit: fit.misfit + fit.notation.surprise)
    return best if best.misfit < _WORST_FIT else None


def _choices(cells: Sequence[Row], fit: _Fit) -> Iterator[Choice]:
    notation = fit.notation
    costs = confirmed({(i, j): cells[i][j] for i, j in fit.costs}, notation, fit.costs)
    if not notation.facing:
        # One of a few empty cells in a full table may be hidden by a finger or by glare.
        blanks = [(i, j) for i, j in costs if not cells[i][j].text]
        hidden = blanks if len(blanks) <= min(_FEW_BLANKS, len(costs) / 8) else []
        for place, own in costs.items():
            yield lone_choice(place, notation, own / 1000 if place in hidden else own)
        return
    pairs = combinations(range(len(cells)), 2)
    choices = [facing_choice((i, j), notation, costs[i, j], costs[j, i]) for i, j in pairs]
    # A few pairs may face each other by chance, and then they are no ground for mending another.
    tolerance = min(
        MOST_MENDED, 1 + sum(choice.best.cost < 1 and any(choice.best.texts) for choice in choices)
    )
    for choice in choices:
        choice.tolerance = tolerance
        if choice.best.cost > tolerance:  # the table itself may be at fault, and then the reader says so
            as_read = tuple(cells[i][j].figures for i, j in choice.places)
            choice.options[-1] = Option(as_read, choice.options[-1].cost + 2 * MOST_MENDED)
        yield choice


def _check_totals(table: Table, notation: Notation) -> int | None:
    """Let the column of points, if there is one, weigh the cells. Returns which column it is."""
    size, columns = len(table.cells), table.roster.totals(table.results)
    fits = []
    for system in notation.systems:
        with_points(table.choices, system)
        sums = sums_of(table.choices, size)
        fits += [(sum(totals.fitting(sums)), at, system) for at, totals in columns.items()]
    fitting, at, system = max(fits, key=lambda fit: fit[0], default=(0, 0, notation.systems[0]))
    with_points(table.choices, system)
    if fitting >= max(2, size / 2):
        weigh_with_totals(table.choices, columns[at])
        table.take_points(columns[at], sums_of(table.choices, size))
        return at
    if not any(map(SCORE.fullmatch, notation.texts)):  # scores earn points in too many ways
        table.doubt_points(sums_of(table.choices, size))
    return None


def _is_borne_out(table: Table, notation: Notation) -> bool:
    """Whether anything but blank cells says that this is a square: a few stray words could have those."""
    size = len(table.cells)
    filled = sum(bool(text) for choice in table.choices if choice.is_sure for text in choice.best.texts)
    is_headed = any(len(numbered_columns(row)) > 0.7 * size for row in table.roster.above[-2:])
    is_marked = most([bool(row[at].text) for at, row in enumerate(table.cells)], 0.8) and filled >= size
    return is_headed or is_marked or filled >= (10 if notation.facing else max(10, 0.45 * size * (size - 1)))


def _check_whole(table: Table, notation: Notation, summed: int | None) -> None:
    roster, results, size = table.roster, table.results, len(table.cells)
    head = next(filter(None, map(numbered_columns, reversed(roster.above[-2:]))), {})
    is_counted = len(results) == size and any(at in results for at in head)
    counts_on = is_counted and any(at not in results or n != at - results.start + 1 for at, n in head.items())
    has_more = any(
        _holds_results(roster, at, notation, is_counted)
        for at in (results.start - 1, results.stop)
        if roster.names < at < roster.width and at != summed
    )
    heads_after = [cell.figures for row in roster.above[-2:] for cell in row[results.stop : results.stop + 1]]
    counts_on |= summed is None and any(text.startswith(str(size + 1)) for text in heads_after)
    is_clipped = any(cell.is_clipped for row in table.cells for cell in row)
    has_more_rows = any(
        most([_is_result(cell, notation) for cell in row[results.start : results.stop]], 0.5)
        for row in (*roster.above[-1:], *roster.below[:1])
        if len(numbered_columns(row)) < 0.7 * size and not says(row[roster.names], _OTHER_HEADS)
    )
    if counts_on or has_more or is_clipped or (has_more_rows and summed is None):
        raise Problem("picture_cut_off")
    is_bounded = summed is not None or any(roster.has_room(results))
    starts_at_one = any(column[:2] == [1, 2] for column in roster.numbers)
    first = table.cells[0][0]
    is_open_above = not (roster.above or starts_at_one) and first.scan.reaches_edge(first.place, down=-4)
    if not is_bounded or (is_open_above and summed is None):
        table.cautions.append("picture_edge")


def _is_result(cell: Cell, notation: Notation) -> bool:
    return bool(notation.value_of(cell.figures))


def _holds_results(roster: Roster, column: int, notation: Notation, is_counted: bool) -> bool:
    """Whether a column beside the square could be another player's."""
    head = roster.above[-1][column] if roster.above else None
    # Where the players' columns are headed by their names or letters, only a known word sets one apart.
    if head and (head.text if is_counted else len(head.text) > 1 and roster.is_headed(column, _OTHER_HEADS)):
        return False
    figures = [cell.figures for cell in roster.column(column) if cell.text]
    is_ranking = not head and sorted(figures) == sorted(str(at + 1) for at in range(len(roster.rows)))
    is_rating = most([text.isdecimal() and len(text) > 2 for text in figures])
    return most([notation.value_of(text) is not None for text in figures]) and not (is_ranking or is_rating)


def _has_part_of_a_diagonal(roster: Roster) -> bool:
    """Whether marks run down to the right among results, or a header counts off more columns than rows."""
    if roster.above and len(numbered_columns(roster.above[-1])) > max(3, len(roster.rows)):
        return True
    for start in range(roster.names + 1, roster.width - 2):
        for top in (0, 1):
            run = [
                (i, start + i - top) for i in range(top, len(roster.rows)) if start + i - top < roster.width
            ][:4]
            beside = [roster.rows[i][j] for i, _ in run for k, j in run if k != i]
            marks = [roster.rows[i][j] for i, j in run]
            is_crossed = all(cell.figures == "x" for cell in marks)
            if (
                len(run) > 2
                and all(map(_is_mark, marks))
                and (is_crossed or most([not _is_mark(c) for c in beside]))
            ):
                return True
    return False

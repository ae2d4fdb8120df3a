"""One long table that several pictures show in parts, perhaps each with the header, perhaps overlapping."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from bot.reading.pictures.roster import Roster, Row
from bot.sources.pictures.columns import Cell


def joined(parts: Sequence[Roster]) -> Roster:
    """In the order of the rows' numbers, if they have any."""
    if all(part.numbers and part.numbers[0][1] for part in parts):
        parts = sorted(parts, key=lambda part: part.numbers[0][1] or 0)
    first = parts[0]
    rows: list[Row] = []
    wrapped: list[Sequence[Cell]] = []
    for part in parts:
        for row, more in zip(part.rows, part.wrapped, strict=True):
            row = _aligned(row, part.names, first.rows[0], first.names)
            if not row[first.names].is_clipped and not any(
                _is_same(row, known, first.names) for known in rows if known[0].scan is not row[0].scan
            ):
                rows.append(row)
                wrapped.append(more)
    return replace(first, rows=rows, below=(), wrapped=wrapped)


def _aligned(row: Row, names: int, model: Row, model_names: int) -> Row:
    """The row's cells in the model's columns."""
    blank = Cell(row[0].scan, row[0].place)
    before = [*[blank] * model_names, *row[:names]][names:]
    if len(row) - names == len(model) - model_names:
        return [*before, *row[names:]]

    def offset(cell: Cell, name: Cell) -> float:
        return (cell.place.x - name.place.left) / cell.scan.zoom

    after = []
    for column in model[model_names + 1 :]:
        wanted = offset(column, model[model_names])
        nearest = min(row[names + 1 :], key=lambda cell: abs(offset(cell, row[names]) - wanted))
        is_there = abs(offset(nearest, row[names]) - wanted) < column.scan.size / column.scan.zoom
        after.append(nearest if is_there else Cell(nearest.scan, nearest.place))
    return [*before, row[names], *after]


def _is_same(one: Row, other: Row, names: int) -> bool:
    is_namesake = SequenceMatcher(None, one[names].text, other[names].text).ratio() > 0.7
    agreeing = [a.figures == b.figures for a, b in zip(one[names + 1 :], other[names + 1 :], strict=True)]
    return is_namesake and sum(agreeing) >= 0.75 * len(agreeing)

"""The places where the square of results might lie within a block of rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from bot.reading.grid.rows import Layout, Row
from bot.reading.tokens import NOTHING, Token

_MOST_COLUMNS_BEFORE = 8
_MOST_COLUMNS_AFTER = 16


class Shape(NamedTuple):
    """Which part of the square is written, with how many tokens in a cell and on the diagonal."""

    part: Literal["full", "upper", "lower"]
    cell: int
    diagonal: int

    def sides(self, position: int, size: int) -> tuple[int, int]:
        """The number of cells written before and after a diagonal at `position`."""
        return 0 if self.part == "upper" else position, 0 if self.part == "lower" else size - 1 - position


@dataclass
class Window:
    """`rows[i].tokens[starts[i]:stops[i]]` taken as the results. `order[i]` is row i's own column."""

    layout: Layout
    rows: Sequence[Row]
    shape: Shape
    order: Sequence[int]
    starts: list[int]
    stops: list[int]
    diagonal: list[Token]

    @property
    def has_marks(self) -> bool:
        return any(token.mark for token in self.diagonal)

    @property
    def is_match(self) -> bool:
        """Two players, with a column for each game."""
        return len(self.rows) == 2 and self.shape.cell > 1 and not self.shape.diagonal

    def cells(self) -> list[list[Token]]:
        """The square, with the columns in the order of the rows and nothing on the diagonal."""
        size, (_, width, diagonal) = len(self.rows), self.shape
        in_order = list(self.order) == list(range(size))
        square = []
        for row, start, stop, position in zip(self.rows, self.starts, self.stops, self.order, strict=True):
            tokens = row.tokens[start:stop]
            tokens += [NOTHING] * (stop - start - len(tokens))
            middle = self.shape.sides(position, size)[0] * width
            before, after = self._merged(tokens[:middle]), self._merged(tokens[middle + diagonal :])
            cells = [NOTHING] * (position - len(before)) + before + [NOTHING] + after
            cells += [NOTHING] * (size - len(cells))
            square.append(cells if in_order else [cells[column] for column in self.order])
        return square

    def _merged(self, tokens: list[Token]) -> list[Token]:
        width = self.shape.cell
        if width == 1:
            return tokens
        groups = (tokens[at : at + width] for at in range(0, len(tokens), width))
        return [self.layout.vocabulary[" ".join(token.text for token in group)] for group in groups]


def may_hold_a_square(layout: Layout, rows: Sequence[Row]) -> bool:
    """Whether the rows are long enough for a square or shaped like a triangle."""
    sizes, size = [row.size for row in rows], len(rows)
    if layout.blanks:
        return 2 * sum(length >= size - 1 for length in sizes) >= size or _is_triangle(sizes)
    return min(sizes) >= size - 1 + (size == 2) or _is_triangle(sizes)


def _is_triangle(sizes: list[int]) -> bool:
    steps = {b - a for a, b in pairwise(sizes)}
    return len(steps) == 1 and 0 < abs(steps.pop()) <= 2


def propose_windows(layout: Layout, rows: Sequence[Row], order: Sequence[int]) -> Iterator[Window]:
    """Every placement whose diagonal is empty, those that have a written diagonal first."""
    size = len(rows)
    for shape in _shapes(rows):
        if layout.blanks and not layout.fields and shape != ("full", 1, 1):
            continue
        sides = [shape.sides(position, size) for position in order]
        widths = [(before + after) * shape.cell + shape.diagonal for before, after in sides]
        spare = [row.size - width for row, width in zip(rows, widths, strict=True)]
        if max(spare) < 0 or (min(spare) < 0 and not (layout.blanks and shape == ("full", 1, 1))):
            continue
        offsets = [before * shape.cell for before, _ in sides]
        seen = []
        for starts in _starts(layout, rows, widths, offsets if shape.diagonal else None, spare):
            if starts in seen:
                continue
            seen.append(starts)
            diagonal = []
            for row, start, width, offset in zip(rows, starts, widths, offsets, strict=True):
                own = row.tokens[start + offset : start + offset + shape.diagonal]
                overruns = start + width > row.end and not (layout.blanks and row.end == len(row.tokens))
                if start < row.lead or overruns or not all(map(_fits_diagonal, own)):
                    break
                diagonal += own[:1] or [NOTHING] * bool(shape.diagonal)
            else:
                stops = [start + width for start, width in zip(starts, widths, strict=True)]
                yield Window(layout, rows, shape, order, starts, stops, diagonal)


def _fits_diagonal(token: Token) -> bool:
    return not token.filled or token.text in ("0:0", "0-0", "+", "=")


def _shapes(rows: Sequence[Row]) -> Iterator[Shape]:
    size, longest = len(rows), max(row.size for row in rows)
    # Only single games and scores come several to a cell.
    results = max(sum(bool(token.games or token.scores) for token in row.run[:400]) for row in rows[:3])
    widths = [
        1,
        *(
            width
            for width in (2, 3, 4)
            if width * (size - 1) <= longest and results >= width * min(size - 1, 3) - 2 and results > 1
        ),
    ]
    for width in widths:
        yield from (Shape("full", width, diagonal) for diagonal in {1, width})
    ragged = _is_triangle([row.size for row in rows])
    for diagonal in (1, 0):
        for width in widths[:2] if ragged else ():
            yield from (Shape("upper", width, diagonal), Shape("lower", width, diagonal))
    if size == 2:  # a match, written game by game
        games = min(200, *(sum(len(token.games or "") == 1 for token in row.run) for row in rows))
        widths = [1, *range(games, max(1, games - 5), -1)]
    yield from (Shape("full", width, 0) for width in widths)


def _starts(
    layout: Layout, rows: Sequence[Row], widths: list[int], offsets: list[int] | None, spare: list[int]
) -> Iterator[list[int]]:
    """Line the rows up by their diagonal marks, their labels, their ends or their cell numbers."""
    room = max(spare) if layout.blanks else min(spare)
    if offsets is not None:
        marks = [_mark(row, offset) for row, offset in zip(rows, offsets, strict=True)]
        if -1 not in marks:
            yield [mark - offset for mark, offset in zip(marks, offsets, strict=True)]
    for skipped in range(min(room, _MOST_COLUMNS_BEFORE) + 1):
        yield [row.lead + skipped for row in rows]
    if layout.fields:
        first = max(row.lead for row in rows)
        for column in range(first, first + min(room, _MOST_COLUMNS_BEFORE) + 1):
            yield [column] * len(rows)
    for skipped in range(min(*spare, _MOST_COLUMNS_AFTER) + 1):
        yield [row.end - skipped - width for row, width in zip(rows, widths, strict=True)]


def _mark(row: Row, offset: int) -> int:
    first = row.lead + offset
    places = range(first, min(row.end, first + _MOST_COLUMNS_BEFORE + 1))
    return next((at for at in places if row.tokens[at].mark), -1)

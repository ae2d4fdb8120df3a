"""Weighing one placement of the cells against everything else that the table shows."""

from dataclasses import dataclass

from bot.reading.grid.content import Content, read_content
from bot.reading.grid.edges import is_most_of_the_text
from bot.reading.grid.header import Header
from bot.reading.grid.margins import Margins
from bot.reading.grid.totals import Mismatch, TotalsCheck, check_totals
from bot.reading.grid.windows import Window


@dataclass
class Candidate:
    """A reading of a block of rows that nothing in the table rules out.

    `needs_consent` marks one that nothing speaks for either, and `marked` one whose diagonal or
    header shows that it was meant as a table.
    """

    window: Window
    content: Content
    margins: Margins
    totals: TotalsCheck
    weight: int
    marked: bool
    needs_consent: bool
    column_mismatch: Mismatch | None = None

    @property
    def is_beyond_doubt(self) -> bool:
        if self.content.mirrored:
            return not self.content.clashes
        return self.margins.exact and (self.margins.bare or self.totals.confirmed)


def weigh(window: Window, header: Header) -> Candidate | None:
    """Test a window; None if the table contradicts it or leaves too much unexplained."""
    content = read_content(window.cells())
    if (
        content is None
        or not _is_promising(window, content, header)
        or _is_impossible(window, content, header)
    ):
        return None
    margins = Margins.around(window, content, header)
    if margins is None or not _has_the_shape_of_a_table(window, content, header, margins):
        return None

    size, has_diagonal, has_marks = len(window.rows), bool(window.shape.diagonal), window.has_marks
    totals = check_totals(content, margins.columns, header.has_total)
    even, bare, headed = margins.even, margins.bare, margins.headed
    mirrored = window.is_match or (content.mirrored and (even or totals.confirmed or content.agreeing >= 6))
    complete = not margins.suspects
    adds_up = totals.confirmed and (
        (content.notation == "numbers" and size > 4)
        or all(check_totals(content, [column], False).confirmed for column in margins.suspects)
    )
    # Scores cannot be mistaken for the numbers beside them.
    self_evident = content.notation == "scores" and size > 2 and even
    holds = (
        (adds_up and (mirrored or (even and (size > 3 or has_diagonal or header.has_total))))
        or (bare and (has_diagonal or headed))
        or (complete and (mirrored or self_evident or (even and has_diagonal and headed)))
        or (
            even
            and totals.mismatch is not None
            and (has_diagonal or (not window.layout.reflowed and (headed or size > 4)))
        )
    )
    is_vouched_for = has_marks or headed or totals.confirmed
    if not is_vouched_for and (window.shape.part != "full" or margins.words_follow):
        return None
    if not holds and not (bare and any(margins.names)):
        return None
    weight = (
        3 * has_marks
        + 2 * has_diagonal
        + 4 * (mirrored and not content.clashes)
        + 4 * totals.confirmed
        + 2 * (totals.mismatch is not None)
        + 2 * bare
        + complete
        + even
    )
    marked = has_marks or headed or content.agreeing > 5 or (size > 2 and holds and has_diagonal and bare)
    return Candidate(window, content, margins, totals, weight, marked, not holds)


def _is_promising(window: Window, content: Content, header: Header) -> bool:
    """A cheap look for any evidence at all, since most windows have none."""
    size, rows = len(window.rows), window.rows
    if window.has_marks or content.mirrored or window.is_match or (content.notation == "scores" and size > 2):
        return True
    if window.shape.diagonal and header.may_head(rows):
        return True
    beside = [
        [token for token in (*row.tokens[row.lead : start], *row.tokens[stop : row.end]) if token.text]
        for row, start, stop in zip(rows, window.starts, window.stops, strict=True)
    ]
    if all(
        sum(not (token.rating or token.rank or token.empty) for token in side) < 2 for side in beside
    ) and all(
        stop >= row.end or not row.tokens[stop].filled for row, stop in zip(rows, window.stops, strict=True)
    ):
        return True
    sums = [sum(token.number or 0 for token in row) for row in content.square]
    return (
        2 * sum(any(token.figure == own for token in side) for side, own in zip(beside, sums, strict=True))
        >= size
    )


def _is_impossible(window: Window, content: Content, header: Header) -> bool:
    size, shape = len(window.rows), window.shape
    if header.count > 2 and header.count not in (
        size,
        size * shape.cell,
        shape.cell if window.is_match else size,
    ):
        return True
    interrupted = [
        any(token.filled and not token.word for token in row.tokens[row.end :]) for row in window.rows
    ]
    if 0 < 2 * sum(interrupted) < size and not (content.mirrored and not content.clashes):
        return True  # a word among one row's results
    if window.is_match and not (content.notation == "games" and content.agreeing == shape.cell):
        return True
    if not shape.diagonal and 2 * sum(any(token.mark for token in row.run) for row in window.rows) > size:
        return True
    if not shape.diagonal and shape.part == "full" and not content.mirrored and content.notation == "numbers":
        gaps = sum(sum(token.blank for token in row) > 1 for row in content.square)
        if 2 * gaps > size:
            return True  # there is a diagonal of dashes or empty cells after all
    return not _diagonal_is_plausible(window, content) or _pads_a_result(window, content)


def _has_the_shape_of_a_table(window: Window, content: Content, header: Header, margins: Margins) -> bool:
    """Small squares turn up by chance in any text with numbers, and so do triangles."""
    size, shape, layout = len(window.rows), window.shape, window.layout
    has_marks, headed, mirrored = window.has_marks, margins.headed, content.mirrored
    if shape.part != "full" and not (margins.exact and (has_marks or (size > 2 and not layout.reflowed))):
        return False
    if not (has_marks or (size > 3 and (headed or mirrored)) or is_most_of_the_text(layout, window.rows)):
        return False
    if not (shape.diagonal or headed or window.is_match or (size > 2 and (mirrored or not layout.reflowed))):
        return False
    if size == 2 and margins.columns and not (has_marks or headed or window.is_match):
        return False
    is_uniform = len({token.mark for token in window.diagonal}) == 1
    return (
        not layout.guessed
        or (mirrored and 3 * content.agreeing > size * (size - 1))
        or (is_uniform and not margins.columns)
    )


def _diagonal_is_plausible(window: Window, content: Content) -> bool:
    """Zeros mixed with dashes are no diagonal if dashes also stand elsewhere."""
    if any(token.text in ("+", "=") for token in window.diagonal):
        return (
            len({token.text for token in window.diagonal}) == 1 and content.mirrored and len(window.rows) > 3
        )
    blanks = {token for token in window.diagonal if token.blank}
    if window.has_marks and any(not token.text for token in blanks) and not content.mirrored:
        return False
    if not blanks or all(token.empty for token in window.diagonal):
        return True
    return not any(token.text and token in blanks for row in content.square for token in row)


def _pads_a_result(window: Window, content: Content) -> bool:
    """Whether a row stops short of a cell that its opponent's row has filled in."""
    if content.one_half:
        return False
    size = len(window.rows)
    for index, (row, stop) in enumerate(zip(window.rows, window.stops, strict=True)):
        missing = max(0, stop - len(row.tokens)) // window.shape.cell
        if any(not content.square[other][index].empty for other in range(max(0, size - missing), size)):
            return True
    return False

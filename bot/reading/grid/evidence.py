"""Weighing one placement of the cells against everything else that the table shows."""

from collections import Counter
from dataclasses import dataclass

from bot.reading.grid.content import Content, read_content
from bot.reading.grid.header import Header
from bot.reading.grid.totals import Column, Mismatch, TotalsCheck, check_totals
from bot.reading.grid.windows import Window
from bot.reading.labels import read_labels
from bot.reading.tokens import Token


@dataclass
class Candidate:
    """A reading of a block of rows that nothing in the table rules out.

    `needs_consent` marks one that nothing speaks for either. `bare` marks a square with nothing
    beside it, and `marked` one whose diagonal or header shows that it was meant as a table.
    """

    window: Window
    content: Content
    names: list[str]
    elos: dict[int, int]
    totals: TotalsCheck
    weight: int
    bare: bool
    marked: bool
    needs_consent: bool
    column_mismatch: Mismatch | None = None


def weigh(window: Window, header: Header) -> Candidate | None:
    """Test a window; None if the table contradicts it or leaves too much unexplained."""
    content = read_content(window.cells())
    if content is None or not _diagonal_is_plausible(window, content) or _pads_a_result(window, content):
        return None
    size, shape, layout = len(window.rows), window.shape, window.layout
    labels, before, uneven_labels = _split_labels(window)
    after = [row.tokens[stop : row.end] for row, stop in zip(window.rows, window.stops, strict=True)]
    names, elos = read_labels(
        [[*label, *rest] for label, rest in zip(labels, before, strict=True)], layout.fields
    )
    if not layout.fields:
        names = read_labels(labels, False)[0]

    is_match = size == 2 and shape.cell > 1 and not shape.diagonal
    if header.count > 2 and header.count not in (size, size * shape.cell, shape.cell if is_match else size):
        return None
    if size > 2 and not any(names[1:]):
        names = [""] * size  # talk before the first row
    if size < 4 * names.count("") < 4 * size:
        return None  # named and nameless lines in turn are no table
    named_in_header = header.column_order(names) == list(window.order)
    headed = header.count == size or named_in_header or header.abbreviates(names)

    columns = _columns([side[::-1] for side in before]), _columns(after)
    spare = [column for side in columns for column in side if not _is_bookkeeping(column, content)]
    totals = check_totals(content, [*columns[0], *columns[1]], header.has_total)
    even = (layout.fields or named_in_header or not uneven_labels) and _is_even(after, layout.blanks)
    spills = any(side and side[0] in spare and _could_be_cells(side[0], content) for side in columns)
    trailing_words = 2 * sum(row.end < len(row.tokens) for row in window.rows) > size and any(names)

    has_marks = any(token.mark for token in window.diagonal)
    has_diagonal = bool(shape.diagonal)
    mirrored = content.mirrored or (is_match and content.agreeing > 1)
    self_evident = content.notation == "scores" and size > 2
    # Any square can be cut down to a triangle, so a triangle must account for its rows exactly.
    exact = not uneven_labels and len({sum(bool(t.text) for t in side) for side in after}) == 1
    if shape.part != "full" and not (exact and (has_marks or headed or totals.confirmed)):
        return None
    if shape.part != "full" and not has_marks and (size == 2 or layout.reflowed):
        return None
    if not (has_marks or (size > 3 and (headed or mirrored)) or _is_most_of_the_text(window)):
        return None
    if is_match and not (content.notation == "games" and content.agreeing == shape.cell):
        return None
    if not (has_diagonal or headed or is_match or (size > 2 and (mirrored or not layout.reflowed))):
        return None
    if size == 2 and any(columns) and not (has_marks or headed or is_match):
        return None
    if trailing_words and not (has_marks or headed or totals.confirmed):
        return None
    if layout.guessed and not (mirrored or (has_diagonal and not any(columns))):
        return None

    bare = even and not spare
    holds = (
        (totals.confirmed and (even or mirrored or size > 3))
        or (bare and (has_diagonal or headed))
        or ((mirrored or (self_evident and even)) and (headed or not spills))
        or (
            even
            and has_diagonal
            and headed
            and (header.count == size or not spills or _heads_more(header, names))
        )
        or (even and totals.mismatch is not None and (has_diagonal or headed or size > 4))
    )
    if not holds and not (bare and any(names)):
        return None
    weight = (
        3 * has_marks
        + 2 * has_diagonal
        + 4 * (mirrored and not content.clashes)
        + 4 * totals.confirmed
        + 2 * (totals.mismatch is not None)
        + 2 * bare
        + (not spills)
        + even
    )
    marked = has_marks or headed or content.agreeing > 5 or (size > 2 and holds and has_diagonal and bare)
    return Candidate(window, content, names, elos, totals, weight, bare, marked, not holds)


def _diagonal_is_plausible(window: Window, content: Content) -> bool:
    """Zeros mixed with dashes are no diagonal if dashes also stand elsewhere."""
    if any(token.text in ("+", "=") for token in window.diagonal):
        return (
            len({token.text for token in window.diagonal}) == 1 and content.mirrored and len(window.rows) > 3
        )
    blanks = {token for token in window.diagonal if token.blank}
    if not blanks or all(token.empty for token in window.diagonal):
        return True
    return not any(token.text and token in blanks for row in content.square for token in row)


def _is_most_of_the_text(window: Window) -> bool:
    """Whether the rows are more than a few lines that happen to fit within something larger."""
    own, all_rows = window.rows, window.layout.rows
    longest = max(row.size for row in own)
    others = sum(row.size > 1 and 2 * row.size >= longest for row in all_rows) - sum(
        row.size > 1 for row in own
    )
    values = (
        [sum(not token.word for row in rows for token in row.tokens) for rows in (own, all_rows)]
        if window.layout.reflowed
        else [1, 1]
    )
    in_pieces = values[0] < 0.6 * values[1]
    return (others <= (1 if len(own) == 2 else 3) or _is_set_apart(window)) and not in_pieces


def _is_set_apart(window: Window) -> bool:
    """Whether the rows are a bare square between empty lines or lines of words, as one of two tables is."""
    rows, own = window.layout.rows, window.rows
    first = next(index for index, row in enumerate(rows) if row is own[0])
    edges = [at for at in (first, first + len(own)) if 0 < at < len(rows)]
    is_bare = all(row.size == len(own) > 2 and row.end == len(row.tokens) for row in own)
    return is_bare and all(rows[at].after_gap or min(rows[at - 1].size, rows[at].size) < 2 for at in edges)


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


def _split_labels(window: Window) -> tuple[list[list[Token]], list[list[Token]], bool]:
    """Each row's label and the columns between it and the cells.

    A number that only some rows have there belongs to the name, as in "Rook House 2"; the flag
    tells that it might as well be a surplus cell.
    """
    rows = window.rows
    labels = [row.tokens[: row.lead] for row in rows]
    before = [row.tokens[row.lead : start] for row, start in zip(rows, window.starts, strict=True)]
    if window.layout.fields:
        return labels, before, False
    before = [[token for token in side if token.text] for side in before]
    has_ratings = 2 * sum(any(token.rating for token in side) for side in before) >= len(rows)

    def may_end_name(token: Token) -> bool:
        return token.text.isalpha() or not (
            token.blank or (has_ratings and (token.rating or token.text == "0"))
        )

    stems = [" ".join(token.text for token in label if token.word) for label in labels]
    namesakes = Counter(stems)
    counts = Counter(sum(map(may_end_name, side)) for side in before)
    usual = min(counts)
    if usual and stems[0] and 2 * len(namesakes) <= len(rows):
        usual -= 1  # "Team 1", "Team 2", …
    uneven = False
    for stem, label, side in zip(stems, labels, before, strict=True):
        surplus = sum(map(may_end_name, side)) - usual
        while surplus > 0 and may_end_name(side[0]):
            uneven |= not (side[0].text.isalpha() or (stem and namesakes[stem] > 1))
            label.append(side.pop(0))
            surplus -= 1
        uneven |= surplus > 0
    return labels, before, uneven


def _columns(sides: list[list[Token]]) -> list[Column]:
    """The non-empty columns beside the square, from the nearest outwards."""
    columns = [
        [side[at] if at < len(side) else None for side in sides]
        for at in range(min(24, max(map(len, sides))))
    ]
    return [column for column in columns if any(token and token.text for token in column)]


def _is_even(after: list[list[Token]], blanks: bool) -> bool:
    if blanks:
        filled = [any(token.text for token in side) for side in after]
        return sum(filled) != 1 and (sum(filled) != len(after) - 1 or len(after) == 2)
    return len(set(map(len, after))) == 1


def _is_bookkeeping(column: Column, content: Content) -> bool:
    """Whether a column is plainly row numbers, ratings or punctuation, and so no lost results."""
    tokens = [token for token in column if token and token.text]
    if all(token.empty for token in tokens) and len(tokens) == len(column):
        return len({token.text for token in tokens}) == 1
    numbers = [token.text.rstrip(".):") for token in tokens]
    if numbers == [str(number) for number in range(1, len(column) + 1)] and column[0] is not None:
        return True
    largest = max((content.square[i][j].number or 0 for i, j in content.pairs[:50]), default=0)
    return (
        largest < 100
        and all((token.rating or 0) >= 800 or token.text in ("0", "-") for token in tokens)
        and any(token.rating for token in tokens)
    )


def _could_be_cells(column: Column, content: Content) -> bool:
    """Whether a neighbouring column looks like the results of a player whose row is lost."""
    tokens = [token for token in column if token]
    if sum(map(content.admits, tokens)) < len(tokens) - (len(tokens) > 2 and content.notation == "numbers"):
        return False
    if content.notation == "numbers":
        largest = max(
            max(content.square[i][j].number or 0, content.square[j][i].number or 0) for i, j in content.pairs
        )
        return not content.mirrored or all((token.number or 0) <= largest for token in tokens)
    return True


def _heads_more(header: Header, names: list[str]) -> bool:
    """Whether the header's extra heads are words for columns, and not the names of lost rows."""
    return header.has_total or any(
        token.text.casefold().rstrip(".") in ("место", "place", "rank", "rating", "рейтинг", "elo", "%")
        for token in header.heads
        if token.text not in names
    )

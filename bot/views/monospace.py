"""Tables and formulas laid out in lines of a given width."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from unicodedata import bidirectional, category, east_asian_width

from bot.views.document import Block, Document, Example, Formulas, Heading, Table, Text

PHONE_WIDTH = 32
TERMINAL_WIDTH = 100
_SHORTEST_CUT = 9  # no name is shortened to less
_BEFORE_OPERATOR = re.compile(r" (?=[+−=≈/] )")
_FIRST_WORD = re.compile(r"^(\w{3})\w{2,},? ")
_LEFT_TO_RIGHT = "\u200e"


@lru_cache(maxsize=4096)  # a table measures each cell several times
def width_of(text: str) -> int:
    """In Latin letters, of which an emoji or an ideograph takes two and an accent none."""
    if text.isascii():
        return len(text)
    return sum(
        0 if category(letter) in ("Mn", "Me", "Cf") else 1 + (east_asian_width(letter) in "WF")
        for letter in text
    )


def fits(table: Table, width: int) -> bool:
    return _span(_widths(table.rows)) <= width


def shortens_names(table: Table, width: int) -> bool:
    lines = table_lines(table, width)
    return any(row[table.elastic or 0] not in line for row, line in zip(table.rows, lines, strict=True))


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(width_of, column)) for column in zip(*rows, strict=True)]


def _span(widths: Sequence[int], gap: int = 1) -> int:
    return sum(widths) + gap * (len(widths) - 1)


def table_lines(table: Table, width: int) -> Iterator[str]:
    """The text of each row. Names that don't fit are shortened, or else all stand above their figures."""
    rows, widths, elastic = table.rows, _widths(table.rows), table.elastic
    if elastic is None or _span(widths) <= width:
        gap = "  " if elastic is not None and _span(widths, 2) <= width else " "
        return (_line(row, widths, table.align, gap) for row in rows)
    room = widths[elastic] - (_span(widths) - width)
    names = [row[elastic] for row in rows]
    short = _shortened(names, room) if room >= _SHORTEST_CUT else None
    if short is None:
        return _stacked(table, widths, elastic, width)
    widths[elastic] = room
    return (
        _line([*row[:elastic], name, *row[elastic + 1 :]], widths, table.align)
        for row, name in zip(rows, short, strict=True)
    )


def _line(cells: Sequence[str], widths: Sequence[int], align: str, gap: str = " ") -> str:
    padded = []
    for cell, width, side in zip(cells, widths, align, strict=True):
        spaces = " " * (width - width_of(cell))
        # Or else the figures after an Arabic or Hebrew name would run from right to left too.
        if not cell.isascii() and not {"R", "AL"}.isdisjoint(map(bidirectional, cell)):
            cell = f"{_LEFT_TO_RIGHT}{cell}{_LEFT_TO_RIGHT}"
        padded.append(cell + spaces if side == "l" else spaces + cell)
    return gap.join(padded).rstrip()


def cut(name: str, room: int) -> str:
    if width_of(name) <= room:
        return name
    kept = sum(used < room for used in accumulate(map(width_of, name)))
    return name[:kept].rstrip(" ,") + "…"


def _shortened(names: Sequence[str], room: int) -> list[str] | None:
    """The names without their ends, and namesakes without most of their first word. None if two are alike."""
    counts = Counter(cut(name, room) for name in set(names))
    short = [
        cut(name if counts[cut(name, room)] == 1 else _FIRST_WORD.sub(r"\1. ", name), room) for name in names
    ]
    return short if len(set(short)) == len(set(names)) else None


def _stacked(table: Table, widths: list[int], elastic: int, width: int) -> Iterator[str]:
    after = elastic + 1
    room = width - _span([*widths[:elastic], 0])
    names = [row[elastic] for row in table.rows]
    gap = 2 if _span(widths[after:], 2) + 4 <= width else 1
    indent = " " * (width - _span(widths[after:], gap))
    for row, name in zip(table.rows, _shortened(names, room) or names, strict=True):
        label = _line([*row[:elastic], name], [*widths[:elastic], 0], table.align[:after])
        figures = indent + _line(row[after:], widths[after:], table.align[after:], " " * gap)
        yield "\n".join(line for line in (label, figures) if line.strip())


def formula_lines(formulas: Formulas, width: int) -> Iterator[str]:
    """The text of each run of formulas that belong together."""
    for run in formulas.runs():
        yield "\n".join(line for formula in run for line in _wrapped(formula, width))


def _wrapped(formula: str, width: int) -> Iterator[str]:
    line, *pieces = _BEFORE_OPERATOR.split(formula) if len(formula) > width else (formula,)
    for piece in pieces:
        if len(line) + 1 + len(piece) > width and line.strip():
            yield line
            line = f"    {piece}"
        else:
            line += f" {piece}"
    yield line


def leads(block: Block | None) -> bool:
    """Whether a block introduces the next one."""
    return isinstance(block, Heading) or (isinstance(block, Text) and block.caption)


def is_tight(previous: Block | None, block: Block) -> bool:
    """Whether a block follows the one before it with no empty line."""
    return previous is None or (leads(previous) and not isinstance(block, Heading))


def plain_text(document: Document, width: int = TERMINAL_WIDTH) -> str:
    """The whole document for a terminal or a text file."""
    lines: list[str] = []
    previous = None
    for block in (*document.answer, *document.working):
        if isinstance(block, Heading | Text | Example):
            own = [block.text]
        elif isinstance(block, Table):
            own = list(table_lines(block, width))
        elif isinstance(block, Formulas):
            own = list(formula_lines(block, width))
        else:
            continue
        lines += own if is_tight(previous, block) else ["", *own]
        previous = block
    return "\n".join(lines)

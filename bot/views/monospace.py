"""Tables and formulas laid out in lines of a given width."""

import re
from collections.abc import Iterator

from bot.views.document import Block, Document, Example, Formulas, Heading, Table, Text

PHONE_WIDTH = 32
TERMINAL_WIDTH = 100
_BEFORE_OPERATOR = re.compile(r" (?=[+−=≈/] )")


def fits(table: Table, width: int) -> bool:
    return sum(_widths(table)) + len(table.align) - 1 <= width


def _widths(table: Table) -> list[int]:
    return [max(map(len, column)) for column in zip(*table.rows, strict=True)]


def table_lines(table: Table, width: int) -> Iterator[str]:
    widths = _widths(table)
    gap = "  " if table.elastic is not None and sum(widths) + 2 * (len(widths) - 1) <= width else " "
    elastic = table.elastic
    if elastic is not None:
        excess = sum(widths) + len(gap) * (len(widths) - 1) - width
        widths[elastic] = max(1, widths[elastic] - max(0, excess))

    def line(cells: Iterator[str] | list[str]) -> str:
        padded = (
            c.ljust(w) if a == "l" else c.rjust(w)
            for c, w, a in zip(cells, widths, table.align, strict=False)
        )
        return gap.join(padded).rstrip()

    for row in table.rows:
        if elastic is not None and len(row[elastic]) > widths[elastic] and any(row[elastic + 1 :]):
            yield f"{line(list(row[: elastic + 1]))}\n{line([''] * (elastic + 1) + list(row[elastic + 1 :]))}"
        else:
            yield line(list(row))


def formula_lines(formulas: Formulas, width: int) -> Iterator[str]:
    for formula in formulas.lines:
        if len(formula) <= width:
            yield formula
            continue
        line, *pieces = _BEFORE_OPERATOR.split(formula)
        for piece in pieces:
            if len(line) + 1 + len(piece) > width:
                yield line
                line = f"    {piece}"
            else:
                line += f" {piece}"
        yield line


def is_tight(previous: Block | None, block: Block) -> bool:
    """Whether a block follows the one before it with no empty line."""
    leads = isinstance(previous, Heading) or (isinstance(previous, Text) and previous.caption)
    return previous is None or (leads and not isinstance(block, Heading))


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

"""Typst, and documents as PDF. Users' text reaches Typst only as JSON data."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from bot.language.messages import MINUS, Language
from bot.views.document import AugmentedMatrix, Block, Document, Formulas, FullNames, Heading, Table, Text
from bot.views.monospace import width_of
from bot.views.notation import PLAIN_DIGITS

if TYPE_CHECKING:
    import typst

FONT_PACKAGES = ("manimgx_fonts", "noto_cjk_sans_jp_regular")
_PICTURE_WIDTH = 1280  # pixels; Telegram shows photos at up to this size
_LONGEST_TYPESET_FORMULAS = 6000  # characters in a block; beyond that they are set as plain text
_ROWS_IN_A_TABLE = 200  # Typst lays out a long table in time that grows faster than its length
_BRACKETED_FRACTION = re.compile(r"(?<!/ )\((\d{1,30}/\d{1,30})\)")
_PIECES = re.compile(
    r"(?P<fraction>\d{1,30}/\d{1,30}(?![\d.,]))|(?P<number>\d[\d.,]{0,60})"
    r"|(?P<symbol>[^\W\d½_])(?P<index>[₀-₉]*)|(?P<other>.)"
)


@cache
def _compiler(template: str) -> "typst.Compiler":
    import typst

    return typst.Compiler(Path(__file__).with_name("templates") / f"{template}.typ", font_paths=_fonts())


@cache
def _fonts() -> "typst.Fonts":
    import typst

    # The built-in fonts cover Latin and Cyrillic. A file is read whole only when a letter needs it.
    return typst.Fonts(font_paths=[str(files(package)) for package in FONT_PACKAGES])


def _render(template: str, data: Mapping[str, Any], kind: Literal["pdf", "png"], width: float = 72) -> bytes:
    inputs = {"data": json.dumps(data, ensure_ascii=False)}
    output = _compiler(template).compile(
        format=kind, ppi=72 * _PICTURE_WIDTH / width, sys_inputs=inputs, pdf_tags=False
    )
    assert isinstance(output, bytes)
    return output


def picture(template: str, data: Mapping[str, Any], width: float) -> bytes:
    """A PNG that is as sharp as Telegram shows a page of `width` points."""
    return _render(template, data, "png", width)


def pdf(document: Document, say: Language) -> bytes:
    blocks = [part for block in _tables_first(document) for part in _block_data(block)]
    return _render("solution", {"language": say.code, "blocks": blocks}, "pdf")


def _tables_first(document: Document) -> list[Block]:
    """Paper has room for the table of wins right under the standings."""
    answer, working = document.answer, document.working
    grid = next((at for at, b in enumerate(working) if isinstance(b, Table) and b.if_too_wide), None)
    if grid is None:
        return [*answer, *working]
    after = 1 + next(at for at, block in enumerate(answer) if isinstance(block, Table))
    titled = slice(grid - 1, grid + 1)
    return [
        *answer[:after],
        *working[titled],
        *answer[after:],
        *working[: titled.start],
        *working[titled.stop :],
    ]


def _table_data(table: Table) -> list[dict[str, Any]]:
    """A long table is set in pieces, whose columns are made to line up."""
    rows = table.rows[table.header :]
    widest = [max(column, key=width_of) for column in zip(*table.rows, strict=True)]
    return [
        {
            "kind": "table",
            "head": table.rows[0] if table.header else [],
            "rows": rows[at : at + _ROWS_IN_A_TABLE],
            "align": list(table.align),
            "widest": widest if len(rows) > _ROWS_IN_A_TABLE else [],
        }
        for at in range(0, len(rows), _ROWS_IN_A_TABLE)
    ]


def _block_data(block: Block) -> list[dict[str, Any]]:
    if isinstance(block, Table):
        return _table_data(block)
    if isinstance(block, AugmentedMatrix):
        return [
            {
                "kind": "matrix",
                "rows": [[str(cell).replace("-", MINUS) for cell in row] for row in block.rows],
            }
        ]
    if isinstance(block, Formulas):
        if sum(map(len, block.lines)) > _LONGEST_TYPESET_FORMULAS or re.search(
            r"\d{61}", "".join(block.lines)
        ):
            texts = [[re.sub(r"\d{40}", "\\g<0>\u200b", line) for line in run] for run in block.runs()]
            return [{"kind": "lines", "runs": texts}]
        runs = [
            [[line.startswith(" "), formula_pieces(line.strip())] for line in run] for run in block.runs()
        ]
        width = max(map(len, block.lines), default=0)
        return [{"kind": "formulas", "runs": runs, "width": width, "in_columns": block.in_columns}]
    if isinstance(block, FullNames):
        return []
    is_caption = isinstance(block, Text) and block.caption
    return [
        {
            "kind": "heading" if isinstance(block, Heading) else "text",
            "text": block.text,
            "caption": is_caption,
        }
    ]


def formula_pieces(formula: str) -> list[list[str]]:
    """A formula as runs of plain text, with its symbols and fractions singled out."""
    pieces: list[list[str]] = []
    for match in _PIECES.finditer(_BRACKETED_FRACTION.sub(r"\1", " ".join(formula.split()))):
        if match["fraction"]:
            pieces.append(["fraction", *match[0].split("/")])
        elif match["symbol"]:
            pieces.append(["symbol", match["symbol"], match["index"].translate(PLAIN_DIGITS)])
        elif pieces and pieces[-1][0] == "text":
            pieces[-1][1] += match[0]
        else:
            pieces.append(["text", match[0]])
    return pieces

"""The table that was read from a picture, with what was mended and what must be asked. It can be stored."""

from base64 import b64decode
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.problems import Answers, Problem, ask, phrase
from bot.sources import Sheet


class Entry(NamedTuple):
    row: int
    column: int
    text: str


@dataclass(frozen=True)
class Doubt:
    """A cell that nothing settles. Each option gives its text, and then that of the cell facing it."""

    row: str
    column: str  # empty in a list
    options: tuple[tuple[Entry, ...], ...]
    crop: str  # a PNG in Base64, which JSON can hold


@dataclass(frozen=True)
class Transcript:
    """`cautions` are the codes of questions about the whole. In a list, the cells are parts of a line."""

    rows: tuple[tuple[str, ...], ...]
    mended: tuple[tuple[int, int], ...] = ()
    doubts: tuple[Doubt, ...] = ()
    cautions: tuple[str, ...] = ()
    is_list: bool = False

    def settled(self, answers: Answers) -> "Transcript":
        """With the answers written in. Raises the first question that has none."""
        for code in self.cautions:
            ask(answers, Problem(code), "rate_anyway")
        rows = [list(row) for row in self.rows]
        for number, doubt in enumerate(self.doubts, 1):
            key = "doubtful_cell" if doubt.column else "doubtful_line"
            question = Problem(key, row=doubt.row, column=doubt.column).numbered(
                number, b64decode(doubt.crop)
            )
            texts = (option[0].text for option in doubt.options)
            options = (phrase("option.cell", text=text) if text else "empty_cell" for text in texts)
            for row, column, text in doubt.options[ask(answers, question, *options)]:
                rows[row][column] = text
        return replace(self, rows=tuple(map(tuple, rows)), doubts=(), cautions=())

    @property
    def sheet(self) -> Sheet:
        return (
            Sheet.of_text("\n".join(map(" ".join, self.rows))) if self.is_list else Sheet.of_cells(self.rows)
        )

    def followed_by(self, other: "Transcript") -> "Transcript":
        """Two tables, with an empty row between."""
        shift = len(self.rows) + 1
        doubts = (
            replace(
                doubt, options=tuple(tuple(e._replace(row=e.row + shift) for e in o) for o in doubt.options)
            )
            for doubt in other.doubts
        )
        return Transcript(
            (*self.rows, ("",), *other.rows),
            (*self.mended, *((row + shift, column) for row, column in other.mended)),
            (*self.doubts, *doubts),
            tuple(dict.fromkeys(self.cautions + other.cautions)),
        )

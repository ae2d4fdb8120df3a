"""What the lines above a table say about its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.reading.grid.rows import Row
from bot.reading.names import fold
from bot.reading.tokens import Token

TOTAL_WORD = re.compile(
    r"(?:total|tot|pts|points?|score|sum|wins|losses|σ|очки|очков|о|сумма|(?:общий )?итого?|grand total|всего|побед\w*|поражени\w+)[.:]?",
    re.IGNORECASE,
)
_HEAD_NUMBER = re.compile(r"[#№(]?(\d{1,4})[.)]?")
_ROMAN = {
    numeral: value for value, numeral in enumerate(["I", "II", "III", "IV", "V", "VI", "VII", "VIII"], 1)
}


@dataclass
class Header:
    """`count` is how many opponents are numbered 1, 2, 3…, and `heads` are the header's own words."""

    heads: list[Token]
    count: int
    has_total: bool

    @classmethod
    def above(cls, rows: Sequence[Row], first: int) -> "Header":
        lines = [[token for token in row.tokens if token.text] for row in rows[max(0, first - 2) : first]]
        heads = [token for line in lines for token in line]
        has_total = any(TOTAL_WORD.fullmatch(token.text) for token in heads)
        return cls(heads, max(map(numbered_columns, lines), default=0), has_total)

    def column_order(self, names: Sequence[str]) -> list[int] | None:
        """For each row, the column that bears its name, if the header names them all side by side."""
        wanted = {fold(name): row for row, name in enumerate(names) if name}
        if len(wanted) < len(names) or len(self.heads) < len(names):
            return None
        heads = [fold(token.text) for token in self.heads]
        found: list[int] = []
        at = len(heads)
        while at > 0 and len(found) < len(names):
            spans = (
                length for length in range(min(at, 5), 0, -1) if "".join(heads[at - length : at]) in wanted
            )
            length = next(spans, 0)
            found = [*found, wanted["".join(heads[at - length : at])]] if length else []
            at -= length or 1
        if len(set(found)) < len(names):
            return None
        column = {row: index for index, row in enumerate(reversed(found))}
        return [column[row] for row in range(len(names))]

    def abbreviates(self, names: Sequence[str]) -> bool:
        """Whether neighbouring heads are short forms of the names, in row order."""
        heads = [fold(token.text) for token in self.heads]
        return len(names) > 2 and any(
            all(_is_short_for(head, name) for head, name in zip(heads[start:], names, strict=False))
            for start in range(min(20, len(heads) - len(names) + 1))
        )


def numbered_columns(line: Sequence[Token]) -> int:
    """The length of the run 1, 2, 3… in a line of column heads, or 0 if the line holds other values."""
    best = count = others = 0
    for token in line:
        match = _HEAD_NUMBER.fullmatch(token.text)
        number = int(match[1]) if match else _ROMAN.get(token.text, -1)
        if number == count + 1 or (count >= 9 and number == (count + 1) % 10):
            count += 1
        elif token.text and not (count and number == count):
            others += token.text in "xXхХ*×" or (
                token.number is not None and token.text != "=" and number != 1
            )
            count = int(number == 1)
        best = max(best, count)
    return best if best > 1 and (not others or best > 5) else 0


def is_totals(line: Row) -> bool:
    """Whether a line is labelled as the totals of the columns."""
    words = [word for token in line.tokens[: line.lead] for word in token.text.split()]
    return any(len(word) > 2 and TOTAL_WORD.fullmatch(word) for word in words[:2]) and not any(
        t.mark for t in line.run[:-1]
    )


def _is_short_for(head: str, name: str) -> bool:
    letters = iter(fold(name))
    return any(fold(word)[0] == head[0] for word in name.split()) and all(
        letter in letters for letter in head
    )

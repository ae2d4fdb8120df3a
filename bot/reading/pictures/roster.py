"""The rows of a grid that are players, and what stands beside their results."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median

from bot.language.lexicon import LETTER, Words, lexicon
from bot.language.names import is_federation, is_title
from bot.reading.pictures.notations import number
from bot.reading.pictures.weighing import Totals
from bot.sources.pictures.alphabet import in_russian
from bot.sources.pictures.columns import Cell, merged
from bot.sources.pictures.phrases import words

Row = Sequence[Cell]

_NAME_HEADS = lexicon.player | lexicon.squad
_NUMBERING = re.compile(r"[1-9]\d{0,2}[.)]?")
_RATING = re.compile(r"\(?\d{3,4}\)?")
_INITIALS = re.compile(rf"({LETTER}[.,]?|[013][.,]){{1,2}}")
_FIGURES = re.compile(r"(?!\d{4}$)[-+=\d½x(].*|[wDL]\d*|[wb]\d.*|[bHU]-*|F\d+")
_FEWEST_PLAYERS = 3
_SURE_RATING, _SURE_WORD = 0.3, 0.1  # nats


def says(cell: Cell, meaning: Words) -> bool:
    return not cell.figures.isdecimal() and any(
        text.strip("()") in meaning for text in (cell.text, in_russian(cell.text))
    )


def most(flags: Sequence[bool], share: float = 0.6) -> bool:
    return bool(flags) and sum(flags) >= share * len(flags)


def numbered_columns(row: Row) -> dict[int, int]:
    """The numbers of the columns, if this row counts them off."""
    counted = {at: int(cell.figures) for at, cell in enumerate(row) if cell.figures.isdecimal()}
    offsets = Counter(value - at for at, value in counted.items()).most_common(1)
    if not offsets or offsets[0][1] < max(3, 0.6 * len(counted)):
        return {}
    return {at: value for at, value in counted.items() if value and value - at == offsets[0][0]}


@dataclass(eq=False)
class Roster:
    """The players' `rows`, the column of their `names`, and the rows `above` and `below` them.

    `wrapped` are the parts of long names that have a line to themselves.
    """

    rows: Sequence[Row]
    names: int
    above: Sequence[Row]
    below: Sequence[Row]
    wrapped: Sequence[Sequence[Cell]]

    def column(self, at: int) -> list[Cell]:
        return [row[at] for row in self.rows]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def shape(self) -> tuple[bool, int]:
        """Whether its rows are numbered, and how many columns follow the names."""
        return bool(self.numbers), self.width - self.names

    def is_headed(self, column: int, meaning: Words) -> bool:
        return any(says(row[column], meaning) for row in self.above[-2:])

    @cached_property
    def numbers(self) -> list[list[int | None]]:
        """The columns before the names that hold whole numbers, the nearest first."""
        columns = ([cell.figures.rstrip(".)") for cell in self.column(at)] for at in range(self.names))
        found = [[int(text) if text.isdecimal() else None for text in column] for column in columns]
        return [column for column in reversed(found) if most([value is not None for value in column])]

    def name_parts(self, results: int) -> list[list[Cell]]:
        """With given names that have a column of their own, and without the rows' numbers."""
        columns = [self.column(self.names)]
        split = list(map(words, columns[0]))
        is_numbered, is_rated = (
            most([len(own) > 1 and bool(figures.fullmatch(own[at].figures)) for own in split], 0.7)
            for figures, at in ((_NUMBERING, 0), (_RATING, -1))
        )
        if is_numbered or is_rated:
            columns = [[merged(own[is_numbered : len(own) - is_rated] or own) for own in split]]
        elif any(len(own) > 1 and own[0].figures == str(at) for at, own in enumerate(split, 1)):
            columns = [[merged(own[own[0].figures == str(at) :] or own) for at, own in enumerate(split, 1)]]
        elif self.names and self._is_part_of_names(self.names - 1, self.names, initials_only=True):
            columns.insert(0, self.column(self.names - 1))
        columns[0] = _without_flags(columns[0])
        for at in range(self.names + 1, results):
            if not self._is_part_of_names(at, at - 1):
                break
            columns.append(self.column(at))
        return [
            sorted((cell for cell in (merged(parts), *more) if cell.patch), key=lambda cell: cell.box.top)
            for parts, more in zip(zip(*columns, strict=True), self.wrapped, strict=True)
        ]

    def _is_part_of_names(self, column: int, beside: int, initials_only: bool = False) -> bool:
        known, own = self.column(beside), self.column(column)
        filled = [cell for cell in own if cell.text]
        left, right = sorted((known[0].place, own[0].place))
        is_close = right.left - left.right < (1.9 if initials_only else 1.45) * own[0].scan.size
        has_own_head = any(row[column].is_word and row[beside].is_word for row in self.above[-1:])
        is_text = most(
            [(cell.is_word and not initials_only) or bool(_INITIALS.fullmatch(cell.text)) for cell in filled]
        )
        if initials_only:
            return is_text and is_close and most([cell.text[-1] in ".," for cell in filled], 0.5)
        is_needed = len({cell.text for cell in known}) < len(known)
        is_rare = len(filled) < len(own) / 2 and column > beside
        return (
            (is_text or is_rare) and not _are_codes(filled) and (is_needed or (is_close and not has_own_head))
        )

    def ratings(self, results: range) -> list[str]:
        """Empty where there are none, and each is empty if it is not plain to see."""
        for at in range(self.names + 1, self.width):
            cells = self.column(at)
            is_rating = [cell.figures.isdecimal() and 700 <= int(cell.figures) < 3600 for cell in cells]
            if (at < results.start or self.is_headed(at, lexicon.rating)) and most(is_rating, 0.8):
                return [
                    cell.figures if fits and cell.seen.costs((cell.figures,))[0] < _SURE_RATING else ""
                    for cell, fits in zip(cells, is_rating, strict=True)
                ]
        return []

    def totals(self, results: range) -> dict[int, Totals]:
        """The other columns of numbers."""
        columns = {at: self.column(at) for at in range(self.names + 1, self.width) if at not in results}
        return {
            at: Totals(cells)
            for at, cells in columns.items()
            if most([number(cell.figures.partition("/")[0]) is not None for cell in cells], 0.5)
        }

    def has_room(self, results: range) -> tuple[bool, bool]:
        """Whether the picture goes on far enough to show another column, and another row."""
        row, above = self.rows[-1], self.rows[-2]
        last = row[results[-1]]
        gaps = [
            b.place.left - a.place.right
            for a, b in pairwise(row[results.start - (len(results) < 2) : results.stop])
        ]
        across, down = median(gaps or [0]), max(0, last.place.top - above[results[-1]].place.bottom)
        goes_on = any(cell.text and not cell.is_clipped for cell in row[results.stop :])
        return (
            goes_on or not last.scan.reaches_edge(last.place, across=across + 0.3 * last.scan.size),
            not last.scan.reaches_edge(
                last.place, down=min(down, down / 2 + 0.3 * last.scan.size) + 0.2 * last.scan.size
            ),
        )


def _without_flags(names: list[Cell]) -> list[Cell]:
    """A flag or a crest reads as a stray letter or two, before names that all begin in line."""
    split = list(map(words, names))
    starts = [
        next((at for at, word in enumerate(own) if len(word.text) > 2 and word.is_word), 0) for own in split
    ]
    lefts = [own[at].box.left for own, at in zip(split, starts, strict=True)]
    size, usual = names[0].scan.size, median(lefts)
    marks = [
        word for own, at in zip(split, starts, strict=True) for word in own[:at] if word.box.right < usual
    ]
    is_text = [mark.text[-1] in ".," or (mark.is_word and mark.seen.unease < _SURE_WORD) for mark in marks]
    if most(is_text, 0.5) or not most([abs(left - usual) < 0.4 * size for left in lefts]):
        return names
    return [
        merged([word for word in own if word.box.right > usual] or own) if marks else name
        for own, name in zip(split, names, strict=True)
    ]


def _are_codes(cells: Sequence[Cell]) -> bool:
    """Titles or federations."""
    return most(
        [len(cell.text) < 4 and (is_federation(cell.text) or is_title(cell.text)) for cell in cells], 0.5
    )


def _is_name(cell: Cell) -> bool:
    return (
        cell.is_word
        or (cell.text.isalpha() and cell.text.isupper())
        or bool(re.search(f"{LETTER}{{3}}", cell.text))
    )


def _has_results(cells: Row) -> bool:
    filled = [
        cell for cell in cells if (cell.text and not cell.figures.isdecimal()) or 0 < len(cell.figures) < 4
    ]
    figures = sum(not cell.is_word and bool(_FIGURES.fullmatch(cell.figures)) for cell in filled)
    return figures > 0 and figures >= 0.45 * len(filled)


def _is_margin(row: Row, names: int) -> bool:
    """Whether it is a header or a row of totals."""
    counted = len(numbered_columns(row))
    return counted > 4 or (counted > 0 and says(row[names], _NAME_HEADS)) or says(row[names], lexicon.total)


def rosters(rows: Sequence[Row]) -> Iterator[Roster]:
    """The likeliest first: that with most players, under a heading for names, and furthest left."""
    found = [roster for at in range(len(rows[0]) - 2 if rows else 0) for roster in _named_by(rows, at)]
    if not found:
        yield from _nameless(rows)
    longest = max((len(roster.rows) for roster in found), default=0)
    found.sort(
        key=lambda roster: (len(roster.rows) < longest - 1, not roster.is_headed(roster.names, _NAME_HEADS))
    )
    for roster in found:
        if numbered_columns(first := roster.rows[0]) and len(roster.rows) > _FEWEST_PLAYERS:
            yield replace(
                roster, rows=roster.rows[1:], above=[*roster.above, first], wrapped=roster.wrapped[1:]
            )
        yield roster


def _nameless(rows: Sequence[Row]) -> Iterator[Roster]:
    """A bare square of numbers, with room on its left to show that no names were cut away."""
    body = [row for row in rows if all(cell.text and not cell.is_word for cell in row)]
    first = body[0][0] if body else None
    if (
        first
        and len(body) == len(body[0]) >= _FEWEST_PLAYERS
        and not first.scan.reaches_edge(first.place, -first.scan.size)
    ):
        named = [[Cell(first.scan, row[0].place), *row] for row in body]
        yield Roster(named, 0, (), (), [()] * len(body))


def _without_strays(rows: Sequence[Row]) -> list[Row]:
    """Without specks, and lines of a menu, that lie between the table's rows."""
    counts = [sum(bool(cell.text) for cell in row) for row in rows]
    full = [row[0].place.y for row, count in zip(rows, counts, strict=True) if count > 0.5 * median(counts)]
    pitch = median([b - a for a, b in pairwise(full)] or [0])
    return [row for row in rows if not 0 < min(abs(row[0].place.y - y) for y in full) < 0.7 * pitch]


def _named_by(rows: Sequence[Row], names: int) -> Iterator[Roster]:
    filled = _without_strays([row for row in rows if any(cell.text for cell in row[names + 1 :])])
    pitches = [b[0].place.y - a[0].place.y for a, b in pairwise(filled)]
    wrapped: list[list[Cell]] = [[] for _ in filled]
    for cell in (row[names] for row in rows if row not in filled and row[names].is_word and pitches):
        distance, at = min((abs(row[0].place.y - cell.place.y), at) for at, row in enumerate(filled))
        wrapped[at] += [cell] * (distance < 0.6 * median(pitches))
    is_player = [
        (_is_name(row[names]) or bool(more)) and _has_results(row[names + 1 :]) and not _is_margin(row, names)
        for row, more in zip(filled, wrapped, strict=True)
    ]
    for plays, run in groupby(range(len(filled)), is_player.__getitem__):
        first, *others = run
        own = slice(first, first + len(others) + 1)
        cells = [row[names] for row in filled[own]]
        is_varied = len({cell.text for cell in cells}) > 0.6 * len(cells)
        if plays and len(cells) >= _FEWEST_PLAYERS and is_varied and not _are_codes(cells):
            yield Roster(filled[own], names, filled[:first], filled[own.stop :], wrapped[own])

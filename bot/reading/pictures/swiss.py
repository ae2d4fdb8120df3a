"""Swiss tables: in each round, the pairing that best fits both players' cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from bot.language.lexicon import lexicon
from bot.problems import Problem
from bot.reading.pictures.roster import Roster, Row, most, says
from bot.reading.pictures.table import Table
from bot.reading.pictures.weighing import (
    MOST_MENDED,
    OPTIONS,
    SURE,
    Choice,
    Option,
    sums_of,
    weigh_with_totals,
)
from bot.sources.pictures.columns import Cell, merged
from bot.sources.pictures.loading import Pixels
from bot.sources.pictures.recogniser import as_figures

# The signs for a win, a draw and a loss, then for a forfeit won and lost, and for a game to come.
_POINTS, _SIGNS, _LETTERS = ("1", "½", "0", "+", "-", ""), ("+", "=", "-"), ("W", "D", "L", "X", "F")
_FACING = [(0, 2), (1, 1), (2, 0), (3, 4), (4, 3), (4, 4), (5, 5)]
_WORTH = (1, 0.5, 0, 1, 0, 0)
_RARITY = (0, 0, 0, 1, 1, 2)  # nats
_RESTS = dict.fromkeys(("", "-", "--", "-0", "0", "0-", "U", "U--", "U---", "-U-"), 0.0)
_RESTS |= dict.fromkeys(("-½", "½", "=", "0=", "H", "H--", "H---", "-H-"), 0.5)
_RESTS |= dict.fromkeys(("-1", "1", "+", "0+", "bye", "+bye", "B", "B--", "B---", "-B-"), 1.0)
_REST_TEXTS = tuple(_RESTS)
_REST_RARITY = 2.0
_FAR = 1e3


@dataclass(frozen=True)
class _Notation:
    """`order` places the opponent's number, the colour and the result."""

    order: str
    results: tuple[str, ...]
    colours: tuple[str, ...] = ("", "")

    def text(self, opponent: int, colour: int, result: int) -> str:
        return self.order.format(n=opponent, c=self.colours[colour], r=self.results[result])

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        def any_of(signs: Sequence[str]) -> str:
            return f"(?:{'|'.join(re.escape(as_figures(sign)) for sign in signs)})"

        results = [sign for sign in self.results if sign]
        return re.compile(self.order.format(n=r"([1-9]\d{0,2})", c=any_of(self.colours), r=any_of(results)))


_COLOURS = ("w", "b"), ("б", "ч"), ("w", "s")
_COLOURED = [("{n}{c}{r}", _POINTS), ("{n}{c}{r}", _SIGNS), ("{r}{c}{n}", _SIGNS), ("{r}{n}{c}", _SIGNS)]
_COLOURED += [
    ("{n}{r}/{c}", _SIGNS),
    ("{n}{r}{c}", _SIGNS),
    ("{r}{c}{n}", _POINTS[:5]),
    ("{r}{n}{c}", _LETTERS),
]
_NOTATIONS = [
    *(_Notation(order, results, colours) for (order, results), colours in product(_COLOURED, _COLOURS)),
    *(_Notation(order, results) for order, results in product(("{r}{n}", "{n}{r}"), (_SIGNS, _LETTERS))),
]


def read_swiss(roster: Roster) -> Table | None:
    """None if no columns hold opponents and results. Raises if some opponents are not there."""
    figures = [cell.figures for row in roster.rows for cell in row[roster.names + 1 :]]
    joined = [
        "".join(figures[at : at + width]) for width in (1, 2, 3) for at in range(min(len(figures), 200))
    ]
    notation = max(_NOTATIONS, key=lambda one: sum(bool(one.pattern.fullmatch(text)) for text in joined))
    rounds = list(_rounds(roster, notation))
    if len(rounds) < (1 if any(notation.colours) else 2):
        return None
    cells: list[Row] = [[merged(row[at.start : at.stop]) for at in rounds] for row in roster.rows]
    results = range(rounds[0].start, rounds[-1].stop)
    _check_rounds(roster, results, notation)
    labels = _labels(roster, cells, notation)
    _check_opponents(cells, labels, notation)
    choices = [
        choice
        for at, column in enumerate(zip(*cells, strict=True))
        for choice in _Round(at, column, labels, notation).choices()
    ]
    heads = [f"{at + 1}.Rd" for at in range(len(rounds))]
    table = Table(roster, results, cells, heads, list(map(str, labels)), choices)
    _check_totals(table)
    table.mended = [
        (i, j)
        for choice in choices
        for (i, j), text in zip(choice.places, choice.best.texts, strict=True)
        if len(choice.places) > 1
        and as_figures(text).replace("б", "6") != cells[i][j].figures.replace("б", "6")
    ]
    return table


def _rounds(roster: Roster, notation: _Notation) -> Iterator[range]:
    """The columns of each round, whose parts may stand apart, and any between that are less legible."""

    def is_round(start: int, stop: int) -> bool:
        texts = ("".join(cell.figures for cell in row[start:stop]) for row in roster.rows)
        return most([bool(notation.pattern.fullmatch(text)) for text in texts], 0.4)

    found, at = [], roster.names + 1
    while at < roster.width:
        for width in (1, 2, 3):
            is_apart = any(
                roster.is_headed(other, lexicon.total)
                for other in range(at + 1, min(at + width, roster.width))
            )
            if is_round(at, at + width) and not (is_apart or is_round(at + 1, at + width)):
                found.append(range(at, at + width))
                at += width - 1
                break
        at += 1
    last = found[-1].stop if found else roster.width
    after = roster.column(last) if last < roster.width and "" in notation.results else []
    if most([bool(notation.pattern.fullmatch(f"{cell.figures}1")) for cell in after]):
        found.append(range(last, last + 1))  # paired, and still to be played
    for own, following in zip(found, [*found[1:], None], strict=False):
        yield own
        if following and own.stop < following.start:
            yield range(own.stop, following.start)


def _check_rounds(roster: Roster, results: range, notation: _Notation) -> None:
    """No round may be missing: scrolled out of sight, or run together with another column."""
    heads = (
        re.search(r"\d+", cell.text)
        for row in roster.above[-1:]
        for cell in row[results.start : results.stop]
    )
    numbers = [int(match[0]) for match in heads if match]
    if len(numbers) > 1 and 1 < numbers[0] == numbers[1] - 1 and len(numbers) == len(results):
        raise Problem("picture_cut_off")
    for at in (results.start - 1, results.stop):
        cells = roster.column(at) if roster.names < at < roster.width else []
        if most(
            [len(notation.pattern.findall(cell.figures)) > (not any(notation.colours)) for cell in cells], 0.4
        ):
            raise Problem("picture_illegible")


def _opponents(cells: Sequence[Row], notation: _Notation) -> list[list[int | None]]:
    return [
        [int(m[1]) if (m := notation.pattern.fullmatch(cell.figures)) else None for cell in row]
        for row in cells
    ]


def _labels(roster: Roster, cells: Sequence[Row], notation: _Notation) -> list[int]:
    """The numbers by which the rows name each other: their places, unless another column fits better."""
    opponents = _opponents(cells, notation)

    def answered(labels: list[int]) -> int:
        rows = dict(zip(labels, opponents, strict=True))
        return sum(
            other in rows and rows[other][at] == own
            for own, row in rows.items()
            for at, other in enumerate(row)
            if other
        )

    others = [
        [label or 0 for label in column] for column in roster.numbers if len(set(column)) == len(column)
    ]
    return max([list(range(1, len(cells) + 1)), *others], key=answered)


def _check_opponents(cells: Sequence[Row], labels: Sequence[int], notation: _Notation) -> None:
    strangers = [
        other
        for row, others in zip(cells, _opponents(cells, notation), strict=True)
        for cell, other in zip(row, others, strict=True)
        if other and other not in labels and cell.seen.costs((cell.figures,))[0] < 0.3
    ]
    if len(strangers) > max(len(set(strangers)), 1) or any(cell.is_clipped for row in cells for cell in row):
        raise Problem("picture_cut_off")


class _Round:
    def __init__(
        self, column: int, cells: Sequence[Cell], labels: Sequence[int], notation: _Notation
    ) -> None:
        self.column, self.cells, self.labels, self.notation = column, cells, labels, notation
        count = len(notation.results)
        texts = tuple(notation.text(*parts) for parts in product(labels, range(2), range(count)))
        self.costs = np.array([cell.seen.costs(texts) for cell in cells]).reshape(len(cells), -1, 2, count)
        self.costs += _RARITY[:count]
        self.facing = [pair for pair in _FACING if max(pair) < count]
        own, other = np.array(self.facing).T
        # By player, opponent, the player's colour and the result.
        self.games: Pixels = self.costs[..., own] + self.costs.transpose(1, 0, 2, 3)[:, :, ::-1][..., other]
        self.rests = [self._rest(row) for row in range(len(cells))]

    def _rest(self, row: int) -> Choice:
        cell = self.cells[row]
        costs = cell.seen.costs(_REST_TEXTS) + _REST_RARITY * bool(cell.text)
        if says(cell, lexicon.bye):
            costs[_REST_TEXTS.index("bye")] = 0
        best = _REST_TEXTS[costs.argmin()]
        # What a bye was worth changes no rating, so the totals may choose, and nobody is asked.
        worths = dict.fromkeys((_RESTS[best], 1, 0.5, 0))
        texts = [best if worth == _RESTS[best] else {1: "-1", 0.5: "-½", 0: "-0"}[worth] for worth in worths]
        options = [
            Option((text,), float(costs.min()) + 2 * (text != best), ((row, _RESTS[text]),)) for text in texts
        ]
        return Choice(((row, self.column),), options, matters=False)

    def choices(self) -> Iterator[Choice]:
        costs = self.games.min(axis=(2, 3))
        np.fill_diagonal(costs, [2 * rest.best.cost for rest in self.rests])
        partners = np.full(len(costs), -1)
        for one, other in zip(*np.unravel_index(costs.argsort(axis=None), costs.shape), strict=True):
            if partners[one] < 0 and partners[other] < 0:
                partners[one], partners[other] = other, one
        self._check_pairing(costs, partners)
        for one, other in enumerate(partners.tolist()):
            if one <= other:
                yield self.rests[one] if one == other else self._game(one, other)

    def _check_pairing(self, costs: Pixels, partners: Pixels) -> None:
        """No two players could as well have met each other, leaving their opponents to meet or to rest."""
        rows = np.arange(len(costs))
        is_resting = partners == rows
        own = costs[rows, partners] / (1 + is_resting)
        alone = np.diag(costs)[partners] / 2 * ~is_resting
        left = np.where(
            is_resting[:, None] | is_resting, alone[:, None] + alone, costs[np.ix_(partners, partners)]
        )
        gain = costs + left - own[:, None] - own
        gain[rows, rows] = gain[rows, partners] = _FAR
        if gain.min() < SURE - 1 or (own[is_resting] > _REST_RARITY + 4).any() or own.max() > 3 * MOST_MENDED:
            raise Problem("picture_round", round=self.column + 1)

    def _game(self, one: int, other: int) -> Choice:
        costs = self.games[one, other]
        colour, text = int(costs.min(axis=1).argmin()), self.notation.text
        options = []
        for at in costs.min(axis=0).argsort()[:OPTIONS]:
            own, theirs = self.facing[at]
            texts = text(self.labels[other], colour, own), text(self.labels[one], 1 - colour, theirs)
            options.append(
                Option(texts, float(costs[:, at].min()), ((one, _WORTH[own]), (other, _WORTH[theirs])))
            )
        return Choice(((one, self.column), (other, self.column)), options)


def _check_totals(table: Table) -> None:
    size = len(table.cells)
    sums = sums_of(table.choices, size)
    columns = table.roster.totals(table.results).values()
    totals = max(columns, key=lambda column: sum(column.fitting(sums)), default=None)
    if totals and most(totals.fitting(sums)):
        weigh_with_totals(table.choices, totals)
        table.take_points(totals, sums_of(table.choices, size))
        return
    table.doubt_points(sums)
    roster, after = table.roster, table.results.stop
    is_closed = after < roster.width and roster.is_headed(after, lexicon.total | lexicon.summary)
    has_room = (
        not any(cell.text for row in roster.rows for cell in row[after:])
        and roster.has_room(table.results)[0]
    )
    if not (table.cautions or is_closed or has_room):
        table.cautions.append("picture_edge")

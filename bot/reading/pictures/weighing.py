"""Choosing each cell's value by how it looks, how its facing cell looks, and how the totals look."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np

from bot.reading.pictures.notations import Notation, spellings
from bot.sources.pictures.columns import Cell
from bot.sources.pictures.engines import second_look
from bot.sources.pictures.loading import Pixels

Place: TypeAlias = tuple[int, int]
Key = TypeVar("Key")

# All in nats.
SURE = 5.0  # by which a value must beat the next
MOST_MENDED = 9.0  # a value that fits worse is not what is written
_SURE_ALONE, _SURE_FACING = 10.0, 3.0  # a cell that leads by less is shown to the other recogniser
_MOST_SAY = 10.0  # that it has against a value
_MISPRINT = 8.0  # a total that disagrees costs no more
_ILLEGIBLE = 2.5

OPTIONS, _LONE_OPTIONS = 4, 16
_SAMPLE = 2
_MOST_LOOKS = 150


class Option(NamedTuple):
    """A text for each cell of a choice, and the points that they bring to each row."""

    texts: tuple[str, ...]
    cost: float
    points: tuple[tuple[int, float], ...] = ()


@dataclass(eq=False)
class Choice:
    """One cell, or two that face each other. The best option is first, and leads by `margin`."""

    places: tuple[Place, ...]
    options: list[Option]
    margin: float = 0
    tolerance: float = MOST_MENDED  # the worst fit that needs no question
    matters: bool = True

    def __post_init__(self) -> None:
        self.margin = self.options[1].cost - self.options[0].cost

    @classmethod
    def known(cls, place: Place, text: str) -> "Choice":
        return cls((place,), [Option((text,), 0), Option((text,), SURE)])

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def rows(self) -> set[int]:
        """Those whose points depend on it."""
        return {row for option in self.options for row, _ in set(option.points) - set(self.best.points)}

    @property
    def is_sure(self) -> bool:
        from_totals = max(0, self.margin - (self.options[1].cost - self.best.cost))
        return not self.matters or (
            self.margin >= SURE and self.best.cost <= self.tolerance + from_totals / 2
        )


def confirmed(
    cells: Mapping[Key, Cell], notation: Notation, costs: Mapping[Key, Pixels]
) -> dict[Key, Pixels]:
    """The costs after the other recogniser has seen the doubtful cells and a sample of each digit.

    An unfamiliar font misleads in every cell alike, so if the two disagree on a sample, it sees all.
    """
    ranked = {
        key: np.argsort(costs[key])[:2] for key, cell in cells.items() if cell.patch and not cell.seen.is_blot
    }
    texts = {key: [notation.texts[at] for at in best] for key, best in ranked.items()}
    margins = {key: costs[key][second] - costs[key][best] for key, (best, second) in ranked.items()}
    keys = [
        key for key in sorted(margins, key=margins.__getitem__) if not {"½", "+"} & set("".join(texts[key]))
    ]
    sample = {
        key for digit in "23456789" for key in [key for key in keys if digit in texts[key][0]][:_SAMPLE]
    }
    others = {key: notation.costs(second_look(cells[key])) for key in sample}
    if not all(other.argmin() == ranked[key][0] for key, other in others.items()):
        chosen = keys
    else:
        chosen = [key for key in keys if margins[key] < (_SURE_FACING if notation.facing else _SURE_ALONE)]
    others |= {
        key: notation.costs(second_look(cells[key])) for key in chosen[:_MOST_LOOKS] if key not in others
    }
    return {key: _both(own, others[key], cells[key]) if key in others else own for key, own in costs.items()}


def _both(own: Pixels, other: Pixels, cell: Cell) -> Pixels:
    """The other recogniser knows more fonts, and ours knows small print."""
    trust = 0.5 if cell.scan.is_small_print else 0.9
    costs = (1.4 - trust) * own + trust * np.minimum(other - other.min(), _MOST_SAY)
    if other.min() >= _ILLEGIBLE:
        return own
    both: Pixels = costs - costs.min() + min(own[costs.argmin()], other[costs.argmin()])
    return both


def lone_choice(place: Place, notation: Notation, costs: Pixels) -> Choice:
    """For a cell that no other repeats."""
    best, second = np.sort(costs)[:2]
    if best > _ILLEGIBLE or second - best < _SURE_FACING:  # a blot could be anything
        costs = np.minimum(costs - best, 2) + (costs - best) / 100
    options = [Option((notation.texts[at],), float(costs[at])) for at in np.argsort(costs)[:_LONE_OPTIONS]]
    return Choice((place,), options, tolerance=_ILLEGIBLE)


def facing_choice(place: Place, notation: Notation, own: Pixels, other: Pixels) -> Choice:
    costs = own[notation.pairs[:, 0]] + other[notation.pairs[:, 1]]
    options = [
        Option(tuple(notation.texts[at] for at in notation.pairs[pair]), float(costs[pair]))
        for pair in np.argsort(costs)[:OPTIONS]
    ]
    return Choice((place, place[::-1]), options)


class Totals:
    """A column that may hold each row's points."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.cells = cells
        self._costs: dict[tuple[int, float], float] = {}

    def cost(self, row: int, points: float) -> float:
        if (row, points) not in self._costs:
            self._costs[row, points] = min(
                _MISPRINT, float(self.cells[row].seen.costs(spellings(points)).min())
            )
        return self._costs[row, points]

    def fitting(self, sums: Sequence[float]) -> list[bool]:
        return [self.cost(row, points) < _MISPRINT - 2 for row, points in enumerate(sums)]


def with_points(choices: Iterable[Choice], system: Callable[[str], tuple[float, float]]) -> None:
    for choice in choices:
        choice.options = [
            option._replace(
                points=tuple(
                    pair
                    for place, text in zip(choice.places, option.texts, strict=True)
                    for pair in zip(place, system(text), strict=True)
                )
            )
            for option in choice.options
        ]


def sums_of(choices: Iterable[Choice], size: int) -> list[float]:
    sums = [0.0] * size
    for choice in choices:
        for row, points in choice.best.points:
            sums[row] += points
    return sums


def weigh_with_totals(choices: Sequence[Choice], totals: Totals) -> None:
    """Reorder the options of each choice by how the totals would look with them, the least sure first."""
    sums = sums_of(choices, len(totals.cells))

    unsure = Counter(row for choice in choices if not choice.is_sure for row in choice.rows)
    # Two wrong cells could make up for each other, so a total speaks only for its row's one doubtful cell.
    choices = [choice for choice in choices if choice.is_sure or any(unsure[row] == 1 for row in choice.rows)]

    def shifted(choice: Choice, option: Option) -> dict[int, float]:
        moved = {row: sums[row] for row, _ in option.points}
        for (row, new), (_, old) in zip(option.points, choice.best.points, strict=True):
            moved[row] += new - old
        return moved

    for choice in sorted(choices, key=lambda choice: choice.margin) * 2:
        costs = {
            option: option.cost + sum(totals.cost(*total) for total in shifted(choice, option).items())
            for option in choice.options
        }
        ranked = sorted(costs, key=costs.__getitem__)
        for row, points in shifted(choice, ranked[0]).items():
            sums[row] = points
        choice.options, choice.margin = ranked, costs[ranked[1]] - costs[ranked[0]]

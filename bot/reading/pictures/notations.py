"""What the cells of a square may hold, and which of those values can face each other."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TypeAlias

import numpy as np

from bot.sources.pictures.loading import Pixels
from bot.sources.pictures.recogniser import Seen, as_figures

Values: TypeAlias = dict[str, tuple[str, ...]]

NUMBER = re.compile(r"(\d{1,4})(½|\.5|\.0)?|½|1/2|\.5")
_SIDE = r"(1/2|\d{1,3}(?:½|\.5)?|½|[-+])"
SCORE = re.compile(f"{_SIDE}[-:]{_SIDE}")
_GAMES = {"1": "0", "½": "½", "0": "1", "+": "-", "-": "+"}
_WORTH = {"1": 1, "½": 0.5, "0": 0, "+": 1, "-": 0, "W": 1, "D": 0.5, "L": 0}
_POINTS_SYSTEMS = (3, 1, 0), (2, 1, 0), (1, 0.5, 0), (2, 1, 1)


def number(text: str) -> float | None:
    if not (match := NUMBER.fullmatch(text)):
        return None
    return int(match[1]) + 0.5 * (match[2] in ("½", ".5")) if match[1] else 0.5


def written(value: float) -> str:
    return f"{value:.0f}" if value == int(value) else f"{int(value) or ''}½"


def spellings(value: float) -> tuple[str, ...]:
    whole = int(value)
    if value == whole:
        return f"{whole}", f"{whole}.0"
    return (f"{whole}½", f"{whole}.5", f"{whole}1/2") if whole else ("½", "0.5", "1/2", ".5")


@dataclass(frozen=True, eq=False)
class Notation:
    """`values` maps each value's text to its spellings. Without `facing`, any value may face any other.

    Each of `systems` gives the points that a cell's value brings to its row and to its column.
    """

    values: Values
    facing: Sequence[tuple[str, str]] | None
    systems: Sequence[Callable[[str], tuple[float, float]]]
    surprise: float  # the nats in a pair of cells: a notation that allows more proves less

    @cached_property
    def texts(self) -> list[str]:
        return list(self.values)

    @cached_property
    def pairs(self) -> Pixels:
        places = {text: at for at, text in enumerate(self.texts)}
        return np.array([(places[own], places[other]) for own, other in self.facing or ()])

    @cached_property
    def _spellings(self) -> tuple[tuple[str, ...], Pixels]:
        groups = [dict.fromkeys(map(as_figures, group)) for group in self.values.values()]
        starts = np.cumsum([0, *map(len, groups)])[:-1]
        return tuple(text for group in groups for text in group), starts

    def costs(self, seen: Seen) -> Pixels:
        """How badly each value fits."""
        texts, starts = self._spellings
        each = seen.costs(texts)
        costs: Pixels = (
            np.minimum.reduceat(each, starts) if seen.is_blot else -np.logaddexp.reduceat(-each, starts)
        )
        if seen.is_blot and "" in self.values:  # something is there
            costs[self.texts.index("")] += 0.5
        return costs

    def value_of(self, figures: str) -> str | None:
        return self._by_spelling.get(figures)

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        return {as_figures(spelling): text for text, group in self.values.items() for spelling in group}


_BLANK: Values = {"": ("", ".", "-", "x")}


def notations(figures: Sequence[str]) -> Iterator[Notation]:
    """Those worth trying on cells that seem to say this."""
    numbers = [value for value in map(number, figures) if value is not None]
    scores = [(match[1], match[2]) for match in map(SCORE.fullmatch, figures) if match]
    if len(scores) > len(numbers):
        yield from _scores(scores, ":" if sum(":" in text for text in figures) > len(scores) / 2 else "-")
        return
    yield _games(1)
    yield Notation(
        {"": ("", "-")} | {x: (x,) for x in "WDL"},
        [("W", "L"), ("L", "W"), ("D", "D"), ("", "")],
        _by_share(_WORTH.get),
        1.2,
    )
    for count in (2, 3, 4):
        if sum(len(text) == count for text in figures) > len(figures) / 4:
            yield _games(count)
    if numbers:
        yield from _numbers(numbers)


def _own(points: Callable[[str], float]) -> Callable[[str], tuple[float, float]]:
    return lambda text: (points(text), 0)


def _games(count: int) -> Notation:
    """Each game of the pair has its sign. A second game may be still to come."""
    runs = [
        run
        for length in {count, count - 1} - {0}
        for run in product(_GAMES if count < 3 else "1½0", repeat=length)
    ]
    values: Values = {" ".join(run): ("".join(run), "".join(run).replace("½", "=")) for run in runs}
    values["½"] = (*spellings(0.5), "=")
    facing = [(" ".join(run), " ".join(_GAMES[game] for game in run)) for run in runs]
    if count == 2:
        facing += [(own, other[::-1]) for own, other in facing if other != other[::-1]]
    points = _own(lambda text: sum(_WORTH.get(game, 0) for game in text.split()))
    return Notation(_BLANK | values, [*facing, ("", "")], [points], 1.1 * count)


def _numbers(seen: Sequence[float]) -> Iterator[Notation]:
    def of(amounts: Iterable[float]) -> Values:
        return _BLANK | {written(amount): spellings(amount) for amount in amounts}

    systems = [_own(lambda text: number(text) or 0)]
    # Every pair played as many games, or shared as many points.
    for total in range(2, 9):
        if total / 2 <= np.percentile(seen, 85) <= total:
            shares = [half / 2 for half in range(2 * total + 1)]
            facing = [(written(share), written(total - share)) for share in shares]
            yield Notation(of(shares), [*facing, ("", "")], systems, np.log(len(shares)))
    yield Notation(of((0, 1, 3)), [("3", "0"), ("0", "3"), ("1", "1"), ("", "")], systems, 1.2)
    halves = [whole + 0.5 for whole in range(30)] * any(value % 1 for value in seen)
    surprise = 2 * np.log(max(7, len(set(seen))))
    one_half = [_shared_point] * (max(seen) <= 1)
    yield Notation(of(sorted({*range(100), *halves, *seen})), None, [*systems, *one_half], surprise)


def _shared_point(text: str) -> tuple[float, float]:
    """Where only one triangle is filled in, what a row did not win went to the column."""
    return (0, 0) if (value := number(text)) is None else (value, 1 - value)


def score_values(seen: Iterable[tuple[str, str]], dash: str, in_text: bool = False) -> Values:
    """The usual scores, and those that were seen, either way round. In text, a stop may follow."""
    usual = [(str(a), str(b)) for a, b in product(range(12), repeat=2)] + [("½", "½"), ("+", "-"), ("-", "-")]
    found = [
        tuple(side if (value := number(side)) is None else written(value) for side in pair) for pair in seen
    ]
    values: Values = {}
    for a, b in (pair for one, other in (*usual, *found) for pair in ((one, other), (other, one))):
        ways = [(a.replace("½", half), b.replace("½", half)) for half in ("½", "1/2", ".5")]
        ways += [("0.5", "0.5")] * (a == b == "½")
        texts = (f"{x}{sign}{y}{stop}" for x, y in ways for sign in ":-" for stop in ("", ".")[: 1 + in_text])
        values[f"{a}{':' if '-' in (a, b) else dash}{b}"] = tuple(dict.fromkeys(texts))
    return values


def _scores(seen: Sequence[tuple[str, str]], dash: str) -> Iterator[Notation]:
    values = score_values(seen, dash)
    sides = {text: (match[1], match[2]) for text in values if (match := SCORE.fullmatch(text))}
    texts = {pair: text for text, pair in sides.items()}

    def share(text: str) -> float | None:
        own, other = (number(side) or side == "+" for side in sides.get(text, "--"))
        return (
            None if sides.get(text, ("-", "-")) == ("-", "-") else 0.5 if own == other else float(own > other)
        )

    facing = [(text, texts[b, a]) for text, (a, b) in sides.items()]
    yield Notation(_BLANK | values, [*facing, ("", "")], _by_share(share), 3)
    yield Notation(_BLANK | values, None, _by_share(share, both=True), 6)


def _by_share(
    share: Callable[[str], float | None], both: bool = False
) -> list[Callable[[str], tuple[float, float]]]:
    def system(win: float, draw: float, loss: float) -> Callable[[str], tuple[float, float]]:
        points = {1: (win, loss * both), 0.5: (draw, draw * both), 0: (loss, win * both), None: (0, 0)}
        return lambda text: points[share(text)]

    return [system(*points) for points in _POINTS_SYSTEMS]

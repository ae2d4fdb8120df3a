"""Which of the names in a list are the same player's, though each was recognised a little differently."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from rapidfuzz import fuzz

from bot.language.names import fold
from bot.sources.pictures.columns import Cell
from bot.sources.pictures.spelling import spelt

# In nats: how much worse than its own reading another's may fit a name.
_SAME, _DOUBTFUL = 7.0, 3.0
_SPELT = 2  # of each player's names
_ALIKE = 75  # of 100


class Namesakes:
    def __init__(self, cells: Sequence[Cell]) -> None:
        texts = tuple(dict.fromkeys(cell.text for cell in cells))
        costs = np.array([cell.seen.spelling_costs(texts) for cell in cells])
        costs -= costs.min(axis=1, keepdims=True)
        # Take the fewest spellings that explain all the names, each time the one that helps most.
        chosen, paid = [], np.full(len(cells), 60.0)
        while (gains := np.maximum(paid[:, None] - costs, 0).sum(axis=0)).max() > _SAME:
            chosen.append(int(gains.argmax()))
            paid = np.minimum(paid, costs[:, chosen[-1]])
        groups = defaultdict(list)
        for cell, own in zip(cells, costs[:, chosen], strict=True):
            groups[chosen[own.argmin()]].append(cell)
        clearest = {at: sorted(own, key=lambda cell: cell.seen.unease)[:_SPELT] for at, own in groups.items()}
        spellings = iter(spelt([cell for own in clearest.values() for cell in own]))
        names = {at: _agreed([next(spellings) for _ in own], groups[at]) for at, own in clearest.items()}
        self._names = {texts[at]: name for at, name in names.items()}
        self._options = {cell: [names[at]] for at, own in groups.items() for cell in own}
        counts = Counter(options[0] for options in self._options.values())
        is_titled = 2 * sum(name[:1].isupper() for name in counts) > len(counts)
        for cell, own in zip(cells, costs, strict=True):
            name, options = self._options[cell][0], self._options[cell]
            # One who plays once, or whose name has lost its capital, may be another player misread.
            is_odd = counts[name] == 1 or (is_titled and not name[:1].isupper())
            for at, other in names.items():
                is_as_likely = own[at] < own[chosen].min() + _DOUBTFUL
                is_stray = _is_part(name, other) or (is_odd and _is_like(name, other, counts[other] > 1))
                if other not in options and (is_as_likely or is_stray):
                    options.append(other)

    def options(self, cell: Cell) -> list[str]:
        """Who it may be: one player, unless that must be asked."""
        return self._options[cell]

    def named_in(self, cell: Cell) -> list[str]:
        """The players whom this other text seems to name."""
        return [
            name
            for text, name in self._names.items()
            if len(cell.text) > 0.7 * len(text) > 1 and fuzz.partial_ratio(text, cell.text) > 85
        ]


def _is_part(name: str, other: str) -> bool:
    """Whether it is the other with a word missing."""
    return {fold(word) for word in name.split()} < {fold(word) for word in other.split()}


def _is_like(name: str, other: str, is_regular: bool) -> bool:
    """Whether it is a piece of the other, or nearly the name of a player who is there often."""
    own, theirs = fold(name), fold(other)
    is_piece = len(own) < len(theirs) and fuzz.partial_ratio(own, theirs) > _ALIKE + 10
    return is_piece or (is_regular and (fuzz.ratio(own, theirs) > _ALIKE or _is_part(other, name)))


def _agreed(spellings: Sequence[str], cells: Sequence[Cell]) -> str:
    costs = sum(cell.seen.spelling_costs(tuple(spellings)) for cell in cells)
    return spellings[int(np.argmin(costs))]

"""The equations of a large linked group in floating point.

Both methods only add, multiply and divide positive numbers, so the smallest rating is as
accurate, relatively, as the largest. Places depend on that.
"""

from itertools import chain

import numpy as np
from numpy.typing import NDArray

from rating.wins import Beaten

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

_SWEEPS_PER_CHECK = 16
_DAMPING = 0.125  # stops the flow from circling for ever in a cycle
_SMALLEST_TRUSTED = 1e-250
_BLOCK = 64
_STEP_COST = 3000  # eliminating even one player takes as long as sweeping this many cells


def approximate_balance(beaten: Beaten, within: float) -> list[int]:
    """Positive whole numbers proportional to the ratings, which may span any range."""
    size = len(beaten)
    winners = np.repeat(np.arange(size), [len(row) for row in beaten])
    losers = np.fromiter(chain.from_iterable(beaten), np.intp, len(winners))
    wins = np.fromiter(chain.from_iterable(row.values() for row in beaten), np.float64, len(winners))
    settled = _iterate(size, winners, losers, wins, within)
    if settled is None:
        order = _breadth_first(beaten)
        position = np.argsort(order)
        flow = np.zeros((size, size))
        flow[position[losers], position[winners]] = wins
        mantissas, exponents = (part[position] for part in _eliminate(flow))
    else:
        mantissas, exponents = np.frexp(settled)
    whole = np.ldexp(mantissas, 53).astype(np.int64).tolist()
    shifts = (exponents - exponents.min()).tolist()
    return [value << shift for value, shift in zip(whole, shifts, strict=True)]


def _iterate(size: int, winners: Indices, losers: Indices, wins: Floats, within: float) -> Floats | None:
    """Let rating flow until it settles, for no longer than elimination would take.

    Weakly linked parts look settled long before they are. Two different starts expose that,
    because they agree only at the solution.
    """
    losses = np.bincount(losers, wins, size)
    weights = wins / losses[winners] * (1 - _DAMPING)
    starts = np.searchsorted(winners, np.arange(size))
    # Losses × rating is what flows, so each start gives every player a like amount of that.
    runs = [1 / losses, np.random.default_rng(0).uniform(0.1, 1, size) / losses]
    affordable_sweeps = min(4000, (size**3 // 200 + _STEP_COST * size) // len(wins))
    for _ in range(affordable_sweeps // _SWEEPS_PER_CHECK):
        before = runs[0].copy()
        for ratings in runs:
            for _ in range(_SWEEPS_PER_CHECK):
                received = np.add.reduceat(weights * ratings[losers], starts)
                ratings *= _DAMPING
                ratings += received
            ratings /= ratings.sum()
        first, second = runs
        spread = np.maximum(np.abs(first - second), np.abs(first - before))
        if first.min() > _SMALLEST_TRUSTED and np.all(spread <= within * first):
            return first
    return None


def _breadth_first(beaten: Beaten) -> list[int]:
    """An order in which everybody lost to somebody earlier, so that no pivot can underflow."""
    order, seen = [0], {0}
    for player in order:
        fresh = beaten[player].keys() - seen
        order += fresh
        seen |= fresh
    return order


def _eliminate(flow: Floats) -> tuple[Floats, NDArray[np.int32]]:
    """The elimination of Grassmann, Taksar and Heyman (1985), in blocks, last player first.

    `flow[i, j]` is the rate from loser i to winner j. Returns mantissas and binary exponents.
    """
    size = len(flow)
    outflow = np.ones(size)
    for end in range(size, 1, -_BLOCK):
        start = max(1, end - _BLOCK)
        for player in range(end - 1, start - 1, -1):
            gone = slice(player + 1, end)
            flow[player, :player] += flow[player, gone] @ flow[gone, :player]
            flow[:player, player] += flow[:player, gone] @ flow[gone, player]
            outflow[player] = flow[player, :player].sum()
            flow[player, :player] /= outflow[player]
        feeders = np.flatnonzero(flow[:start, start:end].any(axis=1))
        if len(feeders):
            rows = slice(feeders[0], start)
            flow[rows, :start] += flow[rows, start:end] @ flow[start:end, :start]

    mantissas, exponents = np.full(size, 0.5), np.zeros(size, np.int32)
    for player in range(1, size):
        terms, powers = np.frexp(flow[:player, player] * mantissas[:player])
        powers += exponents[:player]
        if not terms.any():  # every inflow underflowed: the rating is too small to matter
            exponents[player] = exponents[:player].min() - 1074
            continue
        largest = powers[terms > 0].max()
        mantissas[player], shift = np.frexp(np.ldexp(terms, powers - largest).sum() / outflow[player])
        exponents[player] = largest + shift
    return mantissas, exponents

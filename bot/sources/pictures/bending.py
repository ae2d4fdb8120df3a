"""Flattening a sheet that was not flat: its rows curve, and each a little differently from the next."""

import cv2
import numpy as np

from bot.sources.pictures.alphabet import CAPITAL
from bot.sources.pictures.loading import Pixels

# The powers of the position along and across the rows, whose sum gives how far a point has sunk.
_TERMS = (2, 0), (1, 0), (3, 0), (2, 1), (1, 1), (4, 0)
_WORTH_IT = 1.25  # times as many words in line
_GRID = 128
_FEWEST_WORDS = 20


def flattened(pictures: tuple[Pixels, ...], middles: Pixels) -> list[Pixels] | None:
    """The pictures with these middles of words brought into straight rows. None if they are so already."""
    if len(middles) < _FEWEST_WORDS:
        return None
    centre, reach = np.median(middles, axis=0), np.maximum(2 * middles.std(axis=0), CAPITAL)

    def terms(x: Pixels, y: Pixels) -> list[Pixels]:
        along, across = (
            np.clip((at - c) / r, -1.2, 1.2) for at, c, r in zip((x, y), centre, reach, strict=True)
        )
        # Each power is taken apart from the lower ones, so that they can be sought one at a time.
        return [np.polynomial.Legendre.basis(a)(along) * across**b for a, b in _TERMS]

    shapes = np.array(terms(*middles.T))

    def alignment(weights: Pixels) -> float:
        rows = (middles[:, 1] - weights @ shapes) * 2
        counts = np.convolve(np.bincount((rows - rows.min()).astype(int)), (1, 2, 3, 4, 5, 4, 3, 2, 1))
        return float(counts @ counts)

    weights = np.zeros(len(_TERMS))
    flat = alignment(weights)
    for step in (2, 1, 0.5, 0.25):
        for term in np.eye(len(_TERMS)):
            weights = max(
                (weights + term * step * count for count in sorted(range(-8, 9), key=abs)), key=alignment
            )
    if alignment(weights) < _WORTH_IT * flat:
        return None
    height, width = pictures[0].shape
    # The bend is smooth, so it is worked out on a coarse grid, which spares memory.
    x, y = np.linspace(0, width, _GRID)[None], np.linspace(0, height, _GRID)[:, None]
    sunk = np.zeros((_GRID, _GRID), np.float32)
    for weight, shape in zip(weights, terms(x, y), strict=True):
        sunk += weight * shape
    across, down = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    down += cv2.resize(sunk, (width, height))
    return [
        cv2.remap(one, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE) for one in pictures
    ]

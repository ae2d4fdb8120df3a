"""Undoing tilt and perspective: the view in which ink falls into the sharpest rows and columns."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from bot.sources.pictures.alphabet import CAPITAL
from bot.sources.pictures.ink import block, blots, ground_of, marked, strokes
from bot.sources.pictures.loading import Pixels

_SURVEYED_PIXELS = 1_500_000
_MOST_PIXELS = 5_000_000
_POINTS = 9000
_FEWEST_LETTERS = 8
_USUAL_SIZE = 15


@dataclass(frozen=True)
class View:
    """A way to look at a picture. `move` takes its pixels to a frame in which capitals are `CAPITAL` high."""

    grey: Pixels
    move: Pixels
    text: Pixels  # points of the picture that have letters

    def turned(self, quarters: int) -> "View":
        turn = np.linalg.matrix_power(np.array([[0, -1, 0], [1, 0, 0], [0, 0, 1]]), quarters)
        return View(self.grey, turn @ self.move, self.text)

    def zoomed(self, scale: float) -> "View":
        return View(self.grey, np.diag([scale, scale, 1]) @ self.move, self.text)

    @property
    def zoom(self) -> float:
        middle = self.text.mean(axis=0)
        start, end = _moved(np.array([middle, middle + 1]), self.move)
        return float(np.linalg.norm(end - start) / 2**0.5)

    def rendered(self) -> tuple[Pixels, Pixels]:
        """The part that has text, and a mask of what in it lies within the picture."""
        points = _moved(self.text, self.move)
        corner = np.floor(points.min(axis=0) - 3 * CAPITAL)
        size = points.max(axis=0) + 3 * CAPITAL - corner
        shrink = min(1, (_MOST_PIXELS / size.prod()) ** 0.5)
        move = np.diag([shrink, shrink, 1]) @ _shift(*-corner) @ self.move
        frame, zoom = (size * shrink).astype(int).tolist(), self.zoom * shrink
        grey = cv2.GaussianBlur(self.grey, (0, 0), 0.4 / zoom) if zoom < 0.8 else self.grey
        return (
            cv2.warpPerspective(grey, move, frame, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE),
            cv2.warpPerspective(np.ones_like(grey), move, frame, flags=cv2.INTER_NEAREST),
        )


def straight_view(grey: Pixels) -> View | None:
    """Level rows and plumb columns, though perhaps sideways. None if there is nothing like text."""
    scale = min(1, (_SURVEYED_PIXELS / grey.size) ** 0.5)
    if min(grey.shape) * scale < _USUAL_SIZE:
        return None
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    ink = cv2.max(*strokes(small, ground_of(small, _USUAL_SIZE), _USUAL_SIZE))
    mask = marked(ink, _USUAL_SIZE) & (ink > 0.25 * np.percentile(ink[::2, ::2], 99.9))
    letters, size = _letters(mask)
    if len(letters) < _FEWEST_LETTERS:
        return None
    centres = letters[:, :2] + letters[:, 2:4] / 2
    near = np.zeros_like(mask)
    near[tuple(centres.astype(int).T[::-1])] = 1
    random = np.random.default_rng(0)
    points = random.permutation(np.argwhere(mask & cv2.dilate(near, block(4 * size, 4 * size)))[:, ::-1])[
        :_POINTS
    ]
    middle = points.mean(axis=0).round()
    # Without the jitter, the pixels' own rows would be the sharpest.
    move = _squaring(points - middle + random.uniform(-0.5, 0.5, points.shape), size)
    text = np.vstack([letters[:, :2], letters[:, :2] + letters[:, 2:4]])
    depth = (text - middle) @ move[2, :2] + move[2, 2]
    view = View(grey, move @ _shift(*-middle) @ np.diag([scale, scale, 1]), text[depth > 0.5] / scale)
    return view.zoomed(CAPITAL / size)


def _letters(mask: Pixels) -> tuple[Pixels, float]:
    """The blots that may be letters or words, and roughly the height of a capital."""
    found = blots(mask)
    short, long = found[:, 2:4].min(axis=1), found[:, 2:4].max(axis=1)
    is_letter = (short >= 3) & (long >= 4) & (short < 90) & (long < 12 * short)
    if not is_letter.any():
        return found[:0], 0
    # A long blot is a word, unless it is solid: then it is a stem whose hairlines were lost.
    sizes = np.where(found[:, 4] > 0.72 * short * long, long, np.minimum(long, 1.4 * short))
    size = float(
        np.percentile(sizes[is_letter], 55, weights=np.minimum(long, 20)[is_letter], method="inverted_cdf")
    )
    return found[is_letter & (sizes > 0.5 * size) & (sizes < 3 * size)], max(size, 5)


def sharpness(positions: Pixels, size: float) -> float:
    """How much the count of points changes from one position to the next."""
    bins = (positions - positions.min()) * (10 / size)
    counts = np.convolve(np.bincount(bins.astype(np.intp)), (1, 2, 1, -1, -2, -1))
    return float(counts @ counts)


def _squaring(points: Pixels, size: float) -> Pixels:
    def turn(degrees: float) -> Pixels:
        return np.vstack([cv2.getRotationMatrix2D((0, 0), degrees, 1), (0, 0, 1)])

    def squareness(degrees: float) -> float:
        return sum(sharpness(along, 2 * size) for along in turn(degrees)[:2, :2] @ points[:3000].T)

    rough = turn(max(np.arange(-45.0, 45.0), key=squareness))
    x, y = _moved(points, rough).T
    (slope, fan), (lean, taper) = _family(x, y, size), _family(y, x, size)
    move: Pixels = np.linalg.inv(np.array([[1, lean, 0], [slope, 1, 0], [-fan, -taper, 1]])) @ rough
    return move


def _family(along: Pixels, across: Pixels, size: float) -> tuple[float, float]:
    """The slope of the middle one of the lines that the points lie on, and how they fan out."""
    length, breadth = (max(2 * float(axis.std()), size) for axis in (along, across))

    def measure(slope: float, fan: float, blur: float) -> float:
        step = 2 if blur > 1 else 1
        depth = np.maximum(1 + fan * along[::step], 0.3)
        # Squeezing one end sharpens anything a little, so a fan has to earn its place.
        return sharpness((across[::step] - slope * along[::step]) / depth, blur * size) * (
            1 - abs(fan) * length
        )

    steps = np.array([0.02, min(0.025 / breadth, 0.06 / length)])
    best = _peak(lambda at: measure(at[0], at[1], 2.5), np.zeros(2), steps, 5)
    for _ in range(4):
        steps /= 2
        best = _peak(lambda at: measure(at[0], at[1], 1), best, steps, 2)
    # The simplest account that is nearly as good.
    plain = _peak(lambda at: measure(at[0], 0, 1), best * (1, 0), steps * (1, 0), 4)
    enough = 0.92 * measure(best[0], best[1], 1)
    return next((a, b) for a, b in ((0, 0), plain, best) if measure(a, b, 1) >= enough)


def _peak(measure: Callable[[Pixels], float], start: Pixels, steps: Pixels, reach: int) -> Pixels:
    offsets = product(*(range(-reach, reach + 1) if step else [0] for step in steps))
    peak: Pixels = max((start + steps * offset for offset in offsets), key=measure)
    return peak


def _shift(x: float, y: float) -> Pixels:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def _moved(points: Pixels, move: Pixels) -> Pixels:
    return cv2.perspectiveTransform(points[None].astype(float), move).reshape(-1, 2)

"""A picture made straight, as words on lines, any stretch of which can be cut out and recognised."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from bot.problems import Problem
from bot.sources.pictures.alphabet import CAPITAL, HEIGHT, MARGIN, STRETCH
from bot.sources.pictures.bending import flattened
from bot.sources.pictures.ink import block, blots, ink_of
from bot.sources.pictures.loading import Pixels
from bot.sources.pictures.recogniser import Seen, recognise
from bot.sources.pictures.straightening import View

_SMALL_PRINT = 8.5  # pixels of the picture in a capital
_THICKEST_STROKE = 0.55 * CAPITAL
_SPECK = 3  # pixels
_FAINT = 32  # of 255
_MOST_WORDS, _MOST_READ = 5000, 2500  # which bound the time that a picture takes


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2


def around(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@dataclass(eq=False)
class Line:
    y: float  # the middle of its capitals
    words: list[Box]


class Patch(NamedTuple):
    """Text to be recognised, and the middle of its line."""

    box: Box
    y: float


class Scan:
    def __init__(self, grey: Pixels, inside: Pixels, zoom: float) -> None:
        """`inside` marks what lies within the picture, and `zoom` is how much that was enlarged."""
        self.grey, self._inside, self.zoom = grey, inside, zoom
        self.ink = ink_of(grey, CAPITAL)
        self._seen: dict[Patch, Seen] = {}

    @classmethod
    def of(cls, view: View) -> "Scan":
        return cls(*view.rendered(), view.zoom)

    def flattened(self) -> "Scan":
        middles = [(word.x, word.y) for word in self.words if abs(word.height / self.size - 1) < 0.2]
        flat = flattened((self.grey, self._inside), np.array(middles))
        return Scan(flat[0], flat[1], self.zoom) if flat else self

    @cached_property
    def words(self) -> list[Box]:
        joined = cv2.morphologyEx(self.ink.letters * self._inside, cv2.MORPH_CLOSE, block(0.36 * CAPITAL, 1))
        boxes = [Box(x, y, x + w, y + h) for x, y, w, h, area in blots(joined).tolist() if area > _SPECK]
        if len(boxes) > _MOST_WORDS:
            raise Problem("picture_crowded")
        words = (word for box in boxes for word in _unstacked(box, joined))
        return [word for word in words if word.height < 1.35 * CAPITAL or word.width > 0.4 * CAPITAL]

    @cached_property
    def size(self) -> float:
        """The height of a capital."""
        heights = np.array([word.height for word in self.words if word.height > 0.5 * CAPITAL] or [CAPITAL])
        usual = np.percentile(np.repeat(heights, heights), 45)
        return float(heights[abs(heights - usual) <= 0.15 * usual + 1].mean())

    @cached_property
    def lines(self) -> list[Line]:
        """From the top down. The fullest lines take their words first."""
        middles, weights = self._middles()
        is_free, lines = np.ones(len(middles), bool), list[Line]()
        while is_free.any():
            counts = np.bincount(middles[is_free].astype(int), weights[is_free], len(self.grey))
            peak = np.convolve(counts, (1, 2, 3, 4, 3, 2, 1), "same").argmax() + 0.25
            near = np.flatnonzero(is_free & (abs(middles - peak) < 0.6 * self.size))
            is_free[near] = False
            line = Line(
                float(np.average(middles[near], weights=weights[near])), sorted(self.words[at] for at in near)
            )
            is_text = any(
                word.height > 0.6 * self.size and word.width > 0.25 * self.size for word in line.words
            )
            if is_text and not any(
                abs(known.y - line.y) < 0.7 * self.size and _spans(known, line) for known in lines
            ):
                lines.append(line)
        return sorted(lines, key=lambda line: line.y)

    def _middles(self) -> tuple[Pixels, Pixels]:
        """For each word, the middle of the phrase that it is in, and how well the word shows that."""
        reach, bars = int(0.6 * self.size), np.zeros_like(self.grey)
        for word in self.words:
            cv2.line(
                bars,
                (word.left - reach, int(word.y)),
                (word.right + reach, int(word.y)),
                1,
                int(0.3 * self.size),
            )
        labels = cv2.connectedComponents(bars)[1]
        phrase = np.array([labels[int(word.y), word.left] for word in self.words], int)
        weights = np.array([1 if abs(word.height / self.size - 1) < 0.2 else 0.15 for word in self.words])
        sums = np.bincount(phrase, weights * [word.y for word in self.words])
        return sums[phrase] / np.bincount(phrase, weights)[phrase], weights

    def strip(self, patch: Patch, zoom: float = 1, stretch: float = STRETCH) -> Pixels:
        """Its ink from 0 to 1, in the recogniser's shape times `zoom`."""
        box, size = patch.box, self.size
        y = box.y if abs(box.height / size - 1) < 0.15 else patch.y
        left, top = max(0, box.left - CAPITAL), max(0, min(box.top, int(y)) - 2 * CAPITAL)
        area = np.s_[top : max(box.bottom, int(y)) + 2 * CAPITAL, left : box.right + CAPITAL]
        own = np.s_[box.top : box.bottom, box.left : box.right]
        is_light = 2 * (self.ink.is_light[own] & self.ink.letters[own]).sum() > self.ink.letters[own].sum()
        hat = cv2.MORPH_TOPHAT if is_light else cv2.MORPH_BLACKHAT
        ink = cv2.morphologyEx(self.grey[area], hat, block(size + 1, size + 1)).astype(np.float32)
        kept = np.zeros_like(ink)
        x, row = box.left - left, box.top - top
        near = np.s_[max(0, row - 4) : row + box.height + 3, max(0, x - 3) : x + box.width + 3]
        kept[near] = np.minimum(
            ink[near], np.maximum(ink[near] - self.ink.rules[area][near], 0.1 * ink[near])
        )
        core = np.s_[max(0, row - 1) : row + box.height + 1, max(0, x - 1) : x + box.width + 1]
        kept[core] = ink[core]
        down = zoom * CAPITAL / size
        across = down * stretch
        move = np.array(
            [[across, 0, zoom * MARGIN - across * x], [0, down, zoom * HEIGHT / 2 - down * (y - top)]]
        )
        frame = round(box.width * across + 2 * zoom * MARGIN), round(zoom * HEIGHT)
        strip = cv2.warpAffine(kept / max(ink[core].max(), 1), move, frame, flags=cv2.INTER_CUBIC)
        return np.clip(strip, 0, 1)

    def read(self, patches: Sequence[Patch]) -> list[Seen]:
        new = [patch for patch in dict.fromkeys(patches) if patch not in self._seen]
        if len(self._seen) + len(new) > _MOST_READ:
            raise Problem("picture_crowded")
        strips = list(map(self.strip, new))
        for patch, strip, seen in zip(new, strips, recognise(strips), strict=True):
            self._seen[patch] = Seen(seen.chances, self._is_blot(strip))
        return [self._seen[patch] for patch in patches]

    @property
    def is_small_print(self) -> bool:
        return self.size / self.zoom < _SMALL_PRINT

    def _is_blot(self, strip: Pixels) -> bool:
        """A recogniser takes a round blot for a 0. No stroke is so thick, unless small print has blurred."""
        return (
            not self.is_small_print
            and cv2.erode(strip, block(_THICKEST_STROKE, _THICKEST_STROKE)).max() > 0.7
        )

    def has_ink(self, box: Box) -> bool:
        """Whether anything at all is there, however faint."""
        part = self.grey[max(0, box.top) : box.bottom, max(0, box.left) : box.right]
        return part.size > 0 and min(np.ptp(part, axis=0).max(), np.ptp(part, axis=1).max()) > _FAINT

    def letters_in(self, whole: Box, apart_from: Sequence[Box]) -> float:
        """About how many there are."""
        rest = self.ink.letters.copy()
        for box in apart_from:
            rest[max(0, box.top - 2) : box.bottom + 2, max(0, box.left - 2) : box.right + 2] = 0
        return float(rest[whole.top : whole.bottom, whole.left : whole.right].sum() / (0.3 * self.size**2))

    def reaches_edge(self, box: Box, across: float = 0, down: float = 0) -> bool:
        """Whether the picture ends within this many pixels of the box. Left and up are negative."""
        x, y = box.x + np.sign(across) * box.width / 2 + across, box.y + np.sign(down) * box.height / 2 + down
        height, width = self._inside.shape
        return not self._inside[int(np.clip(y, 0, height - 1)), int(np.clip(x, 0, width - 1))]

    def is_cut_through(self, box: Box, down: float) -> bool:
        """Whether the picture's edge runs through text, this far below the box or, if negative, above it."""
        start = box.bottom + 3 if down > 0 else max(0, box.top - 3 + round(down))
        area = np.s_[start : start + abs(round(down)), box.left : box.right]
        rim = cv2.subtract(self._inside, cv2.erode(self._inside, block(1, 5)))
        # Beyond the edge its pixels are repeated, which makes a cut stroke look like a rule.
        inked = (self.ink.letters[area] > 0) | (self.ink.uprights[area] > _FAINT)
        return bool(np.count_nonzero(rim[area] * inked) > CAPITAL)

    def crop(self, box: Box) -> str:
        """A PNG of the box and a little around it, for a person to look at, in Base64."""
        left, top = max(0, box.left - CAPITAL), max(0, box.top - CAPITAL // 2)
        part = self.grey[top : box.bottom + CAPITAL // 2, left : box.right + CAPITAL]
        zoom = min(5, 900 / part.shape[1])
        larger = cv2.resize(part, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
        # Telegram takes no picture that is over 20 times as wide as it is high.
        padded = np.pad(
            larger, ((max(0, larger.shape[1] // 12 - len(larger) // 2),) * 2, (0, 0)), constant_values=255
        )
        return b64encode(cv2.imencode(".png", padded)[1].tobytes()).decode()


def _spans(line: Line, other: Line) -> bool:
    return line.words[0].left <= other.words[0].left and other.words[-1].right <= line.words[-1].right


def _unstacked(box: Box, mask: Pixels) -> Iterator[Box]:
    """A tail may touch the line below, and then the words part where they are thinnest."""
    if box.height < 1.9 * CAPITAL:
        yield box
        return
    ink = mask[box.top : box.bottom, box.left : box.right]
    counts, least = ink.sum(axis=1), int(0.7 * CAPITAL)
    waist = least + int(counts[least:-least].argmin())
    if counts[waist] > 0.3 * counts.max() or box.height > 12 * CAPITAL:
        yield from [box] * (box.height < 2.4 * CAPITAL)
        return
    for top, bottom in ((0, waist), (waist + 1, box.height)):
        x, y, width, height = cv2.boundingRect(ink[top:bottom])
        yield from _unstacked(
            Box(box.left + x, box.top + top + y, box.left + x + width, box.top + top + y + height), mask
        )

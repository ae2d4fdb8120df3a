"""Telling the strokes of letters from the paper, from coloured cells, from shadows and from rules.

`size` is the height of a capital.
"""

from typing import NamedTuple

import cv2
import numpy as np

from bot.sources.pictures.loading import Pixels

cv2.setNumThreads(1)

_ADVANTAGE = np.float32(3)
_MOST_BLOTS = 3000
_FAINTEST = 20  # of 255
_SHARE_OF_STRONGEST = 0.42  # of the ink nearby, which leaves out JPEG's ripples


def block(width: float, height: float) -> Pixels:
    """A rectangle for morphology. Its sides are odd, so that it shifts nothing."""
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def ground_of(grey: Pixels, size: float) -> Pixels:
    """The picture without its text."""
    small = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.medianBlur(small, int(1.1 * size) | 1), grey.shape[::-1])


def strokes(grey: Pixels, ground: Pixels, size: float) -> tuple[Pixels, Pixels]:
    """How much darker, and how much lighter, each thin thing is than its ground."""
    square = block(size, size)
    # The median alone would take a filled cell's corners for ink, and a hat alone the gaps between letters.
    return (
        cv2.min(cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, square), cv2.subtract(ground, grey)),
        cv2.min(cv2.morphologyEx(grey, cv2.MORPH_TOPHAT, square), cv2.subtract(grey, ground)),
    )


def marked(ink: Pixels, size: float) -> Pixels:
    """1 where ink stands out."""
    nearby = cv2.convertScaleAbs(cv2.dilate(ink, block(size, size)), alpha=_SHARE_OF_STRONGEST)
    return ((ink > nearby) & (ink > _FAINTEST)).view(np.uint8)


def blots(mask: Pixels) -> Pixels:
    """The left, top, width, height and area of each connected piece."""
    return cv2.connectedComponentsWithStats(mask)[2][1:]


class Ink(NamedTuple):
    """Where a straight picture has letters, where they are light on dark, and the ink of its rules."""

    letters: Pixels
    is_light: Pixels
    rules: Pixels
    uprights: Pixels


def ink_of(grey: Pixels, size: float) -> Ink:
    sides, rules, uprights = [], [], []
    ground = ground_of(grey, size)
    for ink in strokes(grey, ground, size):
        upright, level = (
            _rules(ink, 0.45 * size, 2.1 * size, False),
            _rules(ink, 0.45 * size, 3.5 * size, True),
        )
        rules.append(cv2.dilate(cv2.max(upright, level), block(3, 3)))
        uprights.append(upright)
        sides.append(cv2.subtract(ink, cv2.convertScaleAbs(rules[-1], alpha=1.6)))
    window = int(1.6 * size), int(1.6 * size)
    dark, light = (cv2.blur(cv2.multiply(ink, ink, dtype=cv2.CV_16U), window) for ink in sides)
    # The paper between a letter and a dark cell looks like light ink, so the usual kind has the advantage.
    is_mostly_light = light.mean() > dark.mean()
    is_light = light > dark / _ADVANTAGE if is_mostly_light else light / _ADVANTAGE > dark
    ink, any_rule = np.where(is_light, sides[1], sides[0]), cv2.max(*rules)
    steps = cv2.morphologyEx(ground, cv2.MORPH_GRADIENT, block(5, 5))
    letters = _without_scraps(marked(ink, size), ink, cv2.max(any_rule, steps // 2), size)
    unusual = letters & (is_light != is_mostly_light)
    letters ^= _open_ground(unusual, 255 - grey if is_mostly_light else grey, ink)
    return Ink(letters, is_light, any_rule, cv2.max(*uprights))


def _open_ground(mask: Pixels, brightness: Pixels, ink: Pixels) -> Pixels:
    """The bright blots that run on into ground as bright. A letter has darker ground all round it."""
    _, labels, found, _ = cv2.connectedComponentsWithStats(mask)
    ground = np.zeros_like(mask)
    for label, (x, y, width, height, _) in enumerate(found[1:_MOST_BLOTS].tolist(), 1):
        area = np.s_[max(0, y - 4) : y + height + 4, max(0, x - 4) : x + width + 4]
        own: Pixels = labels[area] == label
        ring = (
            cv2.subtract(cv2.dilate(own.view(np.uint8), block(7, 7)), cv2.dilate(mask[area], block(3, 3))) > 0
        )
        as_bright = brightness[area][own].mean() - 0.25 * ink[area][own].mean()
        ground[area] |= own & ((brightness[area][ring] > as_bright).sum() > 0.12 * ring.sum())
    return ground


def _without_scraps(mask: Pixels, ink: Pixels, borders: Pixels, size: float) -> Pixels:
    """Without the ripples and the bits of rules that are left along the borders of cells."""
    count, labels, found, _ = cv2.connectedComponentsWithStats(mask)
    inked = np.flatnonzero(mask)
    own, levels = labels.ravel()[inked], ink.ravel()[inked]
    width, height, area = found[:, 2], found[:, 3], np.maximum(found[:, 4], 1)
    strength = np.bincount(own, levels, count) / area
    on_border = np.bincount(own, borders.ravel()[inked] > 0.15 * levels, count) / area
    is_shapely = (height > 0.6 * size) & (height < 1.5 * size) & (width > 0.3 * size)
    usual = np.median(strength[is_shapely]) if is_shapely.any() else 0
    is_scrap = (on_border > 0.6) & (~is_shapely | (strength < 0.4 * usual))
    is_scrap |= ~is_shapely & (strength < 0.25 * usual)
    mask.ravel()[inked[np.take(is_scrap, own.astype(int))]] = 0
    return mask


def _rules(ink: Pixels, thickness: float, length: float, is_level: bool) -> Pixels:
    """The ink of long thin lines, which may wander by a pixel."""
    along, across = block(length, 1), block(1, thickness + 2)
    wander = block(1, 3)
    if not is_level:
        along, across, wander = along.T, across.T, wander.T
    long = cv2.morphologyEx(cv2.dilate(ink, wander), cv2.MORPH_OPEN, along)
    return cv2.min(cv2.morphologyEx(long, cv2.MORPH_TOPHAT, across), ink)

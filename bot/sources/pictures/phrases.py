"""A line of running text as phrases, and a phrase as the words between its spaces."""

from itertools import pairwise

import numpy as np

from bot.sources.pictures.alphabet import CAPITAL, MARGIN, STRETCH, STRIDE
from bot.sources.pictures.columns import Cell, cells_of
from bot.sources.pictures.recogniser import Seen
from bot.sources.pictures.scan import Box, Line, Patch, Scan, around

_WIDEST_SPACE = 1.45  # capitals; that of a typewriter after a stop


def phrases(scan: Scan, line: Line) -> list[Cell]:
    """Wide gaps and rules part them."""
    boxes = line.words[:1]
    for word in line.words[1:]:
        gap = scan.ink.uprights[int(line.y), boxes[-1].right : word.left]
        if len(gap) > _WIDEST_SPACE * scan.size or (gap > 10).any():
            boxes.append(word)
        else:
            boxes[-1] = around([boxes[-1], word])
    return [cell for cell in cells_of(scan, [Patch(box, line.y) for box in boxes]) if cell.text]


def words(phrase: Cell) -> list[Cell]:
    frames = _breaks(phrase.seen)
    if not phrase.patch or not frames:
        return [phrase]
    scan, (box, y) = phrase.scan, phrase.patch
    inked = scan.ink.letters[box.top : box.bottom, box.left : box.right]
    gaps = np.flatnonzero(np.diff(inked.any(axis=0))).reshape(-1)
    gaps = gaps[: len(gaps) // 2 * 2].reshape(-1, 2)
    cuts = [
        _nearest_gap(gaps, (STRIDE * (frame + 0.5) - MARGIN) * scan.size / CAPITAL / STRETCH)
        for frame in frames
    ]
    found = []
    for (start, left), (end, right) in pairwise(zip([0, *frames, None], [0, *cuts, box.width], strict=True)):
        seen = Seen(phrase.seen.chances[start + 1 if start else 0 : end])
        rows, columns = np.nonzero(inked[:, left:right])
        if seen.text and len(rows):
            x = box.left + left
            own = Box(
                x + columns.min(), box.top + rows.min(), x + columns.max() + 1, box.top + rows.max() + 1
            )
            found.append(Cell(scan, own, Patch(own, y), seen))
    return found or [phrase]


def _breaks(seen: Seen) -> list[int]:
    """The frames of spaces. A dash with a space on one side has one on the other too."""
    letters = [(0, "^"), *seen.letters, (0, "$")]
    frames = {frame for frame, letter in letters if letter == " "}
    for (start, before), (frame, letter), (end, after) in zip(
        letters, letters[1:], letters[2:], strict=False
    ):
        if letter == "-" and before == " " and after.isalpha() and end > frame + 1:
            frames.add((frame + end + 1) // 2)
        elif letter == "-" and after == " " and before.isalpha() and frame > start + 1:
            frames.add((start + frame) // 2)
    return sorted(frames)


def _nearest_gap(gaps: np.ndarray, x: float) -> int:
    """The middle of the widest gap that is close to this place."""
    worth = gaps[:, 1] - gaps[:, 0] - np.maximum(0, np.maximum(gaps[:, 0] - x, x - gaps[:, 1]))
    return int(gaps[worth.argmax()].mean()) + 1 if len(gaps) and worth.max() > -2 else max(0, int(x))

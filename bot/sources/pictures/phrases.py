"""A line of running text as phrases, and a phrase as the words between its spaces."""

import re
from collections import Counter
from itertools import dropwhile, pairwise
from statistics import median

import cv2
import numpy as np

from bot.language.lexicon import LETTER
from bot.sources.pictures.alphabet import CAPITAL, MARGIN, STRETCH, STRIDE
from bot.sources.pictures.columns import Cell, cells_of, merged
from bot.sources.pictures.recogniser import Seen
from bot.sources.pictures.scan import Box, Line, Patch, Scan, around

_INITIAL = re.compile(rf"({LETTER}\.)+")
_FAINTEST_RULE = 16
# Where words part even if no space was seen: around a dash between names, and before a score.
_BREAK = re.compile(
    rf"(?<=[. ])(?=-{LETTER}|- )|(?<=[. ]-)(?={LETTER})|(?<={LETTER})(?=- )"
    rf"|(?<={LETTER}{{2}}|{LETTER}\.)(?=[\d½]{{1,2}} ?[-:] ?[\d½]|vs )"
    rf"|(?<=\d\d[-:]\d\d)(?=\d\d[-:])|(?<=[\d½])(?=\()|(?<=[-:][\d½])(?=\.? ?{LETTER}{{2}})"
)
_WIDEST_SPACE = 1.45  # capitals; that of a typewriter after a stop


def phrases(scan: Scan, line: Line) -> list[Cell]:
    """Wide gaps and rules part them."""
    groups = [line.words[:1]]
    for word in line.words[1:]:
        gap = scan.ink.uprights[int(line.y), around(groups[-1]).right + 2 : max(0, word.left - 2)]
        groups += [[]] * bool(len(gap) + 4 > _WIDEST_SPACE * scan.size or (gap > _FAINTEST_RULE).any())
        groups[-1].append(word)
    patches = []
    for group in groups:
        middles = [word.y for word in group if abs(word.height / scan.size - 1) < 0.2]
        patches.append(Patch(around(group), median(middles or [line.y])))
    return [cell for cell in cells_of(scan, patches) if cell.text]


def words(phrase: Cell) -> list[Cell]:
    frames = _breaks(phrase.seen)
    if not phrase.patch or not frames:
        return [phrase]
    scan, (box, y) = phrase.scan, phrase.patch
    inked = scan.ink.letters[box.top : box.bottom, box.left : box.right]
    gaps = np.flatnonzero(np.diff(inked.any(axis=0), prepend=True, append=True)).reshape(-1, 2) - 1
    cuts = [0]
    for frame in frames:
        x = (STRIDE * (frame + 0.5) - MARGIN) * scan.size / CAPITAL / STRETCH
        cuts.append(max(cuts[-1] + 1, _nearest_gap(gaps[gaps[:, 0] >= cuts[-1]], x)))
    found = []
    for (start, left), (end, right) in pairwise(
        zip([0, *frames, len(phrase.seen.chances)], [*cuts, box.width], strict=True)
    ):
        seen = phrase.seen.part(start, end)
        x, top, width, height = cv2.boundingRect(inked[:, left:right]) if left < right else (0, 0, 0, 0)
        if seen.text and width:
            own = Box(box.left + left + x, box.top + top, box.left + left + x + width, box.top + top + height)
            found.append(Cell(scan, own, Patch(own, y), seen))
    return found or [phrase]


def _breaks(seen: Seen) -> list[int]:
    """The frames of spaces, and those that begin a word where a space was missed."""
    frames, signs = [frame for frame, _ in seen.letters], "".join(sign for _, sign in seen.letters)
    missed = (at for match in _BREAK.finditer(signs) if " " not in signs[(at := match.start()) - 1 : at + 1])
    spaces = (frame for frame, sign in seen.letters if sign == " ")
    return sorted({*spaces, *((frames[at - 1] + frames[at] + 1) // 2 for at in missed)})


def _nearest_gap(gaps: np.ndarray, x: float) -> int:
    """The middle of the widest gap that is close to this place."""
    worth = np.minimum(gaps[:, 1] - gaps[:, 0], 0.4 * CAPITAL) - np.maximum(
        0, np.maximum(gaps[:, 0] - x, x - gaps[:, 1])
    )
    return int(gaps[worth.argmax()].mean()) + 1 if len(gaps) and worth.max() > -2 else max(0, int(x))


def ragged_rows(scan: Scan) -> list[list[Cell]]:
    """Rows typed with single spaces, whose figures are not in line: each a label and its figures."""
    rows = []
    for line in scan.lines:
        found = [word for phrase in phrases(scan, line) for word in words(phrase)]
        start = max(
            (at + 1 for at, word in enumerate(found) if word.is_word or _INITIAL.fullmatch(word.text)),
            default=1,
        )
        rows += [[merged(found[:start]), *found[start:]]] if found else []
    widths = Counter(len(row) for row in rows if len(row) > 3).most_common(1)
    if not widths:
        return []
    width = widths[0][0]
    # Below the headings, a row of another length stays, lest the rows around it pass for a whole table.
    body = dropwhile(lambda row: len(row) != width, rows)
    return [[*row, *[Cell(scan, row[-1].place)] * (width - len(row))][-width:] for row in body]

"""Finding the lines that stand in columns among menus and titles, and cutting them into cells."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from bot.sources.pictures.alphabet import CAPITAL
from bot.sources.pictures.recogniser import NOTHING, Seen, in_a_row
from bot.sources.pictures.scan import Box, Line, Patch, Scan, around

# The narrowest gap between columns, in capitals; the share of lines that may cross it; the titles on top.
_CUTS = (0.5, 0.1, 0), (0.5, 0.1, 3), (0.72, 0.1, 2), (0.25, 0.25, 0), (0.95, 0.1, 2)
_FEWEST_LINES = 2
_REACH = 3  # lines; those between may be a menu's


@dataclass(eq=False)
class Cell:
    """`place` is the part of the picture that it takes, even if it is empty."""

    scan: Scan
    place: Box
    patch: Patch | None = None
    seen: Seen = NOTHING
    parts: Sequence["Cell"] = ()  # if it was merged
    between: str = " "

    @property
    def text(self) -> str:
        return self.seen.text

    @property
    def figures(self) -> str:
        return self.seen.figures

    @property
    def box(self) -> Box:
        return self.patch.box if self.patch else self.place

    @cached_property
    def is_word(self) -> bool:
        letters = sum(map(str.isalpha, self.text))
        return (
            letters >= 2
            and 2 * letters > sum(sign.isalnum() for sign in self.text)
            and not re.fullmatch(r"\d+|x[x0]+", self.figures)
        )

    @cached_property
    def is_clipped(self) -> bool:
        """Whether it touches the edge of the picture."""
        ways = (-2, 0), (2, 0), (0, -2), (0, 2)
        return bool(self.patch) and any(self.scan.reaches_edge(self.box, *way) for way in ways)


def cells_of(scan: Scan, patches: Sequence[Patch]) -> list[Cell]:
    return [
        Cell(scan, patch.box, patch, seen) for patch, seen in zip(patches, scan.read(patches), strict=True)
    ]


def looked_into(cell: Cell) -> Cell:
    """The cell, recognised even if what it holds was too faint to be found."""
    if cell.patch or not cell.scan.has_ink(cell.place):
        return cell
    return cells_of(cell.scan, [Patch(cell.place, cell.place.y)])[0]


def merged(cells: Sequence[Cell], between: str = " ") -> Cell:
    """Neighbours in a row, read as one."""
    cells = [cell for cell in cells if cell.text] or cells[:1]
    if len(cells) == 1:
        return cells[0]
    patches = [cell.patch for cell in cells if cell.patch]
    patch = Patch(around([patch.box for patch in patches]), patches[0].y) if patches else None
    seen = in_a_row([cell.seen for cell in cells], between)
    return Cell(cells[0].scan, around([cell.place for cell in cells]), patch, seen, cells, between)


@dataclass(eq=False)
class Grid:
    scan: Scan
    lines: list[Line]
    spans: list[tuple[int, int]]  # the left and right of each column's text

    @cached_property
    def rows(self) -> list[list[Cell]]:
        size = round(self.scan.size)
        edges = [self.spans[0][0] - size, *((a[1] + b[0]) / 2 for a, b in pairwise(self.spans))]
        edges.append(self.spans[-1][1] + size)
        rows = []
        for line in self.lines:
            top = round(line.y - size / 2)
            row = [Cell(self.scan, Box(left, top, right, top + size)) for left, right in self.spans]
            for word in line.words:
                for at, part in _parts(word, edges, self.spans):
                    known = row[at].patch
                    row[at].patch = Patch(around([known.box, part]) if known else part, line.y)
            rows.append(row)
        filled = [(cell, cell.patch) for row in rows for cell in row if cell.patch]
        for (cell, _), seen in zip(filled, self.scan.read([patch for _, patch in filled]), strict=True):
            cell.seen = seen
        return [row for row in rows if any(cell.text for cell in row)]


def _parts(word: Box, edges: Sequence[float], spans: Sequence[tuple[int, int]]) -> Iterator[tuple[int, Box]]:
    """The word in its column, or its parts where the text of several columns has run together."""
    first, last = max(0, bisect(edges, word.left) - 1), min(len(spans), bisect(edges, word.right))
    covered = [
        at
        for at in range(first, last)
        if min(word.right, spans[at][1]) - max(word.left, spans[at][0]) > word.height / 2
    ]
    if len(covered) > 1:
        cuts = [word.left, *(round(edges[at]) for at in covered[1:]), word.right]
        for at, (left, right) in zip(covered, pairwise(cuts), strict=True):
            yield at, word._replace(left=left, right=right)
    elif edges[0] < word.x < edges[-1]:
        at = covered[0] if covered else bisect(edges, word.x) - 1
        is_scrap = (
            word.width < 0.4 * CAPITAL
            and not spans[at][0] - 0.4 * CAPITAL < word.x < spans[at][1] + 0.6 * CAPITAL
        )
        yield from [(at, word)] * (not is_scrap)


def blocks(scan: Scan) -> list[list[Line]]:
    """Runs of lines whose words stand under one another, the largest first."""
    runs: list[list[Line]] = []
    for at, line in enumerate(scan.lines):
        recent = scan.lines[max(0, at - _REACH) : at]
        for run in sorted((run for run in runs if run[-1] in recent), key=len, reverse=True):
            if line.y - run[-1].y < 7 * scan.size and _stands_under(line, run[-4:], scan.size):
                run.append(line)
                break
        else:
            runs.append([line])
    found = [run for run in runs if len(run) >= _FEWEST_LINES]
    return sorted(found, key=lambda run: -sum(len(line.words) for line in run))


def _stands_under(line: Line, above: Sequence[Line], size: float) -> bool:
    own, others = (np.array([(w.left, w.x, w.right) for w in words]) for words in (line.words, _words(above)))
    aligned = (abs(own[:, None] - others).min(axis=(1, 2)) < 0.35 * size).sum()
    return bool(aligned >= max(3, 0.45 * len(own)))


def _words(lines: Sequence[Line]) -> list[Box]:
    return [word for line in lines for word in line.words]


def grids(scan: Scan, run: list[Line]) -> Iterator[Grid]:
    """The ways to cut a run into columns, the likeliest first."""
    tried = []
    pitch = float(np.median(np.diff([line.y for line in run])))
    lines = [line for line in scan.lines if run[0].y - 2.5 * pitch < line.y < run[-1].y + 2.5 * pitch]
    run = _without_prose(scan, run)
    for narrowest, strays, titles in _CUTS:
        spans = _spans(scan, _without_ends(run, titles), narrowest * scan.size, int(strays * len(run)))
        if len(spans) > 1 and spans not in tried:
            tried.append(spans)
            yield Grid(scan, lines, spans)


def _without_prose(scan: Scan, run: list[Line]) -> list[Line]:
    """Without a title or a footnote whose words run across the gaps between columns."""
    cover = _cover(scan, run[len(run) // 3 : len(run) - len(run) // 5])
    gaps = [(left, right) for left, right in _stretches(cover == 0) if right - left > 0.5 * scan.size]

    def is_prose(line: Line) -> bool:
        long = [word for word in line.words if word.width > 2 * scan.size]
        return sum(word.left < left and right < word.right for word in long for left, right in gaps) > 1

    return [line for line in run if not is_prose(line)]


def _cover(scan: Scan, run: Sequence[Line]) -> np.ndarray:
    """How many words stand over each point across the page."""
    cover = np.zeros(scan.grey.shape[1] + 1, int)
    for word in _words(run):
        cover[word.left : word.right] += 1
    return cover


def _without_ends(run: list[Line], titles: int) -> list[Line]:
    """If titles have joined the run at its top, so may a footer at its bottom."""
    return run[min(titles, len(run) // 3) : -1 if titles and len(run) > 5 else None]


def _spans(scan: Scan, run: list[Line], narrowest: float, strays: int) -> list[tuple[int, int]]:
    """Columns part at a rule, or at a gap that is no narrower than this, which a few words may cross."""
    cover = _cover(scan, run)
    is_ruled = (scan.ink.uprights[[int(line.y) for line in run]] > 8).mean(axis=0) > 0.6
    pieces = []
    for left, right in _stretches(cover > 0):
        cores = [(left + a, left + b) for a, b in _stretches(cover[left:right] > strays)]
        pieces += [(left, right)] if len(cores) < 2 else cores
    spans = pieces[:1]
    for left, right in pieces[1:]:
        start, end = spans[-1]
        if (left - end < narrowest or _is_overhang(run, left, right, scan.size)) and not is_ruled[
            end:left
        ].any():
            spans[-1] = start, right
        else:
            spans.append((left, right))
    return [(a, b) for a, b in spans if b - a > 0.4 * scan.size or cover[a:b].max() > max(2, 0.3 * len(run))]


def _is_overhang(run: list[Line], left: int, right: int, size: float) -> bool:
    """Whether all that stands here is the last word of a few long names."""
    gaps = [
        next(
            (word.left - before.right for before, word in pairwise(line.words) if left <= word.x < right),
            None,
        )
        for line in run
    ]
    found = [gap for gap in gaps if gap is not None]
    return 0 < len(found) < 0.6 * len(run) and max(found) < 0.75 * size


def _stretches(flags: Sequence[bool] | np.ndarray) -> list[list[int]]:
    found: list[list[int]] = (
        np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2).tolist()
    )
    return found

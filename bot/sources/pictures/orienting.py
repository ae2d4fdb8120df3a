"""Which way up a picture is, and how large its text."""

from collections.abc import Iterator

import cv2
import numpy as np

from bot.sources.pictures.alphabet import CAPITAL
from bot.sources.pictures.ink import block, blots
from bot.sources.pictures.loading import Pixels
from bot.sources.pictures.recogniser import recognise
from bot.sources.pictures.scan import Scan
from bot.sources.pictures.straightening import straight_view

_SAMPLED_WORDS = 14


def scans(grey: Pixels) -> Iterator[Scan]:
    """The picture made straight, the likeliest way up, and then upside down."""
    if (view := straight_view(grey)) is None:
        return
    first = Scan.of(view)
    legibility = _legibility(first)
    likeliest = int(np.argmax(legibility))
    for quarters in (likeliest, (likeliest + 2) % 4):
        turned = view.turned(quarters)
        scan = Scan.of(turned) if quarters else first
        for _ in range(2):  # the first guess at the size of the text was rough
            if abs(scan.size / CAPITAL - 1) > 0.14:
                scan = Scan.of(turned := turned.zoomed(CAPITAL / scan.size))
        yield scan.flattened()


def _legibility(scan: Scan) -> list[float]:
    """How well the longest words read after each number of quarter turns."""
    found = blots(cv2.morphologyEx(scan.ink.letters, cv2.MORPH_CLOSE, block(0.36 * CAPITAL, 0.36 * CAPITAL)))
    scores = []
    for quarters in range(4):
        length, height = found[:, 2 + quarters % 2], found[:, 3 - quarters % 2]
        words = found[(length > 1.8 * height) & (height > 0.5 * CAPITAL) & (height < 2 * CAPITAL)]
        strips = []
        for x, y, w, h, _ in words[np.argsort(-words[:, 4])][:_SAMPLED_WORDS]:
            part = scan.grey[max(0, y - 2) : y + h + 2, max(0, x - 2) : x + w + 2]
            part = np.rot90(part if scan.ink.is_light[y + h // 2, x + w // 2] else 255 - part, -quarters)
            ink = np.clip(
                (part - np.percentile(part, 30)) / max(1, part.max() - np.percentile(part, 30)), 0, 1
            )
            ink = cv2.resize(ink, (round(ink.shape[1] * 20 / ink.shape[0]), 20))[:, :160]
            strips.append(np.pad(ink, ((3, 1), (4, 4))))
        scores.append(sum(len(seen.text) * max(0, 0.35 - seen.unease) for seen in recognise(strips)))
    return scores

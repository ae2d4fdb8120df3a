"""What a strip of text says, and how well it fits anything else that it might say."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from bot.sources.pictures.alphabet import ALPHABET, HEIGHT, shapes
from bot.sources.pictures.loading import Pixels
from bot.sources.pictures.models import model

_CLASSES = {letter: at for at, letter in enumerate(ALPHABET)}
# Among figures, each of these groups is one sign, and a space is nothing.
_SAME_FIGURE = ["\0 ", "0OoQ", "1lIi", "3Зз", ".,", "-_", "½%", "xX*ЖжK#", "wW", "bBЬь", "чЧ", "sS"]
_FIGURES = str.maketrans({sign: group[0] for group in _SAME_FIGURE for sign in group})
_BLOT = 3.0  # nats: it fits everything alike, and nothing well
_TINY = 1e-30
_BATCH_WIDTH = 4000
_AS_FIGURES = np.eye(len(ALPHABET), dtype=np.float32)[
    [_CLASSES[sign] for sign in ALPHABET.translate(_FIGURES)]
]
_LOOKALIKES = np.eye(len(ALPHABET), dtype=np.float32)
for _group in ("lI1", "oO0", "Зз3", "б6"):
    _LOOKALIKES[np.ix_(*[[_CLASSES[sign] for sign in _group]] * 2)] += 0.4 * (1 - np.eye(len(_group)))


@dataclass(frozen=True, eq=False)
class Seen:
    """The chance of each sign in each frame of a strip."""

    chances: Pixels
    is_blot: bool = False

    @cached_property
    def letters(self) -> list[tuple[int, str]]:
        """The likeliest signs, each with its frame."""
        best = self.chances.argmax(axis=1)
        changes = np.flatnonzero(np.diff(best, prepend=0)).tolist()
        return [(at, ALPHABET[best[at]]) for at in changes if best[at]]

    @cached_property
    def text(self) -> str:
        return " ".join("".join(letter for _, letter in self.letters).split())

    @cached_property
    def figures(self) -> str:
        """The text, taken for a number or a result."""
        return as_figures(self.text)

    @cached_property
    def unease(self) -> float:
        """How unsure the likeliest text is, in nats a letter."""
        return float(-np.log(self.chances.max(axis=1)).sum()) / max(len(self.text), 1)

    @cached_property
    def _figure_chances(self) -> Pixels:
        return self.chances @ _AS_FIGURES

    def part(self, start: int, end: int) -> "Seen":
        """These frames, without a space at the start."""
        chances = self.chances[start:end].copy()
        opening = chances[: next((at - start for at, sign in self.letters if at >= start and sign != " "), 0)]
        opening[:, 0] += opening[:, _CLASSES[" "]]
        opening[:, _CLASSES[" "]] = 0
        return Seen(chances)

    def costs(self, figures: tuple[str, ...]) -> Pixels:
        """The negative logarithm of each one's chance."""
        costs = _costs(self._figure_chances, *_paths(figures, True))
        if self.is_blot:
            misfits = [abs(len(text) - max(1, len(self.text))) for text in figures]
            costs = _BLOT + costs / 100 + np.array(misfits) / 2
        return costs

    def spelling_costs(self, texts: tuple[str, ...]) -> Pixels:
        """The same for words, in which a letter may look like another or like a digit."""
        return _costs(self.chances @ _LOOKALIKES, *_paths(texts, False))


def as_figures(text: str) -> str:
    return shapes(text).translate(_FIGURES).replace("\0", "")


@lru_cache(maxsize=64)
def _paths(texts: tuple[str, ...], are_figures: bool) -> tuple[Pixels, Pixels]:
    """Each text's signs with a blank before, between and after them, and the place of the last blank."""
    spelt = [as_figures(text) if are_figures else shapes(text) for text in texts]
    paths = np.zeros((len(texts), 2 * max(map(len, spelt)) + 1), np.intp)
    for path, text in zip(paths, spelt, strict=True):
        path[1 : 2 * len(text) : 2] = [_CLASSES.get(sign, _CLASSES["_"]) for sign in text]
    return paths, np.array([2 * len(text) for text in spelt])


def _costs(chances: Pixels, paths: Pixels, ends: Pixels) -> Pixels:
    """The forward pass of connectionist temporal classification (Graves et al., 2006)."""
    may_skip = paths[:, 2:] != paths[:, :-2]
    reached = np.zeros(paths.shape)
    reached[:, 0] = 1
    for frame in chances:
        moved = reached.copy()
        moved[:, 1:] += reached[:, :-1]
        moved[:, 2:] += reached[:, :-2] * may_skip
        reached = moved * frame[paths]
    rows = np.arange(len(paths))
    costs: Pixels = -np.log(reached[rows, ends] + reached[rows, ends - 1] * (ends > 0) + _TINY)
    return costs


def _certain(sign: str) -> Pixels:
    return np.eye(1, len(ALPHABET), _CLASSES[sign], dtype=np.float32)


NOTHING = Seen(_certain("\0"))


def in_a_row(parts: Sequence[Seen], between: str) -> Seen:
    return Seen(np.vstack([chances for part in parts for chances in (_certain(between), part.chances)][1:]))


def recognise(strips: Sequence[Pixels]) -> list[Seen]:
    by_width = defaultdict(list)
    for at, strip in enumerate(strips):
        by_width[-(-strip.shape[1] // 8) * 8].append(at)
    seen = [NOTHING] * len(strips)
    network = model(Path(__file__).with_name("glyphs.onnx"))
    for width, members in by_width.items():
        for some in np.array_split(members, min(len(members), 1 + len(members) * width // _BATCH_WIDTH)):
            batch = np.zeros((len(some), 1, HEIGHT, width), np.float32)
            for row, at in zip(batch, some, strict=True):
                row[0, :, : strips[at].shape[1]] = strips[at]
            for at, logs in zip(some, network.run(None, {"strips": batch})[0], strict=True):
                seen[at] = Seen(np.exp(logs[:, 0].T))
    return seen

"""A square or a Swiss table whose cells have been weighed, written out as a transcript."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

from bot.language.lexicon import lexicon
from bot.language.names import placeholders
from bot.problems import Problem
from bot.reading.pictures.notations import number, written
from bot.reading.pictures.roster import Roster, Row, most
from bot.reading.pictures.transcript import Doubt, Entry, Transcript
from bot.reading.pictures.weighing import Choice, Place, Totals
from bot.sources.pictures.columns import Cell
from bot.sources.pictures.spelling import spelt

_MOST_OPTIONS = 12
_UNSURE_LETTER = 0.5
_MOST_DOUBTS = 5
_ILLEGIBLE_NAME = 0.75  # nats a letter


def check_legible(doubts: int, names: Sequence[Cell]) -> None:
    if any(cell.is_clipped for cell in names):
        raise Problem("picture_cut_off")
    if doubts > _MOST_DOUBTS or median([cell.seen.unease for cell in names] or [0]) > _ILLEGIBLE_NAME:
        raise Problem("picture_illegible")


@dataclass
class Table:
    """`cells` are those in the roster's columns of `results`, and `labels` are the players' numbers."""

    roster: Roster
    results: range
    cells: Sequence[Row]
    heads: list[str]
    labels: list[str]
    choices: Sequence[Choice]
    mended: list[Place] = field(default_factory=list)
    points: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    disputed_points: int = 0

    @property
    def trouble(self) -> int:
        """How many questions it would raise."""
        return len(self.cautions) + self.disputed_points + sum(not choice.is_sure for choice in self.choices)

    @property
    def is_framed(self) -> bool:
        """Whether points or a header vouch for it, where another cut found it to be cut off."""
        heads = [
            cell for row in self.roster.above[-1:] for cell in row[self.results.start : self.results.stop]
        ]
        return bool(self.points) or most([bool(cell.text) for cell in heads], 0.9)

    def take_points(self, totals: Totals, sums: Sequence[float]) -> None:
        """A total that disagrees is kept, for the reader to ask about."""
        self.disputed_points = totals.fitting(sums).count(False)
        self.points = [
            written(points) if fits else cell.figures * (number(cell.figures) is not None)
            for cell, points, fits in zip(totals.cells, sums, totals.fitting(sums), strict=True)
        ]

    def doubt_points(self, sums: Sequence[float]) -> None:
        """Points that the cells do not earn suggest that some results are not in the picture."""
        for at, totals in self.roster.totals(self.results).items():
            shown = [number(cell.figures) or 0 for cell in totals.cells]
            is_more = most([own >= added for own, added in zip(shown, sums, strict=True)], 0.8)
            if self.roster.is_headed(at, lexicon.total) and is_more and not most(totals.fitting(sums)):
                self.cautions.append("picture_totals")
                return

    def transcript(self) -> Transcript:
        doubtful = [choice for choice in self.choices if not choice.is_sure]
        parts = self.roster.name_parts(self.results.start)
        cells = [cell for name in parts for cell in name]
        check_legible(len(doubtful), cells)
        texts = iter(spelt(cells))
        names = [" ".join(next(texts) for _ in name) for name in parts] if cells else placeholders(len(parts))
        is_lettered = most([len(name) < 2 for name in names], 0.5) and bool(cells)
        if not all(names) or (is_lettered and max(cell.seen.unease for cell in cells) > _UNSURE_LETTER):
            raise Problem("picture_illegible")
        ratings = self.roster.ratings(self.results)
        before = [["#", *self.labels], ["Name", *names], *[["Rtg", *ratings]] * bool(ratings)]
        results = [[head, *[""] * len(names)] for head in self.heads]
        for choice in self.choices:
            for (row, column), text in zip(choice.places, choice.best.texts, strict=True):
                results[column][row + 1] = text
        columns = [*before, *results, *[["Pts", *self.points]] * bool(self.points)]
        return Transcript(
            tuple(zip(*columns, strict=True)),
            tuple((row + 1, column + len(before)) for row, column in self.mended),
            tuple(self._doubt(choice, names, len(before)) for choice in doubtful),
            tuple(self.cautions),
        )

    def _doubt(self, choice: Choice, names: Sequence[str], shift: int) -> Doubt:
        options: dict[str, tuple[Entry, ...]] = {}
        for option in choice.options[:_MOST_OPTIONS]:
            entries = zip(choice.places, option.texts, strict=True)
            options.setdefault(
                option.texts[0], tuple(Entry(i + 1, j + shift, text) for (i, j), text in entries)
            )
        row, column = choice.places[0]
        cell = self.cells[row][column]
        return Doubt(names[row], self.heads[column], tuple(options.values()), cell.scan.crop(cell.box))

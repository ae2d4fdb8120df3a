"""Pictures for the tests, in fonts that CI installs."""

import io
import random

from PIL import Image, ImageDraw

from tests.pictures import events
from tests.pictures.drawing import Style, page
from tests.pictures.generator import encoded

PLAYERS = ["Anna Petrova", "Boris Klein", "Chloe Martin", "David Osei", "Emma Lund"]
CROSSTABLE = [
    ["No.", "Name", "1", "2", "3", "4", "5", "Pts."],
    ["1", PLAYERS[0], "X", "1", "½", "0", "1", "2½"],
    ["2", PLAYERS[1], "0", "X", "1", "1", "½", "2½"],
    ["3", PLAYERS[2], "½", "0", "X", "1", "1", "2½"],
    ["4", PLAYERS[3], "1", "0", "0", "X", "½", "1½"],
    ["5", PLAYERS[4], "0", "½", "0", "½", "X", "1"],
]
WINS = [[{"X": 0, "½": 0.5}.get(cell, cell == "1") for cell in row[2:7]] for row in CROSSTABLE[1:]]
MATRIX = [
    ["", "1", "2", "3", "4"],
    ["Anna", "X", "0", "28", "17"],
    ["Boris", "7", "X", "7", "10"],
    ["Chloe", "5", "8", "X", "11"],
    ["David", "9", "9", "9", "X"],
]


class Scene:
    """An event, or rows of cells, on a page."""

    def __init__(self, event, look="web", frame="crop", seed=0, family="Liberation Sans"):
        if isinstance(event, list):
            event = events.Event("table", "Spring Cup", [], [], event, len(event[0]) > 1, (0, 1), range(1, 2))
        colours = ((24, 24, 28), (230, 230, 230)) if look == "dark" else ((255, 255, 255), (20, 20, 20))
        self.event, self.style = (
            event,
            Style(look, "DejaVu Sans Mono" if look == "mono" else family, 22, *colours),
        )
        self.picture, self.xs, self.ys = page(event, self.style, random.Random(seed), frame)

    @property
    def jpeg(self):
        return encoded(self.picture)

    def smudged(self, *places):
        """With these cells blurred beyond reading."""
        for row, column in places:
            x, y = (self.xs[column] + self.xs[column + 1]) / 2, (self.ys[row] + self.ys[row + 1]) / 2
            ImageDraw.Draw(self.picture).ellipse((x - 7, y - 9, x + 7, y + 9), (70, 70, 70))
        return self

    def rows(self, first, last):
        """A picture of only these rows."""
        return encoded(self.picture.crop((0, self.ys[first], self.picture.width, self.ys[last + 1])))

    def scanned(self):
        file = io.BytesIO()
        self.picture.save(file, "PDF", resolution=150)
        return file.getvalue()


def made_up(kind, seed, fewest=0):
    """The first event of that kind from this seed on, with at least so many rows."""
    rng = random.Random(seed)
    while (event := events.any_event(rng)).kind != kind or len(event.rows) < fewest:
        pass
    return event


def landscape():
    return encoded(Image.effect_mandelbrot((640, 480), (-2, -1, 1, 1), 60))

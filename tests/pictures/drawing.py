"""An event drawn as a site, a spreadsheet, an app or a printer would, with what stands around it."""

import colorsys
from dataclasses import dataclass
from itertools import accumulate

from PIL import Image, ImageDraw

from tests.pictures.fonts import UNSEEN, families, font

_USUAL = (
    "DejaVu",
    "Liberation",
    "Roboto",
    "Open Sans",
    "Noto S",
    "Inter",
    "Lato",
    "Nimbus",
    "Fira",
    "PT ",
    "Carlito",
    *UNSEEN,
)
_MENU = [
    "Home",
    "Players",
    "Pairings",
    "Standings",
    "Round 1",
    "Round 2",
    "Settings",
    "Новости",
    "Архив 2024",
]
LOOKS = ("web", "web", "dark", "sheet", "mono", "print")


@dataclass
class Style:
    look: str
    family: str
    size: int
    paper: tuple
    ink: tuple

    def face(self, bold=False, scale=1):
        styles = families()[self.family]
        plain = next((styles[name] for name in ("Regular", "Book", "Roman") if name in styles), None)
        plain = plain or next(iter(styles.values()))
        return font(styles.get("Bold", plain) if bold else plain, round(self.size * scale))

    def tint(self, share, colour=None):
        return tuple(round(p + share * (c - p)) for p, c in zip(self.paper, colour or self.ink, strict=True))


def _colour(rng, lightness, saturation=0.5):
    return tuple(round(255 * part) for part in colorsys.hls_to_rgb(rng.random(), lightness, saturation))


def any_style(rng, look=None):
    look = look or rng.choice(LOOKS)
    names = [name for name in families() if name.startswith(_USUAL) and "caps" not in name]
    family = rng.choice([name for name in names if ("Mono" in name or "Code" in name) == (look == "mono")])
    if look == "dark" or (look in ("mono", "sheet") and rng.random() < 0.25):
        paper, ink = _colour(rng, rng.uniform(0.04, 0.18), 0.2), _colour(rng, rng.uniform(0.78, 1), 0.2)
    else:
        paper = rng.choice([(255, 255, 255), _colour(rng, rng.uniform(0.9, 0.99))])
        ink = _colour(rng, rng.uniform(0, 0.22), 0.2)
    return Style(look, family, rng.randint(20, 30), paper, ink)


def _in_a_sheet(rows, rng):
    width = max(map(len, rows)) + rng.randint(0, 2)
    rows = [*rows, *[[]] * rng.randint(1, 8)]
    letters = ["", *(chr(65 + at % 26) for at in range(width))]
    return [letters, *([str(at), *row, *[""] * (width - len(row))] for at, row in enumerate(rows, 1))]


def table(event, style, rng):
    """The table alone, and the edges of its rows and columns."""
    look, size, plain, bold = style.look, style.size, style.face(), style.face(bold=True)
    shift = int(look == "sheet" and event.kind != "list")
    rows = _in_a_sheet(event.rows, rng) if shift else event.rows
    count = max(map(len, rows))
    pad = (
        plain.getlength(" ") * rng.choice([1, 1, 2]) / 2 if look == "mono" else size * rng.uniform(0.28, 0.9)
    )
    widths = [max(bold.getlength(r[at]) for r in rows if len(r) == count) + 2 * pad for at in range(count)]
    results = [at + shift for at in event.results if count > 1]
    if look != "mono" and rng.random() < 0.6:
        widths = [max(widths[k] for k in results) if at in results else w for at, w in enumerate(widths)]
    xs = [round(x) for x in accumulate(widths, initial=0)]
    pitch = size * (rng.uniform(1.15, 1.5) if look == "mono" or count == 1 else rng.uniform(1.35, 2.3))
    ys = [round(at * pitch) for at in range(len(rows) + 1)]
    picture = Image.new("RGB", (xs[-1] + 2, ys[-1] + 2), style.paper)
    pen = ImageDraw.Draw(picture)
    is_bare = look == "mono" or count == 1
    rules = "" if is_bare else "hv" if shift else rng.choice(["hv", "hv", "h", ""])
    is_gay = not is_bare and look != "print"
    zebra, painted, coloured = (is_gay and rng.random() < chance for chance in (0.4, 0.3, 0.15))
    head = rng.choice([None, style.tint(0.15), _colour(rng, 0.3)]) if is_gay else None
    diagonal = None if is_bare else rng.choice([None, style.tint(0.2), style.tint(0.4), style.tint(0.75)])
    link = style.tint(1, (30, 80, 180) if sum(style.paper) > 400 else (130, 180, 255))
    name_ink = link if is_gay and rng.random() < 0.4 else style.ink
    alignment = "r" if look == "mono" else rng.choice("mmmmlr")
    signal = {1: (20, 170, 60), 0: (230, 50, 50)}
    for y, row in enumerate(rows):
        is_head = event.has_header and y == shift
        for x in range(count):
            text, ink, share = (
                row[x] if x < len(row) else "",
                style.ink,
                event.shares.get((y - shift, x - shift), -1),
            )
            fill = style.tint(0.07) if (zebra and y % 2) or (shift and 0 in (x, y)) else None
            if is_head and head and x >= shift:
                fill, ink = head, (255, 255, 255) if sum(head) < 380 else (0, 0, 0)
            elif share is None:
                fill = diagonal or fill
            elif share >= 0 and painted:
                fill = style.tint(0.25, signal.get(share, (220, 200, 40)))
            elif coloured:
                ink = signal.get(share, ink)
            if len(row) < count:
                fill = None
            if fill:
                pen.rectangle((xs[x], ys[y], xs[x + 1], ys[y + 1]), fill)
            is_name = x - shift in event.name_columns or len(row) == 1
            side = "l" if is_name else alignment
            at = {"l": xs[x] + pad, "m": (xs[x] + xs[x + 1]) / 2, "r": xs[x + 1] - pad}[side]
            ink = name_ink if is_name and not is_head else ink
            pen.text(
                (at, (ys[y] + ys[y + 1]) / 2),
                text,
                ink,
                bold if is_head and not is_bare else plain,
                side + "m",
            )
    rule, thickness = (
        style.tint(rng.uniform(0.6, 1) if look == "print" else rng.uniform(0.12, 0.6)),
        rng.randint(1, 2),
    )
    for y in ys if "h" in rules else ():
        pen.line((0, y, xs[-1], y), rule, thickness)
    for x in xs if "v" in rules else ():
        for y, row in enumerate(rows):
            if len(row) == count or x in (0, xs[-1]):
                pen.line((x, ys[y], x, ys[y + 1]), rule, thickness)
    return picture, xs[shift:], ys[shift : shift + len(event.rows) + 1]


def page(event, style, rng, frame):
    """The table under its title on a `frame`: "crop", "phone", "desktop" or "paper". Also its edges."""
    drawn, xs, ys = table(event, style, rng)
    size, small = style.size, style.face(scale=0.85)
    margin = round(size * (rng.uniform(2, 4) if frame == "paper" else rng.uniform(0.5, 1.5)))
    left = margin + (9 * size if frame == "desktop" else 0)
    bar = {"phone": 5, "desktop": 3}.get(frame, 0) * size
    has_title = frame != "crop" or rng.random() < 0.7
    top = bar + margin + has_title * rng.choice([2, 4]) * size
    width = left + max(drawn.width, has_title * round(style.face(True, 1.2).getlength(event.title))) + margin
    least = {"phone": 2.16 * width, "desktop": 0.6 * width, "paper": 0.7 * width}.get(frame, 0)
    height = round(max(least, top + drawn.height + margin + 3 * size * (frame != "crop")))
    picture = Image.new("RGB", (width, height), style.paper)
    picture.paste(drawn, (left, top))
    pen = ImageDraw.Draw(picture)
    if has_title:
        pen.text((left, bar + margin), event.title, style.ink, style.face(True, 1.2))
    if top - bar - margin > 3 * size:
        pen.text((left, top - 2 * size), "Updated 03.11.2025 18:40", style.tint(0.6), small)
    if frame == "phone":
        pen.text(
            (size, size), f"{rng.randint(7, 23)}:{rng.randint(10, 59)}", style.ink, style.face(True), "lm"
        )
        pen.text((width - size, size), f"4G {rng.randint(5, 99)}%", style.ink, style.face(True), "rm")
        pen.rounded_rectangle((size, 2.2 * size, width - size, 4.2 * size), size, style.tint(0.12))
        pen.text((2 * size, 3.2 * size), "club.example/event/1042", style.tint(0.7), small, "lm")
    if frame in ("phone", "desktop"):
        pen.rectangle((0, height - 2 * size, width, height), style.tint(0.1))
        for at, label in enumerate(rng.sample(_MENU, 3)):
            pen.text((width * (at + 0.5) / 3, height - size), label, style.tint(0.8), small, "mm")
    if frame == "desktop":
        pen.rectangle((0, 0, 8 * size, height), style.tint(0.08))
        pen.rectangle((0, 0, width, 2 * size), _colour(rng, 0.3))
        pen.text((size, size), "File    Edit    View    Tournament    Help", "white", small, "lm")
        step = size * rng.uniform(1.5, 2.4)
        for at, label in enumerate(_MENU):
            pen.text((size, bar + at * step), label, style.ink, small)
    if frame == "desktop" and size % 2:
        pen.text(
            (left, top + drawn.height + size / 2), "Last update 14.03.2025, by the arbiter", style.ink, small
        )
    if frame == "paper":
        pen.text(
            (left, top + drawn.height + size),
            rng.choice(["Arbiter ________", "Судья ________"]),
            style.ink,
            small,
        )
    return picture, [left + x for x in xs], [top + y for y in ys]

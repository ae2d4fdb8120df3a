"""Two general recognisers of text: PP-OCR, which knows no Russian, and Tesseract, which may be absent."""

import csv
import os
import subprocess
from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import cv2
import numpy as np

from bot.sources.pictures.alphabet import ALPHABET
from bot.sources.pictures.columns import Cell
from bot.sources.pictures.loading import Pixels
from bot.sources.pictures.models import model
from bot.sources.pictures.recogniser import Seen, in_a_row

_TESSERACT_SECONDS = 20


@cache
def _paddle() -> Path:
    """The model is taken from rapidocr's wheel by its path: that library's own code may download others."""
    return Path(str(distribution("rapidocr").locate_file("rapidocr/models/PP-OCRv6_rec_small.onnx")))


@cache
def _paddle_signs() -> list[str]:
    return ["\0", *model(_paddle()).get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


def _strip(cell: Cell, zoom: float, stretch: float = 1) -> Pixels:
    assert cell.patch
    return cell.scan.strip(cell.patch, zoom, stretch)


def _paddle_chances(cell: Cell, stretch: float) -> Pixels:
    strip = 1 - 2 * _strip(cell, 2, stretch)
    chances: Pixels = model(_paddle()).run(None, {"x": np.stack([strip] * 3)[None]})[0][0]
    return chances


def latin_text(cell: Cell) -> str:
    best = _paddle_chances(cell, 1.1).argmax(axis=1)
    return " ".join("".join(_paddle_signs()[at] for at in best[np.diff(best, prepend=0) != 0] if at).split())


@cache
def _paddle_classes() -> Pixels:
    classes = {sign: at for at, sign in enumerate(_paddle_signs())}
    return np.array([classes.get(sign, -1) for sign in ALPHABET])


def second_look(cell: Cell) -> Seen:
    """The cell as PP-OCR sees it. It is unreliable on ½ and on the signs of a forfeit."""
    if cell.parts:
        return in_a_row([second_look(part) for part in cell.parts if part.patch], cell.between)
    return Seen(_paddle_chances(cell, 1)[:, _paddle_classes()] * (_paddle_classes() >= 0))


def russian_texts(cells: Sequence[Cell]) -> list[str]:
    """Read together as the lines of one page. Without Tesseract, all are empty."""
    strips = [_strip(cell, 2) for cell in cells]
    width, pitch = max(strip.shape[1] for strip in strips), len(strips[0]) + 16
    page = np.vstack([np.pad(strip, ((8, 8), (16, 16 + width - strip.shape[1]))) for strip in strips])
    picture = cv2.imencode(".pgm", (255 - 255 * page).astype(np.uint8))[1].tobytes()
    command = [
        "tesseract",
        "-",
        "-",
        "-l",
        "rus",
        "--psm",
        "6",
        "--dpi",
        "300",
        "-c",
        "tessedit_do_invert=0",
        "tsv",
    ]
    try:
        table = subprocess.run(
            command,
            input=picture,
            capture_output=True,
            timeout=_TESSERACT_SECONDS,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
            check=True,
        ).stdout.decode()
    except (OSError, subprocess.SubprocessError):
        return [""] * len(cells)
    lines: list[list[str]] = [[] for _ in cells]
    for word in csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        lines[(int(word["top"]) + int(word["height"]) // 2) // pitch] += (word["text"] or "").split()
    return list(map(" ".join, lines))

"""PDF documents that hold text."""

import io
import logging
import re
from dataclasses import replace
from typing import Any, TypeAlias

import pdfplumber
from pdfminer.pdftypes import dict_value, list_value, stream_value
from pdfplumber.table import CellGroup
from pdfplumber.utils.clustering import cluster_objects
from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException
from pdfplumber.utils.geometry import within_bbox

from bot.limits import MAX_PDF_PAGES
from bot.problems import Problem
from bot.sources.sheet import Page, Sheet

logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # its warnings quote the document

Words: TypeAlias = list[dict[str, Any]]

_OWN_GAMES = b"tournament-games.csv"
_RESULT_SIGN = re.compile(r"[\d½=+]")
_SAME_LINE = 3  # points by which words of one line may differ in height
_CHARACTER = 4  # points that one column of monospace text stands for


def pdf_sheets(data: bytes) -> list[Sheet]:
    """All the text, laid out as it is on the page, and as a backup the ruled tables. A scan has none."""
    ruled, lines = Page(), []
    try:
        with pdfplumber.open(io.BytesIO(data)) as document:
            if games := _attached_games(document):
                return [Sheet.of_text(games)]
            if len(document.pages) > MAX_PDF_PAGES:
                raise Problem("too_many_pages", limit=MAX_PDF_PAGES)
            for page in document.pages:
                words = page.extract_words(keep_blank_chars=True, x_tolerance=1.5)
                for table in page.find_tables():
                    rows = [[cell or "" for cell in row] for row in table.extract()]
                    ruled.add_table(rows)
                    for row, texts in zip(table.rows, rows, strict=True):
                        words = _unwrapped(words, row, texts) if _has_wrapped_words(texts) else words
                lines += _lines(words)
                page.close()
    except (PdfminerException, MalformedPDFException, KeyError, TypeError, ValueError):
        raise Problem("bad_file") from None
    if not lines:
        return []
    return [Sheet.of_text("\n".join(lines)), *(replace(sheet, is_backup=True) for sheet in ruled.sheets())]


def _attached_games(document: pdfplumber.pdf.PDF) -> str | None:
    """The bot's printouts carry their games as a CSV file."""
    files = dict_value(dict_value(document.doc.catalog.get("Names")).get("EmbeddedFiles"))
    match list_value(files.get("Names")):
        case [name, file] if name == _OWN_GAMES:
            data: bytes = stream_value(dict_value(dict_value(file)["EF"])["F"]).get_data()
            return data.decode("utf-8-sig")
    return None


def _has_wrapped_words(cells: list[str]) -> bool:
    """Whether a ruled row is one line but for long names, and not several lines without rulings between."""
    wrapped = [cell for cell in cells if "\n" in cell]
    return 0 < len(wrapped) < sum(map(bool, cells)) and not any(map(_RESULT_SIGN.search, wrapped))


def _unwrapped(words: Words, row: CellGroup, texts: list[str]) -> Words:
    """The page's words, with each cell of this row as one phrase on one line."""
    for box, text in zip(row.cells, texts, strict=True):
        if box and (own := within_bbox(words, box)):
            phrase = {"text": " ".join(text.split()), "top": row.bbox[1], "x1": max(w["x1"] for w in own)}
            words = [*(word for word in words if word not in own), own[0] | phrase]
    return words


def _lines(words: Words) -> list[str]:
    """Words that stand apart keep their columns, and those of one phrase stay a single space apart."""
    lines = []
    for phrases in cluster_objects(words, "top", _SAME_LINE):
        line, end = "", 0.0
        for phrase in sorted(phrases, key=lambda phrase: phrase["x0"]):
            if phrase["x0"] - end > phrase["height"] / 2:
                line = f"{line}  ".ljust(min(1000, round(phrase["x0"] / _CHARACTER)))
            line, end = f"{line} {phrase['text'].strip()}", phrase["x1"]
        lines.append(line)
    return lines

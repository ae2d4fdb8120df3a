"""Files of every supported kind. The content decides how one is opened, not its name."""

import io
import re
import zipfile

from bot.limits import check_file_size, check_unpacked
from bot.problems import Problem
from bot.sources.literals import literal_rows
from bot.sources.pictures.formats import is_picture
from bot.sources.sheet import Sheet

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252"]
# What the letters of one Windows code page look like in the other.
_GARBLED = {
    "Windows-1251": re.compile(r"Ѕ|[A-Za-z][бгджзилнптфцчшщъыьэюяй][a-z]|\A[\0-\x7f]*(?:Ч[\0-\x7f]*)+\Z"),
    "Windows-1252": re.compile(r"[À-ÖØ-ÿ]{4}"),
}
_ZIP, _OLE, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF"
_HTML = re.compile(r"<(?:!doctype html|html|body|table|tbody|tr|pre)[\s>]", re.IGNORECASE)
_WIKI = re.compile(r"^[ :]*\{\||\{\{[^{}|]{1,60}\|[^{}]{0,400}?\w {0,20}=", re.MULTILINE)


def open_file(data: bytes) -> str | list[Sheet]:
    """The text of a text file, or the sheets of any other. A picture or a scan has none."""
    check_file_size(len(data))
    if is_picture(data):
        return []
    if data.startswith(_PDF):
        from bot.sources.pdf import pdf_sheets

        return pdf_sheets(data)
    if data.startswith(_ZIP) and "word/document.xml" in _archived_names(data):
        from bot.sources.word import word_sheets

        return word_sheets(data)
    if data.startswith((_ZIP, _OLE)):
        from bot.sources.workbooks import workbook_sheets

        return workbook_sheets(data)
    return decode(data)


def _archived_names(data: bytes) -> list[str]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_unpacked(sum(entry.file_size for entry in archive.infolist()))
            return archive.namelist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Problem("bad_file") from None


def decode(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise Problem("bad_file")
    text = data.decode(encoding, errors="replace")
    if encoding in _GARBLED and (garbled := _GARBLED[encoding].search(text)):
        before, after = text[: garbled.start()][-12:], text[garbled.end() :][:24]
        word = re.split(r"\s", before)[-1] + garbled[0] + re.split(r"\s", after)[0]
        raise Problem("bad_encoding", value=" ".join(word.split())[:24])
    return text


def sheets_of_text(text: str) -> list[Sheet]:
    """The sheets of a paste or a text file, which may be a web page, wiki markup or a program's literal."""
    is_wiki = "|" in text and _WIKI.search(text)
    if "<" in text and _HTML.search(text, 0, 100_000) and (text.lstrip().startswith("<") or not is_wiki):
        from bot.sources.html import html_sheets

        return html_sheets(text)
    if is_wiki:
        from bot.sources.wiki import wiki_sheets

        return wiki_sheets(text)
    if rows := literal_rows(text):
        return [Sheet.of_cells(rows), Sheet.of_text(text, is_backup=True)]
    return [Sheet.of_text(text)]

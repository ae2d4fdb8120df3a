"""Telling a picture by its first bytes, and whether this installation can read one."""

import re
import subprocess
from functools import cache
from importlib.util import find_spec

_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG\r\n|RIFF....WEBP", re.DOTALL)
_OTHER_SIGNATURE = re.compile(rb"GIF8[79]a|II\*\0|MM\0\*|BM....\0{4}|\0\0\0.ftyp(?:hei|mif1|avif)", re.DOTALL)


def is_picture(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data) or _OTHER_SIGNATURE.match(data))


def is_scan(pdf: bytes) -> bool:
    """Whether a PDF has no text."""
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(pdf) as document:
            return not any(page.get_textpage().get_text_range().strip() for page in document)
    except pypdfium2.PdfiumError:
        return False


@cache
def can_read_pictures() -> bool:
    """Whether the extra is installed."""
    return all(map(find_spec, ("cv2", "onnxruntime", "rapidocr")))


def has_russian_tesseract() -> bool:
    try:
        return (
            "rus"
            in subprocess.run(["tesseract", "--list-langs"], capture_output=True, text=True).stdout.split()
        )
    except OSError:
        return False

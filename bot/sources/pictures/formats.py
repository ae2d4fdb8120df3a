"""Telling a picture by its first bytes, and whether this installation can read one."""

import re
from importlib.util import find_spec

_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG\r\n|RIFF....WEBP", re.DOTALL)
_OTHER_SIGNATURE = re.compile(rb"GIF8[79]a|II\*\0|MM\0\*|BM....\0{4}|\0\0\0.ftyp(?:hei|mif1|avif)", re.DOTALL)


def is_picture(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data) or _OTHER_SIGNATURE.match(data))


def can_read_pictures() -> bool:
    """Whether the extra is installed."""
    return all(map(find_spec, ("cv2", "onnxruntime", "rapidocr")))

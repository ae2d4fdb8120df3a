"""A picture's bytes, or the pages of a scanned PDF, as grey pixels."""

import io
import warnings
from typing import Any, TypeAlias

import numpy as np
from PIL import Image, ImageOps, ImageStat

from bot.limits import MAX_PICTURES, check_pixels, too_many_pixels
from bot.problems import Problem

Pixels: TypeAlias = np.ndarray[Any, Any]

_KEPT_PIXELS = 6_000_000
_PAGE_PIXELS = 4_000_000  # about 200 to the inch on A4


def grey_pages(data: bytes) -> list[Pixels]:
    return _scanned_pages(data) if data.startswith(b"%PDF") else [_picture(data)]


def _picture(data: bytes) -> Pixels:
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
            check_pixels(picture.width * picture.height, picture.format in ("JPEG", "MPO"))
            scale = min(1, (_KEPT_PIXELS / picture.width / picture.height) ** 0.5)
            picture.draft("L", (round(picture.width * scale), round(picture.height * scale)))
            grey = ImageOps.exif_transpose(_flattened(picture))
    except Image.DecompressionBombError:
        raise too_many_pixels() from None
    except (OSError, SyntaxError, ValueError):
        raise Problem("bad_picture") from None
    return np.asarray(grey.reduce(max(1, round((grey.width * grey.height / _KEPT_PIXELS) ** 0.5))))


def _flattened(picture: Image.Image) -> Image.Image:
    """In grey, with what is transparent on a ground that shows the rest."""
    if picture.mode == "I;16":
        return picture.point(lambda level: level / 256).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("L")
    grey, opacity = picture.convert("LA").split()
    is_light_ink = ImageStat.Stat(opacity).mean[0] < 64 and ImageStat.Stat(grey, opacity).mean[0] > 160
    grey.paste(0 if is_light_ink else 255, mask=ImageOps.invert(opacity))
    return grey


def _scanned_pages(data: bytes) -> list[Pixels]:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > MAX_PICTURES:
                raise Problem("too_many_pictures", limit=MAX_PICTURES)
            pages = []
            for page in document:
                for scan in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                    check_pixels(int(np.prod(scan.get_px_size())), is_jpeg=True)
                scale = (_PAGE_PIXELS / np.prod(page.get_size())) ** 0.5
                pages.append(np.array(page.render(scale, grayscale=True).to_pil().convert("L")))
            return pages
    except pypdfium2.PdfiumError:
        raise Problem("bad_file") from None

"""The fonts on this machine that have what tables need."""

import subprocess
from functools import cache

from PIL import ImageFont

# The recogniser is never trained on these, so they show how it does on fonts that it has not met.
UNSEEN = ("Cantarell", "Charis", "Go", "Manrope", "Clear Sans", "PT Mono")
_UNUSUAL = ("Thin", "Hair", "Extra", "Black", "Heavy", "Initials", "Keyboard", "Outline", "Upright", "Math")
_UNUSUAL += ("caps", "SC", "Symbol", "D05", "Z003", "Breip", "DkgHand")


@cache
def families(language="ru"):
    """The files of each family by their style."""
    query = [
        "fc-list",
        f":lang={language}:charset=bd d7 2013:scalable=true",
        "-f",
        "%{family[0]}\t%{style[0]}\t%{file}\n",
    ]
    found = {}
    for line in sorted(subprocess.run(query, capture_output=True, text=True, check=True).stdout.splitlines()):
        family, style, file = line.split("\t")
        if file.endswith(("ttf", "otf")) and not any(word in family + style for word in _UNUSUAL):
            found.setdefault(family, {})[style] = file
    return found


@cache
def font(file, size):
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)

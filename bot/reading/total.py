"""A request for another total, written beside a table."""

import re
from fractions import Fraction
from itertools import chain

from bot.language.lexicon import lexicon
from bot.limits import MAX_NUMBER
from bot.problems import Problem
from bot.reading.numbers import parse_number

_TALK = 10_000  # characters at either end of a text in which a request is looked for
_STEMS = {entry[:3] for entry in lexicon.total_request.entries}
_REQUEST = re.compile(
    rf"""{lexicon.total_request.pattern}(?: {lexicon.total_filler.pattern}){{0,6}}["']? ?(?:[=:]|[-–—] )? ?"""
    r"(?P<number>-?(?:\d{1,3}(?:[ ,]000)+|\d+(?:[.,]\d+)?))(?![\w½/]|[-–:.,]\d)"
    r"(?P<in_a_row>(?=[ \t|;,]*[\d½]))?(?! [xXхХ×*■\\]+(?!\S))"
    rf"(?! *(?:{lexicon.counted_thing.pattern}|[₽$]))"
)
_ROW_BEFORE = re.compile(r"(?:^|\s)$")
_DIAGONAL = re.compile(r" [-–—.](?!\S)")


def take_total(text: str) -> tuple[str, Fraction | None]:
    """Cut "total 4000" out of the text, leaving column heads and rows of totals alone."""
    lowered = (text[:_TALK] + text[-_TALK:]).lower()
    if not any(stem in lowered for stem in _STEMS):
        return text, None
    ends = _REQUEST.finditer(text, 0, 2 * _TALK), _REQUEST.finditer(text, max(2 * _TALK, len(text) - _TALK))
    for match in chain(*ends):
        before, after = text[max(0, match.start() - 40) : match.start()], text[match.end() : match.end() + 40]
        digits = re.sub(r"[ ,](?=000\b)", "", match["number"])
        value = parse_number(digits)
        if match["in_a_row"] is not None:
            following = parse_number(re.split(r"[\s|;,]+", after.strip(" \t|;,"))[0]) or 0
            opens_a_table = after[0] == " " and len(after.partition("\n")[0].split()) > 8
            if value is None or value < 100 or following * 10 > value or not opens_a_table:
                continue
        # A player may be called Sum.
        if (
            _ROW_BEFORE.search(before)
            and match[0][0].isupper()
            and (value or 0) < 1000
            and _DIAGONAL.search(match[0] + after[:3])
        ):
            continue
        # "Total 1 Name" is a column head and the first row of a table on one line.
        if value == 1 and re.search(r"[\w.] +$", before) and re.match(r"[.)]? +\w", after):
            continue
        # Two signs left side by side would be read as an empty cell.
        opening = (
            text[: match.start()].rstrip(" ,") if after[:1] in (":", ".", ";", ",") else text[: match.start()]
        )
        return opening + text[match.end() :], parse_total(digits)
    return text, None


def parse_total(text: str) -> Fraction:
    value = parse_number(text)
    if value is None or value <= 0:
        raise Problem("bad_total", value=text[:20], limit=MAX_NUMBER).unless_chatter()
    return Fraction(value)

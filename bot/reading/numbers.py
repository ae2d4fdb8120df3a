"""Numbers and scores as people write them."""

import re
from fractions import Fraction
from functools import lru_cache

from bot.limits import MAX_NUMBER
from rating import Outcome, Result

_NUMBER = re.compile(
    r"(?P<sign>[-+]?)(?:"
    r"(?P<whole>\d{0,9}) ?(?P<part>[½¼¾])"
    r"|(?:(?P<units>\d{1,9}) )?(?P<over>\d{1,4})/(?P<under>[2-9]|1[0-2])"
    r"|(?P<decimal>\d{1,9}(?:[.,]\d{0,18})?(?:[eE][-+]0?\d)?|[.,]\d{1,18}))",
    re.ASCII,
)
_PARTS = {"½": Fraction(1, 2), "¼": Fraction(1, 4), "¾": Fraction(3, 4)}

# One side of a score, a whole score, and a forfeit.
SIDE = r"(?:1/2|[0-9]{1,3}(?:[.,][05](?![0-9])|½| 1/2)?|½|\.5)"
SCORE = rf"({SIDE}) ?[-:] ?({SIDE})"
FORFEIT = r"(\+|--?|[01][FfKk]) ?[-:/]? ?(\+|--?|[01][FfKk])"
RESULT = re.compile(rf"{SCORE}|{FORFEIT}")

RATINGS = range(100, 4000)


def parse_number(text: str) -> int | Fraction | None:
    """The value of `7`, `0,5`, `2½` or `1/2`, or None if it is no number within the limits."""
    if not (match := _NUMBER.fullmatch(text)):
        return None
    value: int | Fraction
    if digits := match["decimal"]:
        value = int(digits) if digits.isdigit() else Fraction(digits.replace(",", "."))
    elif match["part"]:
        value = int(match["whole"] or 0) + _PARTS[match["part"]]
    else:
        value = int(match["units"] or 0) + Fraction(int(match["over"]), int(match["under"]))
    if value > MAX_NUMBER:
        return None
    value = -value if match["sign"] == "-" else value
    return int(value) if value.denominator == 1 else value


@lru_cache(maxsize=4096)
def parse_score(text: str) -> Result | None:
    """The result that `3:1`, `½-½` or `+:-` stands for. A lone `-:-` is no result."""
    if not (match := RESULT.fullmatch(text)):
        return None
    first, second, first_sign, second_sign = match.groups()
    if first:
        return Result(float(parse_number(first) or 0), float(parse_number(second) or 0), Outcome.SCORE)
    won = [float(sign[0] in "+1") for sign in (first_sign, second_sign)]
    if sum(won) == 1 or (sum(won) == 0 and first_sign[0] == "0"):
        return Result(won[0], won[1], Outcome.FORFEIT)
    return None


def result_text(result: Result) -> str:
    """A result as `parse_score` reads it."""
    if result.outcome is Outcome.FORFEIT:
        return ":".join("+" if side else "-" for side in result[:2])
    sides = (f"{int(side) or ''}½" if side % 1 else str(int(side)) for side in result[:2])
    return (":" if result.outcome is Outcome.SCORE else "-").join(sides)


@lru_cache(maxsize=4096)
def parse_rating(text: str) -> int | None:
    """An Elo rating such as `2144` or `(1850)`."""
    digits = text.strip("()[] ")
    return int(digits) if digits.isdecimal() and len(digits) < 5 and int(digits) in RATINGS else None

"""Sentences and numbers in Russian or English.

The locales hold whole sentences, worded so that a player's name needs no declining.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from bot.language.lexicon import data_files, load_yaml
from bot.problems import Phrase

LANGUAGES = ("ru", "en")
MINUS = "−"
_MOST_NAMES_LISTED = 8
# Capitalised, the second kind are the heads of a copied table and not the writer's own words.
_ENGLISH = re.compile(
    r"(?i:the|this|these|that|here|please|pls|rate|calculate|compute|find|what|who|how|why|can|could|for|our"
    r"|are|with|and|check|beats?|drew|unrated)|table|matrix|tournament|results?|ratings?|total|lost|won|wins?"
    r"|draws?|loss|weakness|compare"
)


class Language:
    """The messages and number formats of one language. Get one with `language`."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._locale = Locale(code)
        self._point = get_decimal_symbol(self._locale)
        self._plural: Callable[[float], str] = self._locale.plural_form
        topics = (load_yaml("locales", code, name) for name in data_files("locales", code))
        self.messages: dict[str, str | dict[str, str]] = {
            f"{section}.{key}": message
            for sections in topics
            for section, entries in sections.items()
            for key, message in entries.items()
        }

    def __call__(self, key: str, /, **values: Any) -> str:
        """The sentence under `key`. Its plural form follows `count`, or else the number of `names`."""
        message = self.messages[key]
        if not isinstance(message, str):
            if "count" in values:
                form = self._plural(float(values["count"]))
            else:
                form = "one" if len(values["names"]) == 1 else "other"
            message = message.get(form) or message["other"]
        return message.format(**{name: self._written(value) for name, value in values.items()})

    def say(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.values)

    def _written(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Phrase):
            return self.say(value)
        if isinstance(value, tuple):
            return "; ".join(map(self._written, value))
        return self.names(value) if isinstance(value, list) else self.number(value)

    def names(self, names: Sequence[str]) -> str:
        """ "A, B and C", cut short if the list is long."""
        if len(names) > _MOST_NAMES_LISTED:
            shown = _MOST_NAMES_LISTED - 2
            return self("word.and_more", listed=", ".join(names[:shown]), count=len(names) - shown)
        return (
            "; ".join(names)
            if any("," in name for name in names)
            else format_list(names, locale=self._locale)
        )

    def fixed(self, value: Fraction | float, places: int = 2) -> str:
        """A number rounded to so many decimals, halves away from zero."""
        numerator, denominator = value.as_integer_ratio()
        rounded = (2 * abs(numerator) * 10**places + denominator) // (2 * denominator)
        digits = whole(rounded).rjust(places + 1, "0")
        sign = MINUS if numerator < 0 and rounded else ""
        return f"{sign}{digits[:-places]}{self._point}{digits[-places:]}" if places else sign + digits

    def signed(self, value: Fraction | float, places: int = 0) -> str:
        text = self.fixed(value, places)
        return f"+{text}" if value > 0 and text.strip("0.,") else text

    def number(self, value: Fraction | float) -> str:
        """A number in full: as a decimal if that is short and exact, or else as a fraction."""
        numerator, denominator = value.as_integer_ratio()
        if denominator == 1 and 0 <= numerator < 10**100:
            return str(numerator)
        if denominator == 1:
            return MINUS + whole(-numerator) if numerator < 0 else whole(numerator)
        if isinstance(value, float) or 10**18 % denominator == 0:
            return self.fixed(value, 6 if isinstance(value, float) else 18).rstrip("0").rstrip(self._point)
        return exact(Fraction(value)).replace("-", MINUS)

    def points(self, value: Fraction | float) -> str:
        """Points as a crosstable writes them: 2½."""
        numerator, denominator = value.as_integer_ratio()
        return f"{numerator // 2 or ''}½" if denominator == 2 else self.number(value)


@cache
def language(code: str) -> Language:
    return Language(code)


def whole(value: int) -> str:
    """The digits of a whole number, of which Python by itself writes at most 4300."""
    if value.bit_length() < 10_000:
        return str(value)
    from flint import fmpz

    return str(fmpz(value))


def exact(value: Fraction) -> str:
    return whole(value.numerator) + (f"/{whole(value.denominator)}" if value.denominator > 1 else "")


def language_of(text: str, names: Iterable[str] = ()) -> str | None:
    """The language of a message's own words, if it has any. Players' names say nothing about it."""
    in_names = {word for name in names for word in re.findall(r"[^\W\d½]+", name.casefold())}
    words = [word for word in re.findall(r"[^\W\d½]{3,}", text[:4096]) if word.casefold() not in in_names]
    if any(re.fullmatch("[а-яё]+", word, re.IGNORECASE) and word.strip("хХ") for word in words):
        return "ru"
    return "en" if any(map(_ENGLISH.fullmatch, words)) else None

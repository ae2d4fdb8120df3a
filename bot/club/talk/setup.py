"""A tournament's settings in words, as they follow `/new`, `/settings` and `/playoff`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from bot.club.lifecycle import Amendment
from bot.club.model import FormatName
from bot.language.lexicon import Words, lexicon
from bot.language.standings_words import PRESETS

_NUMERALS = {word: int(number) for number, word in map(str.split, lexicon.numerals.entries)}
_NUMBER = rf"(?:(?<!\d)\d{{1,3}}(?!\d)|{Words(_NUMERALS).pattern})"
_POINTS = re.compile(r"(?<![\d-])([1-5])[-–/ ]([0-2]|½|0[.,]5)[-–/ ]0(?![\d-])")
_QUOTED = re.compile(r"""\s*["«“]([^"»”\n]+)["»”]""")
_GLUE = re.compile(rf"(?:[\W_]|{(lexicon.conjunction | lexicon.setup_filler).pattern})*")
_KNOCKOUTS = FormatName.KNOCKOUT, FormatName.DOUBLE_KNOCKOUT
_MORE_TELLING = FormatName.GROUPS, FormatName.DOUBLE_ROUND_ROBIN, FormatName.DOUBLE_KNOCKOUT
_BARE_ROUNDS = re.compile(rf"{lexicon.swiss.pattern} (1?\d)$")
_LONGEST = 200
_COUNTED = Ellipsis  # stands for the number in the phrase
_PHRASES: tuple[tuple[Words, dict[str, Any]], ...] = (
    (lexicon.free_play, {"format": FormatName.FREE}),
    (lexicon.round_robin, {"format": FormatName.ROUND_ROBIN}),
    (lexicon.double_round_robin, {"format": FormatName.DOUBLE_ROUND_ROBIN}),
    (lexicon.swiss, {"format": FormatName.SWISS}),
    (lexicon.knockout, {"format": FormatName.KNOCKOUT}),
    (lexicon.double_knockout, {"format": FormatName.DOUBLE_KNOCKOUT}),
    (lexicon.group_stage, {"format": FormatName.GROUPS}),
    (lexicon.americano, {"format": FormatName.AMERICANO}),
    (lexicon.mexicano, {"format": FormatName.MEXICANO}),
    (lexicon.doubles, {"doubles": True}),
    (lexicon.so_many_rounds, {"rounds": _COUNTED}),
    (lexicon.so_many_courts, {"courts": _COUNTED}),
    (lexicon.so_many_points_a_game, {"target": _COUNTED}),
    (lexicon.so_many_points_a_win, {"win_points": _COUNTED}),
    *((words, {"sport": sport}) for sport, words in PRESETS.items() if sport != "automatic"),
    (lexicon.so_many_groups, {"groups": _COUNTED}),
    (lexicon.groups_of_so_many, {"group_size": _COUNTED}),
    (lexicon.so_many_advance, {"advance": _COUNTED}),
    (lexicon.third_place_game, {"third_place": True}),
    (lexicon.no_third_place_game, {"third_place": False}),
)


class Setup(NamedTuple):
    """The settings that a text names, and the `rest` of it, which is a new tournament's name.

    `playoff` is the knockout that is said to follow another format, and `sport` one that has a preset.
    """

    amendment: Amendment
    rest: str
    playoff: FormatName | None = None
    sport: str | None = None


class _Phrase(NamedTuple):
    start: int
    end: int
    settings: dict[str, Any]


@cache
def _patterns() -> list[tuple[re.Pattern[str], dict[str, Any]]]:
    def spelt(words: Words) -> str:
        return words.pattern.replace(r"\#\ ", r"\#[\s-]*").replace(r"\ ", r"[\s-]+").replace(r"\#", _NUMBER)

    return [(re.compile(spelt(words)), settings) for words, settings in _PHRASES]


def number_in(text: str, alone: bool = False) -> int | None:
    """The first number, in figures or as a word. One that must be `alone` is the whole text."""
    if (found := re.fullmatch(_NUMBER, text) if alone else re.search(_NUMBER, text)) is None:
        return None
    return int(found[0]) if found[0].isdecimal() else _NUMERALS[found[0].lower().replace("ё", "е")]


def _candidates(text: str) -> Iterator[_Phrase]:
    for pattern, settings in _patterns():
        for start in (word.start() for word in re.finditer(r"\w+", text)):
            if found := pattern.match(text, start):
                own = {
                    name: number_in(found[0]) if value is _COUNTED else value
                    for name, value in settings.items()
                }
                yield _Phrase(start, found.end(), own)
    if found := _BARE_ROUNDS.search(text):
        yield _Phrase(found.start(1), found.end(), {"rounds": int(found[1])})
    for found in _POINTS.finditer(text):
        draw = float(found[2]) if found[2].isdecimal() else 0.5
        yield _Phrase(found.start(), found.end(), {"win_points": float(found[1]), "draw_points": draw})


def _phrases(text: str) -> list[_Phrase]:
    """The longest at each place. Two may share a word, as "4 groups" and "groups of 4" do."""
    found: list[_Phrase] = []
    for phrase in sorted(_candidates(text), key=lambda phrase: (phrase.start, -phrase.end)):
        is_apart = not found or phrase.start >= found[-1].end
        if is_apart or (phrase.end > found[-1].end and "group_size" in phrase.settings):
            found.append(phrase)
        elif (
            phrase.end > found[-1].end and "format" in phrase.settings and "format" not in found[-1].settings
        ):
            found[-1] = phrase  # "Class 5 round robin"
    return found


def read_setup(text: str) -> Setup:
    """A name in quotation marks says nothing about the settings."""
    quoted = _QUOTED.match(text)
    name, text = (quoted[1], text[quoted.end() :]) if quoted else ("", text)
    phrases = _phrases(text := " ".join(text.split())[:_LONGEST])
    has_format = bool(_formats_in(phrases))
    phrases = [
        phrase
        for phrase in phrases
        if has_format
        or not phrase.settings.keys() & {"sport", "target"}
        or (phrase.start == 0 and "target" in phrase.settings)
    ]
    closing = _closing(text, phrases)
    meant = [phrase for phrase in phrases if phrase in closing or _is_meant(text, phrase, phrases)]
    settings: dict[str, Any] = {name: value for phrase in meant for name, value in phrase.settings.items()}
    sport = next((p.settings["sport"] for p in phrases if "sport" in p.settings), None)
    settings.pop("sport", None)
    if "win_points" in settings:
        settings.setdefault("draw_points", 1 if settings["win_points"] > 1 else 0.5)
    # A format among the closing words outranks one in the name, as in "Swiss Open knockout".
    formats = _formats_in(closing) or _formats_in(phrases)
    if settings.keys() & {"groups", "group_size"} and set(formats) <= {*_KNOCKOUTS, FormatName.ROUND_ROBIN}:
        formats.append(FormatName.GROUPS)
    tables = sorted((one for one in formats if one not in _KNOCKOUTS), key=lambda one: one in _MORE_TELLING)
    knockouts = sorted((one for one in formats if one in _KNOCKOUTS), key=lambda one: one in _MORE_TELLING)
    settings["format"] = next(reversed(tables or knockouts), None)
    playoff = knockouts[-1] if tables and knockouts else None
    rest = " ".join(filter(None, (name, _name(text, meant, closing))))
    return Setup(Amendment(**settings), rest, playoff, sport)


def _name(text: str, meant: list[_Phrase], closing: list[_Phrase]) -> str:
    """The text without its settings. Those in the midst of a title such as "Friday Knockout Cup" stay."""
    first = next((p for p in meant if "format" in p.settings and p.start and text[p.start].islower()), None)
    if first is None or (_formats_in(closing) and first in closing):
        # The sport of "Table tennis round robin" is its name.
        cut = [
            p
            for p in closing
            if "sport" not in p.settings or any("format" in o.settings and o.start < p.start for o in closing)
        ]
        return _without_glue(text[: cut[0].start]) if cut else text
    cut = [phrase for phrase in meant if phrase.start >= first.start]
    gaps = zip(
        (0, *(phrase.end for phrase in cut)), (*(phrase.start for phrase in cut), len(text)), strict=True
    )
    return " ".join(filter(None, (_without_glue(text[start:end]).lstrip(" ,;") for start, end in gaps)))


def _closing(text: str, phrases: list[_Phrase]) -> list[_Phrase]:
    """The run of phrases that ends the text."""
    start, end = len(phrases), len(text)
    while start and _GLUE.fullmatch(text[phrases[start - 1].end : end]):
        start -= 1
        end = phrases[start].start
    return phrases[start:]


def _is_meant(text: str, phrase: _Phrase, phrases: list[_Phrase]) -> bool:
    """Within a name such as "Top 10 Cup", a number is a setting only after a format or just before one."""
    formats = [other for other in phrases if "format" in other.settings]
    is_beside = any(not text[phrase.end : other.start].strip() for other in formats)
    return is_beside or "doubles" in phrase.settings


def _formats_in(phrases: list[_Phrase]) -> list[FormatName]:
    return [phrase.settings["format"] for phrase in phrases if "format" in phrase.settings]


def _without_glue(name: str) -> str:
    """Without the "по" that was to go on with "олимпийской системе"."""
    words = [] if _GLUE.fullmatch(name) else name.rstrip(" ,;:(-–—").split()
    is_loose = len(words) > 1 and words[-1].islower() and words[-1] in lexicon.setup_filler
    return " ".join(words[: -1 if is_loose else None]).rstrip(",")


def with_implied_format(amendment: Amendment) -> Amendment:
    """For a new tournament, courts mean an Americano and a number of rounds a Swiss."""
    implied = FormatName.AMERICANO if amendment.courts else FormatName.SWISS if amendment.rounds else None
    return replace(amendment, format=amendment.format or implied)

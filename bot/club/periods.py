"""The stretches of time for which a chat's results are added up."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from math import inf
from typing import NamedTuple

from babel.dates import get_month_names

from bot.language.lexicon import Words
from bot.language.messages import LANGUAGES
from bot.language.names import fold
from bot.language.standings_words import PERIODS, meanings
from bot.problems import Problem

_QUARTER_STARTS = {"spring": 2, "summer": 5, "autumn": 8, "winter": 11}
_NUMBERED_MONTH = re.compile(r"(?<!\d)(?:(\d{4})[-./](\d\d?)|(\d\d?)[-./ ](\d{4}))(?!\d)")
_SCHOOL_YEAR = re.compile(r"(?<![\d./-])(?:20)?(\d\d) ?(?:/ ?(?:20)?|[-–] ?)(\d\d)(?![\d./-])")
_SEPTEMBER = 8
_YEARS = range(2000, 2200)


class Season(NamedTuple):
    """It lasts until the next one starts."""

    id: int
    name: str
    started_at: float


class Period(NamedTuple):
    """So many `months` from month number `first`, or the season with this id, or else all time."""

    first: int = 0  # twelve times the year, plus the months of it that have passed
    months: int = 0
    season: int = 0

    def bounds(self, seasons: Sequence[Season]) -> tuple[float, float]:
        if self.season:
            for at, season in enumerate(seasons):
                if season.id == self.season:
                    return season.started_at, seasons[at + 1].started_at if seasons[at + 1 :] else inf
            raise Problem("stale_button")
        if self.months:
            return month_start(self.first).timestamp(), month_start(self.first + self.months).timestamp()
        return 0, inf


def month_start(number: int) -> datetime:
    if number // 12 not in _YEARS:
        raise Problem("period_usage")
    return datetime(number // 12, number % 12 + 1, 1, tzinfo=UTC)


def month_of(moment: float) -> int:
    day = datetime.fromtimestamp(moment, UTC)
    return 12 * day.year + day.month - 1


@cache
def _vocabulary() -> dict[str, Words]:
    """Months go by their number from 0."""
    tables = [
        get_month_names(width, context, code)
        for code in LANGUAGES
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
    ]
    words = {}
    for month in range(12):
        names = {table[month + 1].lower().strip(".") for table in tables}
        names |= {name[:letters] for name in names for letters in (3, 4)}
        russian = get_month_names("wide", "format", "ru")[month + 1]
        words[str(month)] = Words({*names, f"{russian[:-1]}е"})  # "в январе"
    return PERIODS | words


def read_period(text: str, now: float, seasons: Sequence[Season]) -> Period | None:
    """`за прошлый месяц`, `2026`, `sep - dec`, `season` or a season's name; None for other words."""
    found, unknown = meanings(text, _vocabulary())
    if named := _named_season(text, seasons):
        return Period(season=named.id)
    if unknown:
        return None
    found, today = [meaning for meaning in found if meaning != "filler"], month_of(now)
    back = found.count("previous")
    units = [meaning for meaning in found if meaning != "previous"]
    school = _SCHOOL_YEAR.search(text)
    if school and int(school[2]) == int(school[1]) + 1 > 12 and set(units) <= {"season", "year"}:  # 2026/27
        return Period(12 * (2000 + int(school[1])) + _SEPTEMBER, 12)
    if (numbered := _NUMBERED_MONTH.findall(text)) and not units:
        ends = [(int(year or late), int(month or early)) for year, month, early, late in numbered]
        first, last = (12 * year + month - 1 for year, month in (min(ends), max(ends)))
        return Period(first, last - first + 1) if all(1 <= month <= 12 for _, month in ends) else None
    years = [int(number) for number in re.findall(r"\d{1,9}", text)]
    if any(year not in _YEARS for year in years):
        return None
    if months := [int(unit) for unit in units if unit.isdecimal()]:
        if len(years) == 1 and months[0] > months[-1] and text.endswith(str(years[0])):
            years = [years[0] - 1]  # the year is that of the last month
        length = (months[-1] - months[0]) % 12 + 1
        length += 12 * max(0, years[-1] - years[0] - (months[0] > months[-1])) if years else 0
        return _months(months[0], length, years, today, back)
    if quarters := [_QUARTER_STARTS[unit] for unit in units if unit in _QUARTER_STARTS]:
        return _months(quarters[0], 3, years, today, back)
    if years:
        return Period(12 * min(years), 12 * (max(years) - min(years) + 1))
    match units:
        case [] | ["all"] if not back:
            return Period()
        case ["month"]:
            return Period(today - back, 1)
        case ["year"]:
            return Period(12 * (today // 12 - back), 12)
        case ["season"] if len(seasons) > back:
            return Period(season=seasons[-1 - back].id)
        case ["season"]:
            raise Problem("no_season")
    return None


def _named_season(text: str, seasons: Sequence[Season]) -> Season | None:
    """By its whole name or the start of it, with or without "for the season" in front."""
    words = text.split()
    while words:
        is_general = words[0] in PERIODS["season"] or words[0] in PERIODS["filler"]
        for season in reversed(seasons):
            own = season.name.split()
            if fold(" ".join(own if is_general else own[: len(words)])) == fold(" ".join(words)):
                return season
        words = words[1:] if is_general else []
    return None


def _months(month: int, length: int, years: Sequence[int], today: int, back: int) -> Period:
    """Without a year, the latest such months that have begun, or with "last", that are over."""
    if years:
        return Period(12 * years[0] + month, length)
    first = today - (today - month) % 12
    return Period(first - 12 * bool(back and first + length > today), length)

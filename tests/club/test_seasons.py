from datetime import UTC, datetime

import pytest

from bot.club.ladder import Played, build_ladder, ratings_of
from bot.club.model import Player
from bot.club.periods import Period, Season, read_period
from bot.problems import Problem
from rating.tournament import WIN

NOW = datetime(2027, 1, 4, tzinfo=UTC).timestamp()
SEASONS = [Season(3, "Осень 2026", 10), Season(5, "Winter league", 20)]


def months(year, month, count=1):
    return Period(12 * year + month - 1, count)


@pytest.mark.parametrize(
    ("typed", "period"),
    [
        ("|all time|за всё время", Period()),
        (
            "month|this month|за месяц|в этом месяце|January|январь|за январь|в январе|01.2027",
            months(2027, 1),
        ),
        (
            "last month|за прошлый месяц|dec|December 2026|декабрь|за декабрь 2026 года|2026-12",
            months(2026, 12),
        ),
        ("may|май|в мае|за май", months(2026, 5)),
        ("last january|январь 2026", months(2026, 1)),
        ("year|за год|2027", months(2027, 1, 12)),
        ("last year|2026|за 2026 год|в прошлом году", months(2026, 1, 12)),
        ("sep - dec|from September to December|с сентября по декабрь|sept-dec 2026", months(2026, 9, 4)),
        ("nov - feb|ноябрь 2026 - февраль 2027|11.2026 - 02.2027", months(2026, 11, 4)),
        ("dec - jan 2027", months(2026, 12, 2)),
        ("2026/27|2026-27|2026/2027|26/27|season 2026/27|за 2026/27 учебный год", months(2026, 9, 12)),
        ("2011/12", months(2011, 12)),
        ("summer|лето 2026", months(2026, 6, 3)),
        ("season|за сезон|winter league|Winter|season winter", Period(season=5)),
        ("last season|прошлый сезон|осень 2026|за сезон Осень", Period(season=3)),
        ("Bob|13.2026|1066|last|month year|5 december", None),
    ],
)
def test_periods_as_people_name_them(typed, period):
    assert {text: read_period(text, NOW, SEASONS) for text in typed.split("|")} == dict.fromkeys(
        typed.split("|"), period
    )


def test_a_season_lasts_until_the_next():
    assert Period(season=3).bounds(SEASONS) == (10, 20)
    with pytest.raises(Problem, match="no_season"):
        read_period("season", NOW, [])


def test_doubles_rate_each_person_whether_the_pair_is_fixed_or_not():
    pairs = [
        Player("Bob + Ann", members=("Bob", "Ann"), id=1),
        Player("Cat + Dan", members=("Cat", "Dan"), id=2),
    ]
    singles = [Player(name, id=at) for at, name in enumerate(("Ann", "Bob", "Cat", "Dan"), 3)]
    games = [Played((1,), (2,), WIN), Played((3, 5), (4, 6), WIN)]
    ladder = {member.name: member for member in build_ladder(pairs + singles, games)}
    assert {name: own.history[-1] for name, own in ladder.items()} == {
        "Ann": 1520,
        "Bob": 1500,
        "Cat": 1500,
        "Dan": 1480,
    }
    assert (ladder["Ann"].record.total(), len(ladder["Ann"].beside), ladder["Ann"].events) == (2, 2, 2)
    entrants = [Player("Ann + Cat", members=("Ann", "Cat"), id=7), Player("dan", id=8), Player("Eve", id=9)]
    assert ratings_of(entrants, pairs + singles, games) == {7: 1510, 8: 1480}

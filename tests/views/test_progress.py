from datetime import date

import pytest

from bot.progress import Axis, progress
from bot.reading.days import read_days, read_pgn_days
from bot.requests.answering import Showing, render
from bot.subject import Method, Subject, rate_subject
from bot.views import png

LOG = """Date,Round,Home,Away,Result
03.05.2024,1,Ann,Bob,1-0
03.05.2024,1,Cat,Dan,1-0
10.05.2024,2,Bob,Cat,1-0
17.05.2024,2,Dan,Ann,1-0
17.05.2024,2,Ann,Cat,1-0"""


@pytest.mark.parametrize(
    "cell",
    ["2024-05-03", "2024.05.03", "20240503", "03.05.24", "3/5/2024 19:30", "Fri May 3 2024", "3 мая 2024 г."],
)
def test_dates_are_read_in_the_usual_forms(cell):
    assert read_days([cell]) == [date(2024, 5, 3)]


def test_a_column_shows_that_its_months_come_first():
    assert read_days(["5/3/2024", "5/17/2024"]) == [date(2024, 5, 3), date(2024, 5, 17)]
    assert read_days(["5/3/2024", "5/4/2024"]) == [date(2024, 5, 3), date(2024, 5, 4)]


def test_what_is_no_day_is_none():
    assert read_days(["2024.??.??", "19:30", "31.02.2024", "", "May 3"]) == [None] * 5


@pytest.mark.parametrize("method", [Method(), Method(steadied=True)])
def test_each_date_has_the_rating_of_the_games_up_to_it(method):
    by_date = progress(rate_subject(Subject((LOG,)), method), Axis.DATE)
    assert [date.fromordinal(step).day for step in by_date.steps] == [3, 10, 17]
    three_games = rate_subject(Subject(("\n".join(LOG.split("\n")[:4]),)), method).rating.ratings
    assert [by_date.lines[player][1] for player in range(4)] == pytest.approx(list(map(float, three_games)))


@pytest.mark.parametrize(
    ("kind", "code", "axis"),
    [
        ("chart", "en", "Round: 1 → 2"),
        ("date_chart", "en", "Days of play: 3 May → 10 May → 17 May"),
        ("date_chart", "ru", "Игровые дни: 3 мая → 10 мая → 17 мая"),
    ],
)
def test_the_chart_goes_by_round_or_by_date(kind, code, axis):
    assert axis in png.description(*render(Subject((LOG,)), Showing(code), kind).values())


def test_a_pgn_of_several_years_is_charted_by_date():
    games = [("2020.01.05", 1), ("2020.01.06", 2), ("2022.03.01", 1), ("2022.03.02", 2)]
    game = '[Date "{}"]\n[Round "{}"]\n[White "Ann"]\n[Black "Bob"]\n[Result "1/2-1/2"]\n\n'
    text = "".join(game.format(*tags) for tags in games)
    charted = progress(rate_subject(Subject(file=text.encode()), Method()))
    assert (charted.axis, len(charted.steps)) == (Axis.DATE, 4)


def test_years_alone_are_dates_only_in_a_long_collection():
    assert read_pgn_days(["1973.??.??", "1974.??.??"]) == [None, None]
    assert read_pgn_days([f"{year}.??.??" for year in range(1970, 1980)])[3] == date(1973, 1, 1)

import pytest

from bot.elo_query import EloGame
from bot.language.messages import language
from bot.problems import Problem
from bot.requests.elo import read_elo_query
from bot.views.refusal import describe
from rating import Rules

SPELLINGS = {
    1: ["1", "1-0", "1:0", "win", "Won", "победа", "1.0"],
    0.5: ["½", "0,5", "0.5", ".5", "1/2", "=", "draw", "ничья", "½-½", "1/2-1/2", "0.5-0.5"],
    0: ["0", "0-1", "0–1", "loss", "поражение"],
}


@pytest.mark.parametrize(
    ("typed", "score"), [(typed, score) for score, forms in SPELLINGS.items() for typed in forms]
)
def test_results_as_people_type_them(typed, score):
    assert read_elo_query(f"1600 1900 {typed}").games == [EloGame(1900, score)]


@pytest.mark.parametrize(
    "text",
    [
        "1850 2310 0 1620 1 1985 =",
        "1850\n2310 0\n1620 1\n1985 ½",
        "1850: 2310 - 0, 1620 - 1, 1985 - 0,5",
        "1850,2310,0,1620,1,1985,0.5",
        "1850 2310 0\n1850 1620 1\n1850 1985 draw",
        "1850\n1. Ivanov 2310 0\n2. Петров 1620 1\n3. Lee 1985 =",
        "1850 lost to 2310, beat 1620, drew with 1985",
        "1850 0 2310 1 1620 = 1985",
    ],
)
def test_an_event_in_any_layout(text):
    query = read_elo_query(text)
    assert (query.rating, query.counted) == (1850, [(2310, 0), (1620, 1), (1985, 0.5)])


@pytest.mark.parametrize("k", ["k=40", "K 40", "к40", "К = 40"])
def test_k_and_rules_go_anywhere(k):
    for text in (f"{k} fide rapid 1600 1900 1", f"1600 1900 1 рапид {k}"):
        query = read_elo_query(text)
        assert (query.k, query.rules, query.counted) == (40, Rules.FIDE_RAPID, [(1900, 1)])


def test_forfeits_and_unrated_opponents_are_listed_but_not_counted():
    query = read_elo_query("1850 2000 + 2100 - 1700 1 forfeit unrated 1 0 0 1900 =")
    assert (len(query.games), query.counted) == (6, [(1900, 0.5)])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("16000 1900 1", "16000"),
        ("-1600 1900 1", "-1600"),
        ("1600 19 1", "19"),
        ("1600 1900 2", "“2”"),
        ("1600 1900 0.7", "0.7"),
        ("1600 1900 1 k=0", "“0”"),
        ("1600 1900 1 k=abc", "abc"),
        ("1600 1900 1 2o00 0", "game 2"),
        ("1600 1900 2000 1", "Game 1"),
    ],
)
def test_impossible_values_are_named(text, named):
    with pytest.raises(Problem) as raised:
        read_elo_query(text)
    assert named in describe(raised.value, language("en"))

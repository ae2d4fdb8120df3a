from datetime import date

import pytest

from bot.elo_query import EloGame
from bot.language.messages import language
from bot.problems import Problem
from bot.requests.elo import follow, is_about_elo, read_elo_query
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


@pytest.mark.parametrize(
    ("text", "own", "games"),
    [
        ("меня обыграл 1650, у меня 1805", 1805, [(1650, 0)]),
        ("a 1630 beat me and im 1810", 1810, [(1630, 0)]),
        ("у него 1570, у меня 1730, он выиграл", 1730, [(1570, 0)]),
        ("у сына 1480, он выиграл у соперника с 1620", 1480, [(1620, 1)]),
        ("I am rated 1610. My opponent, rated 1745, won.", 1610, [(1745, 0)]),
        ("got crushed by a 2140, i'm 1985", 1985, [(2140, 0)]),
        ("what does beating a 2000 earn a 1750?", 1750, [(2000, 1)]),
        ("ничья 1600 1900", 1600, [(1900, 0.5)]),
        ("1600, чёрными против 1900, 0-1", 1600, [(1900, 1)]),
        ("1550: выиграл у 1490 и 1610, проиграл 1720", 1550, [(1490, 1), (1610, 1), (1720, 0)]),
        ("1600 1700 1800 1900: 1 = 0", 1600, [(1700, 1), (1800, 0.5), (1900, 0)]),
        ("I'm 1600 and beat a 1700 twice", 1600, [(1700, 1), (1700, 1)]),
        ("1600 upset 1900, how many did the 1900 drop", 1900, [(1600, 0)]),
    ],
)
def test_whose_rating_is_whose_and_who_won(text, own, games):
    query = read_elo_query(text)
    assert (is_about_elo(text), query.rating, query.counted) == (True, own, games)


@pytest.mark.parametrize("total", ["5,5 из 9", "5.5/9", "5½ out of 9", "+4 =3 -2", "5.5 points in 9 games"])
def test_an_event_by_its_total(total):
    query = read_elo_query(f"my rating 1850, {total}, average 1920")
    assert (query.rating, len(query.games), sum(score for _, score in query.counted)) == (1850, 9, 5.5)


def test_a_result_is_not_carried_past_a_word_that_may_be_another():
    with pytest.raises(Problem, match="elo_no_result"):
        read_elo_query("1775, drew 1850, capitulated to 1990")


def test_a_card_keeps_byes_forfeits_and_unrated_opponents_out_of_the_count():
    card = (
        "Rating national 1790\nRating international 1850\nRd. Bo. SNo Name RtgI RtgN FED Pts. Res.\n"
        "1 3 3 FM Petrov, Petr 2310 2250 RUS 4,5 s 0\n2 20 - bye - - - - 1\n"
        "3 9 12 Lee, Ann 0 1400 ENG 1 w 1\n4 5 7 Kim, Jo 1900 1880 KOR 2 w 1K"
    )
    query = read_elo_query(card)
    assert (query.rating, len(query.games), query.counted, query.left_out) == (1850, 4, [(2310, 0)], [])


@pytest.mark.parametrize(
    "text",
    [
        "проверь 1740 1578 724 957",
        "scipy gives 1740.4, 1578.3, 724.2",
        "сумма 4000",
        "I played chess from 1995 to 2010",
    ],
)
def test_a_tables_figures_are_no_elo(text):
    assert not is_about_elo(text)


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("I'm 1700 and didn't lose to a 1900", None),
        ("у меня 1700, не смог обыграть 1900", None),
        ("I'm 1700 and failed to beat a 1900, it was a draw", 0.5),
        ("I'm 1700, I lost on time in a winning position against 1900", 0),
        ("у меня 1700, чуть не выиграл у 1900, но проиграл", 0),
        ("my opponent 1900 resigned, I am 1700", 1),
        ("у меня 1700, соперник 1900 просрочил время", 1),
        ("win, draw and loss for 1700 against 1900?", None),
        ("i was defeated from 1900, my elo is 1700", 0),
        ("1700 me 1900 him elo?", None),
        ("Дочку (1700) обыграл мальчик с рейтингом 1900", 0),
    ],
)
def test_only_what_happened_counts_and_for_the_right_side(text, score):
    query = read_elo_query(text)
    assert (query.rating, query.games) == (1700, [(1900, score, False)])


def test_a_year_of_birth_gives_a_juniors_k():
    query = read_elo_query(f"Сын {date.today().year - 12} года рождения, рейтинг 1450, выиграл у 1600")
    assert (query.rating, query.k, query.counted) == (1450, 40, [(1600, 1)])


@pytest.mark.parametrize("words", ["а если бы выиграл у 1900?", "what if he had won the last game?"])
def test_a_followup_picks_one_of_several_games(words):
    assert follow(read_elo_query("1600 +1700 =1800 -1900"), words).counted == [
        (1700, 1),
        (1800, 0.5),
        (1900, 1),
    ]


def test_points_alone_are_of_one_game_against_each():
    query = read_elo_query("I'm 1620, played 1550, 1675, 1730 and 1805 and got 2.5 points")
    assert (query.rating, len(query.counted), sum(score for _, score in query.counted)) == (1620, 4, 2.5)


def test_no_rating_yet_asks_for_a_first_one():
    query = read_elo_query("рейтинга пока нет. выиграл у 1520 и 1580, проиграл 1740")
    assert (query.rating, query.counted) == (None, [(1520, 1), (1580, 1), (1740, 0)])

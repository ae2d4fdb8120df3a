"""The steadied rating, forecasts and suppositions, on pastes, files and club tournaments."""

import re

import pytest

from bot.views import png
from tests.chat.test_tables import flat
from tests.samples import FOUR, SHARED, needs_shared

LUCKY = "A X 20 28 17 0\nB 7 X 7 10 0\nC 5 8 X 11 0\nD 9 9 9 X 0\nE 0 0 1 0 X"
ZEROS = "Ann - Bob 1-0\nBob - Ann 1-0\nAnn - Cat 1-0\nCat - Dan 1-0\nDan - Cat 1-0"
UNFINISHED = "Ann - Bob 1-0\nCat - Dan 1-0\nAnn - Cat 1-0\nBob - Dan ½-½"
LEAGUE = "Спартак - Зенит 2:1\nЦСКА - Динамо 0:0\nСпартак - ЦСКА 0:1\nЗенит - Динамо 3:0\nЗенит - ЦСКА 2:0"


@pytest.fixture(params=["paste", "file", "tournament"])
def enter(request, ann):
    """Enters a table in one of the three ways, and returns the reply with its rating."""

    def enter(text):
        if request.param == "file":
            return ann.sends(text.encode(), "table.txt")[0]
        reply = ann.asks(text)
        if request.param == "tournament":
            return ann.presses(ann.says("/new Cup", reply)[-1], "E-rating steps")[0]
        return reply

    return enter


def percents(message, name):
    line = re.search(rf"^{name} .*%$", message.text, re.M)[0]
    return [int(figure) for figure in re.findall(r"(\d+)%", line)]


def test_another_leader_shows_both_figures_and_a_tap_explains_by_either(ann, enter):
    reply = enter(LUCKY)
    card = png.description(ann.asks("/card", reply).file)
    for text in (flat(reply), " ".join(card.split())):
        assert "E-rating Steady" in text
        assert re.search(r"1 E 2500.00 \d+\.\d\d ", text)
        assert "The steadied rating puts A first" in text
    ann.presses(reply, "By steadied rating")
    assert re.match(r"Steadied rating · total 5000 # Name Steady E-rating [A-Za-z ]+ 1 A ", flat(reply))
    assert "2 / (5 − 1) = 0.5" in reply.text
    assert "imaginary draws add 0.5" in ann.asks("/why E", reply).text
    ann.presses(reply, "By plain E-rating")
    assert "1 E 2500.00" in flat(reply)


def test_a_zero_despite_a_win_shows_both_figures(ann, enter):
    reply = enter(ZEROS)
    assert "Dan 0.00 1172.41" in flat(reply)
    assert "despite points won" in reply.text
    assert "despite points won" in png.description(ann.asks("/card", reply).file)


def test_a_clubs_standings_by_rating_say_where_it_misleads(ann):
    assert "E-rating" not in ann.says("/new Cup", ann.asks(ZEROS))[-1].text
    ann.presses(ann.asks("/settings"), "E-rating")
    assert "despite points won" in ann.asks("/table").text


def test_a_leader_by_both_ratings_after_few_games_comes_with_a_caution(ann):
    reply = ann.asks("A X 0 28 17 0\nB 7 X 7 10 0\nC 5 8 X 11 0\nD 9 9 9 X 0\nE 1 0 0 0 X")
    for text in (reply.text, png.description(ann.asks("/card").file)):
        assert "E leads after fewer than half" in text


def test_where_both_agree_there_is_one_figure(ann):
    reply = ann.asks(FOUR)
    assert "Stead" not in reply.text
    ann.presses(reply, "More")
    ann.presses(reply, "By steadied rating")
    assert reply.text.startswith("Steadied rating")


def test_the_old_button_for_few_games_gives_the_steadied_rating(ann):
    reply = ann.asks(LUCKY)
    subject = reply.buttons["PDF"].split(":")[1]
    ann.presses(reply, data=f"method:{subject}:rating:0:ent:0")
    assert reply.text.startswith("Steadied rating")


def test_predict_and_why_give_the_same_cautious_chances(ann, enter):
    reply = enter(ZEROS)
    forecast = ann.asks("/predict Ann Dan", reply)
    win, draw, loss = percents(forecast, "Ann")
    assert abs(win + draw + loss - 100) <= 1
    assert loss < win < 75
    assert percents(forecast, "Dan") == [loss, draw, win]
    assert forecast.text in ann.asks("/why Ann Dan", reply).text


@pytest.mark.parametrize(
    ("table", "words", "expected"),
    [
        (ZEROS, "who would win, Ann or Dan?", "Forecast: Ann — Dan"),
        (ZEROS, "what are the odds Ann beats Dan", "Forecast: Ann — Dan"),
        (ZEROS, "how sure is the order?", "How sure the order is"),
        (LEAGUE, "какова вероятность победы Спартака над Зенитом?", "Прогноз: Спартак — Зенит"),
        (LEAGUE, "кто выиграет турнир?", "Кто выиграет турнир"),
        (FOUR, f"Прогноз\n{LEAGUE}", "Список результатов"),
        (FOUR, "/predict A", "give two players"),
        (FOUR, "/predict", "give two players"),
    ],
)
def test_forecasts_are_asked_for_in_words(ann, table, words, expected):
    ann.asks(table)
    assert expected in ann.says(words)[0].text


def test_sure_gives_ranges_and_their_picture_the_same_every_time(ann, enter):
    reply = enter(FOUR)
    text, picture = ann.says("/sure", reply)
    assert re.search(r"Name Places Best A 1(–2)? \d+%", flat(text))
    assert " ".join(png.description(picture.file).split()) in flat(text)
    assert ann.says("/sure", reply)[0].text == text.text


def test_the_buttons_for_forecasts(ann):
    reply = ann.asks(FOUR)
    ann.presses(reply, "More")
    assert [bool(message.file) for message in ann.presses(reply, "How sure")] == [False, True]
    [prompt] = ann.presses(reply, "Forecast")
    assert "Forecast: B — C" in ann.asks("B C", prompt).text


def test_an_unfinished_round_robin_has_chances_of_winning_it(ann, enter):
    reply = enter(UNFINISHED)
    race = ann.asks("/predict", reply)
    assert "2 games are left" in race.text
    assert percents(race, "Ann")[0] > 60
    assert re.search(r"Bob ½ 1 0%", flat(race))
    assert race.text in ann.says("/sure", reply)[0].text


def test_a_clubs_round_robin_knows_its_games_left(club):
    olga, *_, overview = club
    olga.presses(overview, "Double round robin")
    olga.says("/result Ann Bob 1-0")
    assert "\n11 games are left" in olga.asks("/predict").text
    olga.says("/finish")
    assert "give two players" in olga.asks("/predict").text


def test_whatif_with_a_count_adds_as_many_wins(ann, enter):
    expected = re.search(r"B ([\d.]+)", flat(ann.asks(FOUR.replace("B 7 X", "B 12 X"))))[1]
    supposed = flat(ann.asks("/whatif B A 5-0", enter(FOUR)))
    assert "B — A 5-0 is added to the games played (5 games)" in supposed
    assert f"B 1578.01 {expected}" in supposed


def test_whatif_replaces_an_only_game(ann, enter):
    games = "Ann - Bob {}\nBob - Cat 1-0\nCat - Ann 1-0\nAnn - Cat ½-½"
    expected = re.search(r"Bob ([\d.]+)", flat(ann.asks(games.format("½-½"))))[1]
    supposed = flat(ann.asks("/whatif Bob Ann ½-½", enter(games.format("1-0"))))
    assert "Bob — Ann ½-½ replaces the game that ended 0-1" in supposed
    assert re.search(rf"Bob [\d.]+ {expected}", supposed)


@pytest.mark.parametrize(
    ("table", "words", "expected"),
    [
        (ZEROS, "what if Bob beats Ann", "Bob — Ann 1-0 is added"),
        (ZEROS, "what if Bob beats Ann instead", "Bob — Ann 1-0 replaces the game that ended 0-1"),
        (ZEROS, "What would happen if Bob had beaten Ann?", "Bob — Ann 1-0 replaces the game that ended 0-1"),
        (ZEROS, "what if Ann beats Cat again", "Ann — Cat 1-0 is added"),
        (ZEROS, "suppose Cat beats Ann twice", "Cat — Ann 1-0 ×2 is added"),
        (ZEROS, "what if Dan had beaten Ann", "Dan — Ann 1-0 is added"),
        ("A X 1 2\nB 0 X 1\nC 1 1 X", "/whatif B A 1-0", "B — A 1-0 replaces the game that ended 0-1"),
        (FOUR, "а если бы D обыграл A", "D — A 1-0 вместо прежнего результата 0-1"),
        (FOUR, "А если B выиграет у A ещё 5 раз?", "B — A 1-0 ×5: к сыгранным добавлено 5 игр"),
        (LEAGUE, "а если Динамо обыграет Зенит?", "Динамо — Зенит 1-0 вместо прежнего результата 0:3"),
        (LEAGUE, "/whatif Зенит Спартак 5-0", "Зенит — Спартак 5:0 replaces the game that ended 1:2"),
    ],
)
def test_whatif_follows_the_words_and_says_what_it_did(ann, table, words, expected):
    ann.asks(table)
    assert expected in ann.asks(words).text


def test_compare_has_every_method_and_the_events_own_points(ann):
    ann.asks(LEAGUE)
    assert "Name E St BT Elo Pts SB" in flat(compared := ann.asks("/compare"))
    assert "counted 3-1-0" in compared.text
    ann.says("/new Cup", ann.asks(UNFINISHED))
    for confirmation in ann.says("/settings 5 2"):
        ann.presses(confirmation, "Confirm")
    assert "counted 5-2-0" in (compared := ann.asks("/compare")).text
    assert "Ann 10 " in flat(compared)


def test_why_counts_the_events_own_points(ann):
    ann.asks(LEAGUE)
    assert "Points 6 4" in flat(ann.asks("/why Зенит ЦСКА"))


@needs_shared
def test_compare_puts_the_champions_first_on_points(ann):
    ann.sends((SHARED / "files" / "england-2018-19.csv").read_bytes(), "england.csv")
    assert "counted 3-1-0. First: Manchester City FC." in ann.asks("/compare").text


def test_a_clubs_chart_goes_by_the_time_of_its_games(club, bot):
    olga = club[0]
    for game in ("Ann Bob", "Bob Cat", "Cat Ann"):
        olga.says(f"/result {game} 1-0")
    assert "Games played: 1 → 2 → 3" in png.description(olga.asks("/chart").file)
    [(event,)] = bot.query("SELECT max(event_id) FROM games")
    with bot.engine.begin() as connection:
        connection.exec_driver_sql(
            "UPDATE games SET created_at = 86400 * number WHERE event_id = ?", (event,)
        )
    assert "2 Jan → 3 Jan → 4 Jan" in png.description(olga.asks("/chart by date").file)


def test_a_race_says_how_often_pairs_meet_and_takes_the_other_answer(ann):
    ann.asks(UNFINISHED)
    assert "meets once, 2 games are left" in ann.asks("/predict").text
    assert "meets twice, 8 games are left" in ann.asks("/predict double").text
    assert "дважды, осталось 8 игр" in ann.asks("какие шансы у Bob в два круга?").text


def test_a_race_that_is_decided_shows_certainties(ann):
    ann.asks("Ann - Bob 1-0\nAnn - Cat 1-0\nAnn - Dan 1-0\nBob - Cat 1-0")
    assert re.findall(r"[<>]?\d+%", ann.asks("/predict").text) == ["100%", "0%", "0%", "0%"]


def test_why_tells_which_wins_do_not_count(ann):
    ann.asks("Ann beat Bob\nBob beat Cat\nCat beat Ann\nAnn beat Cat\nBob beat Dan")
    text = ann.asks("/why Ann Bob").text
    assert "Wins of Bob over Dan don't count" in text
    assert "Ann has more wins that count" in text


def test_equal_favourites_are_both_named(ann):
    ann.asks("Ann - Bob ½-½\nAnn - Cat 1-0\nBob - Cat 1-0")
    assert any(re.search("are (Ann and Bob|Bob and Ann)", reply.text) for reply in ann.says("/sure"))


def test_whatif_says_why_ratings_fall_to_zero(ann):
    ann.asks("Ann - Bob ½-½\nBob - Cat 1-0\nCat - Dan 1-0\nDan - Ann 1-0")
    assert "Cat has a rating of 0" in ann.asks("/whatif Ann Dan 1-0").text


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("/predict Man City Liverpol", "Manchester City FC — Liverpool FC"),
        ("/predict Man United vs Gladbach", "Manchester United FC — Mönchengladbach"),
        ("why is Liverpool first?", "Why Liverpool FC has"),
        ("/why is Man City last", "Why Manchester City FC has"),
    ],
)
def test_questions_take_everyday_names(ann, question, title):
    teams = [
        "Liverpool FC",
        "Manchester City FC",
        "Manchester United FC",
        "Leicester City FC",
        "Mönchengladbach",
    ]
    ann.asks(
        "\n".join(f"{one} - {other} 2:1" for one, other in zip(teams, teams[1:] + teams[:1], strict=True))
    )
    assert title in ann.asks(question).text


def test_a_chart_is_not_drawn_over_another_axis_than_was_asked_for(ann):
    ann.asks("Round 1\nAnn - Bob 1-0\nCat - Dan 1-0\nRound 2\nAnn - Cat 1-0\nBob - Dan ½-½")
    assert "no chart by date" in ann.asks("/chart by date").text


def test_a_question_follows_the_rating_that_was_last_chosen(ann):
    reply = ann.asks(ZEROS)
    ann.presses(reply, "By steadied rating")
    assert "Why Dan has a steadied rating" in ann.asks("/why Dan").text

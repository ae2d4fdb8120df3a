from tests.standin.people import Person


def test_one_game_with_its_working(ann):
    reply = ann.asks("/elo 1600 1900 0.5")
    assert reply.text.startswith("New rating: 1607 (+7)")
    for words in ("10^((1900−1600)/400)", "0.15", "20 × (0.5 − 0.151)", "pays for surprise", "K = 20"):
        assert words in reply.text


def test_the_chosen_k_is_remembered_for_that_user(ann, bot):
    reply = ann.asks("/elo 1600 1900 =")
    ann.presses(reply, "K = 40")
    assert reply.text.startswith("New rating: 1614")
    assert ann.asks("/elo 1500 1882 win").text.startswith("New rating: 1536")
    assert ann.asks("/elo 1500 1882 win k=10").text.startswith("New rating: 1509")
    assert Person(bot).asks("/elo 1500 1882 win").text.startswith("New rating: 1518")
    ann.presses(reply, "Which K")
    assert "2400" in ann.notice
    ann.presses(reply, "Auto")
    assert ann.asks("/elo 1500 1882 win").text.startswith("New rating: 1518")


def test_fide_by_button_shows_both_figures(ann):
    reply = ann.asks("/elo 1500 2200 1")
    assert "FIDE's rules give 1518" in reply.text
    ann.presses(reply, "FIDE")
    assert reply.text.startswith("New rating: 1518")
    assert "classic formula gives 1520 (+20). FIDE counts a gap of more than 400" in reply.text


def test_a_bare_command_asks(bot):
    person = Person(bot, language="ru")
    prompt = person.asks("/elo")
    assert "Ничья 1607 +7" in " ".join(person.asks("1600 1900", prompt).text.split())
    assert person.asks("1600 1900 ничья").text.startswith("Новый рейтинг: 1607")


def test_a_typo_names_its_game_and_an_edit_mends_it(ann):
    reply = ann.asks("/elo 1850\n2310 0\n1620 wim\n1985 =")
    assert "game 2" in reply.text
    assert ann.edits(ann.last, "/elo 1850\n2310 0\n1620 win\n1985 =\nunrated 1\n1700 +") == []
    for words in (
        "New rating: 1857",
        "Performance: 1972",
        "Game 4 is not counted",
        "Game 5 is not counted: a forfeit",
    ):
        assert words in reply.text


def test_a_very_long_event_is_paged(ann):
    assert len(ann.reads_all(ann.asks("/elo fide 2000 " + "2100 = " * 250))) > 1


def test_inline_mode(ann):
    answer = ann.inline("1600 1900 =")
    assert answer["results"][0]["title"] == "New rating: 1607 (+7)"
    assert answer["is_personal"] == "true"
    assert "16000" in ann.inline("16000 1900 =")["button"]


def test_a_table_with_ratings_gets_an_elo_button(ann):
    reply = ann.asks("1 Ann 1600 X ½ 1\n2 Bob 1900 ½ X 1\n3 Cat 1600 0 0 X")
    [table] = ann.presses(reply, "Elo")
    assert "Ann 1600 1½ 0.65 +17.0 1943" in " ".join(table.text.split())

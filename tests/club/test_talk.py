"""What typed results mean. The lines and their meanings are model-labelled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club.answers import Choice
from bot.club.model import Person
from tests.club.evening import Evening

ENGLISH = "Bob, Cat, Dan, Sam, Drew, Chris, Will, Michael Smith, Zoe 🌸, Mary-Jane, José"
RUSSIAN = "Аня, Боря, Вера, Настя, Лёша, Дмитрий, Фёдор, Ким, Bob, "
RUSSIAN += "Иванов Алексей, Иванов Пётр, Петрова, Петров, Козлов"


def said(text):
    """Ann, or Ира, sends the text to a free-play tournament."""
    is_russian = text.startswith("ru:")
    sender = "Ира" if is_russian else "Ann"
    return Evening(RUSSIAN if is_russian else ENGLISH, sender).report(text.removeprefix("ru:"), sender)


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("Аню обыграл Боря", "Боря — Аня 1-0"),
        ("у Веры выиграла Аня", "Аня — Вера 1-0"),
        ("Аня у Бори выиграла 3:1", "Аня — Боря 3:1"),
        ("выиграла Аня у Бори со счётом 3:1", "Аня — Боря 3:1"),
        ("Аню Боря обыграл", "Боря — Аня 1-0"),
        ("Боре проиграла Аня", "Аня — Боря 0-1"),
        ("Ким обыграла Аня", "Аня — Ким 1-0"),
        ("Ким обыграла Bob", "Ким — Bob 1-0"),
        ("меня обыграла Аня", "Аня — Ира 1-0"),
        ("Ане я проиграла", "Ира — Аня 0-1"),
        ("выиграла у Лёши", "Ира — Лёша 1-0"),
        ("ничья с Борей", "Ира — Боря ½-½"),
        ("победа над Борей", "Ира — Боря 1-0"),
        ("Аня - Боря, победа Бори", "Аня — Боря 0-1"),
        ("Аня Боря 3:1 в пользу Бори", "Аня — Боря 1:3"),
        ("Аня и Боря сыграли вничью", "Аня — Боря ½-½"),
        ("Аня против Бори 1:1", "Аня — Боря 1:1"),
        ("Петрова обыграл Боря", "Боря — Петров 1-0"),
        ("Петрова обыграл Козлов", "Козлов — Петров 1-0"),
        ("Петрова обыграла Борю", "Петрова — Боря 1-0"),
        ("Аня выиграла у Петровой", "Аня — Петрова 1-0"),
        ("Аня выиграла у Петрова", "Аня — Петров 1-0"),
    ],
)
def test_russian_in_any_word_order(text, game):
    assert said(f"ru:{text}") == [game]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("ru:Настя не обыграла Лёшу", "not_a_result"),
        ("ru:Настя чуть не выиграла у Лёши", "not_a_result"),
        ("ru:если Аня обыграет Борю 1-0", "not_a_result"),
        ("ru:Аня - Боря завтра в 19:30", "not_a_result"),
        ("ru:Аня выиграла у Бори?", "not_a_result"),
        ("Bob vs Sam 20:15 tomorrow, ok?", "not_a_result"),
        ("Bob vs Sam 21:15, ok?", "not_a_result"),
        ("Bob vs Sam at 21:15", "bad_line"),
        ("Bob didn't beat Sam", "not_a_result"),
        ("ru:Аня хотела обыграть Борю", "not_a_result"),
        ("ru:Аня обыграет Борю 3:0", "not_a_result"),
        ("Bob to beat Sam 3-0", "not_a_result"),
        ("Bob vs Sam 7-8pm", "bad_line"),
        ("hope Bob beats Sam", "not_a_result"),
        ("Bob Sam 1-0?", "not_a_result"),
        ("Bob - Sam won", "bad_line"),
        ("Bob Sam", "bad_line"),
        ("Drew Bob", "bad_line"),
        ("Bob X 10 28 17", "bad_line"),
        ("Ann beat Bob and lost to Cat", "too_many_names"),
        ("Ann Bob ½-0", "uneven_score"),
        ("Ann Bob 1-½", "uneven_score"),
        ("Ann Zed 1-0", "not_in_tournament"),
        ("Ann Ann 1-0", "same_player"),
    ],
)
def test_what_is_no_game_between_two_is_refused(text, code):
    assert said(text) == [code]


@pytest.mark.parametrize(
    "text",
    [
        "Bob vs Sam 20:15",
        "Bob Sam 1-0 (friendly)",
        "Bob supposedly beat Sam",
        "Bob vs Sam court 2 21:15",
        "Bob (black) Sam (white) 1-0",
    ],
)
def test_what_may_be_no_report_is_asked_about(text):
    evening = Evening(ENGLISH)
    assert (evening.report(text), evening.games) == (["meaning?"], [])
    assert evening.answer(Choice.COUNT)[0].startswith("Bob — Sam")


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("Drew Bob ½-½", "Drew — Bob ½-½"),
        ("Bob Drew 1-0", "Bob — Drew 1-0"),
        ("Drew drew Bob", "Drew — Bob ½-½"),
        ("Cat drew Bob", "Cat — Bob ½-½"),
        ("drew with Bob", "Ann — Bob ½-½"),
        ("Will beat Cat", "Will — Cat 1-0"),
        ("Cat-Bob 1-0", "Cat — Bob 1-0"),
        ("Mary-Jane Bob 1-0", "Mary-Jane — Bob 1-0"),
    ],
)
def test_the_roster_comes_before_any_other_meaning(text, game):
    assert said(text) == [game]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Team 1", "Team 12"),
        ("1860 Munich", "Schalke 04"),
        ("Ann/Bob", "Cat/Dan"),
        ("I", "X"),
        ("🦊", "Победа"),
    ],
)
@pytest.mark.parametrize("wording", ["{} {} 3:1", "{} 3 1 {}", "{} beat {} 3-1"])
def test_names_that_look_like_something_else(first, second, wording):
    assert Evening(f"{first}, {second}").report(wording.format(first, second)) == [f"{first} — {second} 3:1"]


def test_the_end_of_a_name_is_no_result():
    assert Evening("Bob, Chris, Christie").report("Bob Christie 1-0") == ["Bob — Christie 1-0"]
    assert said("Bob Christie 1-0") == ["name?"]


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("ru:Дима Федя 1-0", "Дмитрий — Фёдор 1-0"),
        ("ru:Диму обыграл Федя", "Фёдор — Дмитрий 1-0"),
        ("ru:Dima - Fyodor 0:1", "Дмитрий — Фёдор 0-1"),
        ("ru:Иванов А. Иванов П. 1-0", "Иванов Алексей — Иванов Пётр 1-0"),
        ("ru:П. Иванов - Ким ничья", "Иванов Пётр — Ким ½-½"),
        ("ru:Ivanov P. - Kim 1-0", "Иванов Пётр — Ким 1-0"),
        ("ru:Петя Иванов Анна 1-0", "Иванов Пётр — Аня 1-0"),
        ("Mike beat Zoe", "Michael Smith — Zoe 🌸 1-0"),
        ("M. Smith Jose 1-0", "Michael Smith — José 1-0"),
        ("Smith, Michael - Bob 1-0", "Michael Smith — Bob 1-0"),
        ("ru:Иванов А.В. - Ким 1-0 слава богу", "Иванов Алексей — Ким 1-0"),
        ("MS Bob 1-0", "Michael Smith — Bob 1-0"),
        ("Боб - Сам 1-0", "Bob — Sam 1-0"),
        ("🏆Cat Bob🎉 1-0!!! 🔥", "Cat — Bob 1-0"),
        ("Cat 1-0 Bob what a game", "Cat — Bob 1-0"),
        ("Great game, Cat beat Bob, well done Cat", "Cat — Bob 1-0"),
        ("Cat Bob 1-0, Bob won a pawn but lost the thread", "Cat — Bob 1-0"),
        ("GM Cat (2400) - Bob 1750 1-0", "Cat — Bob 1-0"),
        ("[12:30] Sam: Cat - Bob (3:1)", "Cat — Bob 3:1"),
    ],
)
def test_names_as_a_club_says_them(text, game):
    assert said(text) == [game]


def test_a_short_form_that_fits_two_is_asked_about_every_time():
    evening = Evening("Александр, Александра, Боря")
    assert evening.report("Саша Боря 1-0") == ["name?"]
    assert evening.answer(Choice.PLAYER, "Александра") == ["Александра — Боря 1-0"]
    assert evening.report("Саша Боря 0-1") == ["name?"]


def test_a_spelling_is_explained_only_once():
    evening = Evening("Timur, Stas, Bob")
    assert evening.report("Timr Stas 1-0") == ["name?"]
    evening.answer(Choice.PLAYER, "Timur")
    assert evening.report("Bob timr 1-0") == ["Bob — Timur 1-0"]
    evening.add("Timr")
    assert evening.report("Stas Timr 1-0") == ["Stas — Timr 1-0"]


def test_the_closest_spelling_is_offered_first():
    evening = Evening(", ".join([*(f"Anna {letter * 5}" for letter in "BCDEFGH"), "Anna Zorina", "Bob"]))
    evening.report("Anna Zorinq - Bob 1-0")
    assert evening.question.claim.candidates[0] == evening.player("Anna Zorina").id


def test_a_username_that_the_chat_has_seen():
    evening = Evening("Cat, Kit", "Bob")
    evening.people = [Person(evening.actor("Bob").id, "Robert", "kit"), Person(99, "Cat", "kitty")]
    assert evening.report("@Kitty @kit 1-0") == ["Cat — Bob 1-0"]


def test_an_unknown_sender_is_added_or_says_once_who_they_are():
    evening = Evening("Bob, Cat, Dan")
    assert evening.report("beat Bob", "Eve") == ["name?"]
    assert evening.answer(Choice.JOIN) == ["Eve — Bob 1-0"]
    evening.report("beat Bob", "Kitty")
    assert evening.answer(Choice.PLAYER, "Cat") == ["Cat — Bob 1-0"]
    assert evening.report("lost to Dan", "Kitty") == ["Cat — Dan 0-1"]
    assert evening.player("Cat").user_id is None


@pytest.mark.parametrize(
    ("score", "recorded"),
    [
        ("7:6(5)", "7:6(5)"),
        ("6/4 6/3", "2:0 (6:4 6:3)"),
        ("6/4", "6:4"),
        ("3 0", "3:0"),
        ("6-4 3-6 7-6(5)", "2:1 (6:4 3:6 7:6(5))"),
        ("2:0 (11:9, 11:7)", "2:0 (11:9 11:7)"),
        ("21:15", "21:15"),
        ("½", "½-½"),
        ("0,5:0,5", "½-½"),
        ("-:-", "-:-"),
        ("+:-", "+:-"),
        ("1-0 by forfeit", "+:-"),
    ],
)
def test_scores(score, recorded):
    assert said(f"Cat Bob {score}") == [f"Cat — Bob {recorded}"]


def test_sets_follow_the_side_of_the_result():
    assert said("lost to Bob 6-4 3-6 7-6(5)") == ["Ann — Bob 1:2 (4:6 6:3 6:7(5))"]


def test_nil_nil_is_a_draw_only_where_goals_are_counted():
    evening = Evening("Ann, Bob, Cat")
    assert evening.report("Ann Bob 0-0") == ["meaning?"]
    assert evening.answer(Choice.COUNT_OTHER) == ["Ann — Bob -:-"]
    assert set(evening.points.values()) == {0}
    evening.report("Ann Cat 3:1")
    assert evening.report("Bob Cat 0:0") == ["Bob — Cat 0:0"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Bob 1-0, Ann Cat 0-1",
        "Ann Bob 1-0 Ann Cat 0-1",
        "beat Bob, lost to Cat",
        "Ann 1-0 Bob; Ann 0-1 Cat",
    ],
)
def test_several_results_in_a_line(text):
    assert said(text) == ["Ann — Bob 1-0", "Ann — Cat 0-1"]


WORDS = "Ann Bob Аню Боря Drew I я Zed beat won lost to drew у выиграл ничья не and vs стол round white"
SIGNS = "1-0 ½ 3 0 1. 6/4 -:- 20:15 (5) - , ? / = 🎉 @ann X"
PIECES = [*WORDS.split(), *SIGNS.split(), "\n", "в пользу", "no show"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8), st.sampled_from([None, "round_robin"]))
def test_any_words_are_counted_asked_about_or_refused(words, format):
    evening = Evening("Bob, Аня, Боря, Drew", "Ann", format)
    told = evening.report(" ".join(words), "Ann")
    assert [line for line in told if " — " in line and not line.startswith("known")] == evening.games


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("Bob v Cat 3-1 to Cat", ["Bob — Cat 1:3"]),
        ("Bob v Cat 3-1 to Bob", ["Bob — Cat 3:1"]),
        ("Bob v Cat 3-1 Cat", ["Bob — Cat 1:3"]),
        ("Bob 3-1 to Cat", ["Bob — Cat 1:3"]),
        ("lost 1-3 to Bob", ["Ann — Bob 1:3"]),
        ("Bob 3-1 to me", ["Ann — Bob 3:1"]),
        ("Bob v Ann 3-1 to me", ["bad_line"]),
        ("ru:Аня Боря 3:1 за Борю", ["Аня — Боря 1:3"]),
        ("ru:Аня 3:1 в пользу Бори", ["Аня — Боря 1:3"]),
        ("ru:с Аней 1:3 в мою пользу", ["Ира — Аня 3:1"]),
        ("ru:Аня 3:1 в мою пользу", ["Ира — Аня 3:1"]),
        ("ru:с Борей 3:1 в его пользу", ["meaning?"]),
        ("ru:Боря сдался Ане", ["Боря — Аня 0-1"]),
        ("Bob - Cat, Bob resigned", ["Bob — Cat 0-1"]),
        ("ru:Аня Боря 11:09", ["Аня — Боря 11:9"]),
        ("Bob has beaten Cat", ["Bob — Cat 1-0"]),
        ("Bob has been beaten by Cat", ["Bob — Cat 0-1"]),
        ("Bob beat Cat twice", ["Bob — Cat 1-0"] * 2),
        ("Bob Cat 0-1 x3", ["Bob — Cat 0-1"] * 3),
        ("Bob beat Cat several times", ["bad_line"]),
        ("ru:Аня обыграла Борю, Вера Настю", ["too_many_names"]),
        ("Bob - Cat 1-1 so far", ["meaning?"]),
        ("Bob - Cat 1-1, still playing", ["meaning?"]),
        ("Bob beat Cat 3-0 warm-up", ["meaning?"]),
        ("Bob beat Cat last year 3-0", ["meaning?"]),
        ("Bob Cat Friday 1-2", ["meaning?"]),
        ("ru:Аня - Боря в 6-7", ["meaning?"]),
        ("ru:Аня Боря стол 2-3", ["meaning?"]),
        ("ru:Аня Боря 2:1 (7:11, 11:9, 5:11)", ["meaning?"]),
        ("ru:04.01 Аня Боря 3:1", ["Аня — Боря 3:1"]),
    ],
)
def test_words_after_the_score_that_change_it(text, games):
    assert said(text) == games


@pytest.mark.parametrize(
    "text",
    [
        "correction: Bob Cat 3:2",
        "oops, Bob Cat 1:3",
        "*Bob Cat 3:2",
        "нет, Bob Cat 1:3",
        "Bob Cat 1:3, перепутал",
    ],
)
def test_a_correction_is_no_second_game(text):
    evening = Evening("Bob, Cat")
    evening.report("Bob Cat 3:1")
    assert evening.report(text) == ["repeat?"]
    evening.answer(Choice.CORRECT)
    assert len(evening.games) == 1
    assert evening.games != ["Bob — Cat 3:1"]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Bob Cat 3:1 (9, -7, 5, 12)", ["Bob — Cat 3:1 (11:9 7:11 11:5 14:12)"]),
        ("Bob Cat 3:1 (11:5, 11:7, 9:11, 9:11)", ["meaning?"]),
        ("Bob Cat 5:3 (2:1, 1:1, 2:1)", ["Bob — Cat 5:3"]),
        ("Dan bt Bob 11/8 11/9 12/10", ["Dan — Bob 3:0 (11:8 11:9 12:10)"]),
        ("Dan w/o Bob", ["Dan — Bob +:-"]),
        ("Bob 9-0 Cat\nDan 0-0 Sam", ["Bob — Cat 9:0", "Dan — Sam 0:0"]),
    ],
)
def test_sets_walkovers_and_goalless_draws(text, told):
    assert said(text) == told

import pytest

from bot.reading import read_text
from tests.reading.outcomes import check, refusal

TRIANGLE = "Аня>Боря, Боря>Вера, Вера>Аня"


@pytest.mark.parametrize(
    "first",
    [
        "Аня обыграла Борю",
        "Борю обыграла Аня",
        "Обыграла Борю Аня",
        "У Бори выиграла Аня",
        "Аня выиграла у Бори со счётом 3:1",
        "Боря проиграл Ане 1:3",
        "Ане проиграл Боря",
        "Боря потерпел поражение от Ани",
        "Боря был обыгран Аней",
        "Вчера Аня легко обыграла Борю",
        "Аня: победа над Борей",
        "Боря: поражение от Ани",
        "Аня: я выиграла у Бори 2:1",
        "Боря: меня обыграла Аня",
        "Аня: Боря проиграл мне",
        "Боря: Аня выиграла у меня 3:0",
        "За 3 место Аня - Боря 3:0",
        "Аня против Бори 10:7",
        "Боря - Аня 3:1 в пользу Ани",
        "Боря - Аня 3:1 за Аню",
    ],
)
def test_russian_in_any_order_and_case(first):
    check(f"{first}\nБоря обыграл Веру\nВера обыграла Аню", TRIANGLE)


@pytest.mark.parametrize(
    "name", ["Andrew", "Drew", "Day", "May", "Won", "Beata", "Lost Boys", "Draw FC", "Победа", "Технолог"]
)
@pytest.mark.parametrize("form", ["{} - {} 1-0", "{} 1-0 {}", "{} beat {}"])
def test_names_that_hold_or_are_result_words(name, form):
    games = [(name, "Bob"), ("Bob", "Cat"), ("Cat", name)]
    check("\n".join(form.format(*game) for game in games), ", ".join(map(">".join, games)))


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("Ann beat Bob but lost to Cat\nBob beat Cat and Dan beat Bob", "Ann>Bob, Cat>Ann, Bob>Cat, Dan>Bob"),
        (
            "Ann beat Bob, Cat and Dan\nBob drew with Cat and Dan",
            "Ann>Bob, Ann>Cat, Ann>Dan, Bob=Cat, Bob=Dan",
        ),
        ("Ann beat Bob 3-1, Cat 3-0 and Dan 3-2\nBob beat Cat 3-0", "Ann>Bob, Ann>Cat, Ann>Dan, Bob>Cat"),
        ("Аня обыграла Борю, но проиграла Вере\nБоря обыграл Веру", TRIANGLE),
        ("Аня обыграла Борю, а потом проиграла Вере. Боря обыграл Веру.", TRIANGLE),
        ("Аня обыграла Борю и Веру\nБоря проиграл Вере и Ане", "Аня>Боря, Аня>Вера, Вера>Боря, Аня>Боря"),
        ("Аня: победы над Борей и Верой\nБоря: ничья с Верой", "Аня>Боря, Аня>Вера, Боря=Вера"),
        ("Ann: beat Bob 3-1\n  lost to Cat 1-3\nBob: beat Cat 3-2", "Ann>Bob, Cat>Ann, Bob>Cat"),
        ("Ann\n- beat Bob\n- lost to Cat\nBob\n- beat Cat", "Ann>Bob, Cat>Ann, Bob>Cat"),
        ("Ann beat Bob twice\nBob beat Cat 3 times", "Ann>Bob, Ann>Bob, Bob>Cat, Bob>Cat, Bob>Cat"),
        (
            "Аня дважды обыграла Борю\nБоря > Аня x2\nБоря > Вера",
            "Аня>Боря, Аня>Боря, Боря>Аня, Боря>Аня, Боря>Вера",
        ),
        ("Аня обыграла Борю, а Вере проиграла. Боря обыграл Веру.", TRIANGLE),
        ("Ann beat Bob, Cat thrashed Ann 5-0, and Bob beat Cat 3-2.", "Ann>Bob, Cat>Ann, Bob>Cat"),
        (
            "Ann - Bob 1-0, 1/2\nBob - Cat 1-0, draw\nCat - Ann ½-½, draw",
            "Ann>Bob, Ann=Bob, Bob>Cat, Bob=Cat, Cat=Ann",
        ),
        (
            "Аня - Боря 2:1, реванш 0:2\nБоря - Вера 2:0, потом 1:2",
            "Аня>Боря, Боря>Аня, Боря>Вера, Вера>Боря",
        ),
        (
            "Иван Петров, [04.01.2027 12:01]\nОбыграл Машу 3:1\nМаша - Коля 3:0\nКоля обыграл Ивана",
            "Иван>Маша, Маша>Коля, Коля>Иван",
        ),
        ("Ann has beaten Bob\nCat was beaten by Bob\nCat had beaten Ann 3-1", "Ann>Bob, Bob>Cat, Cat>Ann"),
        ("Ann ✅ - Bob\nBob - Cat 🏆\n✅ Bob vs Ann", "Ann>Bob, Cat>Bob, Bob>Ann"),
        (
            "Italy beat Bosnia and Herzegovina\nSpain beat Italy\nTrinidad and Tobago beat Spain",
            "Italy>Bosnia and Herzegovina, Spain>Italy, Trinidad and Tobago>Spain",
        ),
    ],
)
def test_one_sentence_may_tell_several_games(text, games):
    check(text, games)


@pytest.mark.parametrize(
    "stamp", ["12/03/2024, 19:02 - {}: ", "[12.03.24, 19:02:11] {}: ", "{}, [12.03.2024 19:02]\n", "{}: "]
)
def test_a_copied_chat_knows_who_is_speaking(stamp):
    said = [
        ("Ann", "I beat Bob 3-1"),
        ("Cat", "nice one"),
        ("Bob", "beat Cat 3-2"),
        ("Ann", "Cat beat me 3-0"),
    ]
    check("\n".join(stamp.format(name) + words for name, words in said), "Ann>Bob, Bob>Cat, Cat>Ann")


@pytest.mark.parametrize("words", ["ой, ошибся, ", "Исправление: ", "oops, "])
def test_a_correction_replaces_the_result_and_says_so(words):
    check(f"Аня - Боря 0:1\nБоря - Вера 1:0\n{words}Аня - Боря 1:0\nВера - Аня 1:0", TRIANGLE, ["taken_back"])


@pytest.mark.parametrize(
    "line", ["Cat beat Ann several times", "Ann and Bob beat Cat", "Ann did not beat Cat"]
)
def test_a_sentence_that_is_not_understood_is_never_half_counted(line):
    text = f"Ann beat Bob\nBob beat Cat\n{line}\nCat beat Ann"
    check(text, "Ann>Bob, Bob>Cat, Cat>Ann", ["unread"], bad_line=0)


def test_the_speaker_stays_the_object_beside_a_name_that_does_not_decline():
    check("Петя: Ли обыграл меня\nПетя обыграл Борю\nБоря обыграл Ли", "Ли>Петя, Петя>Боря, Боря>Ли")


def test_a_summary_for_each_player_tells_every_game_twice():
    text = "Ann: beat Bob, lost to Cat\nBob: lost to Ann, beat Cat\nCat: beat Ann, lost to Bob"
    check(text, "Ann>Bob, Bob>Cat, Cat>Ann", ["repeated"] * 3)


def test_a_clause_with_an_unknown_verb_is_not_lost_in_silence():
    text = "Ann beat Bob\nBob beat Cat\nCat beat Ann\nAnn beat Cat, Bob pulverised Ann 5-0"
    check(text, "Ann>Bob, Bob>Cat, Cat>Ann", ["unread"], bad_line=0)


@pytest.mark.parametrize(
    "text",
    [
        "Вася с Машей выиграли у Пети с Колей 7:5\nВася и Петя обыграли Колю и Машу 6:4",
        "Вася и Маша против Пети и Коли 7:5\nКоля и Маша против Васи и Пети 6:4",
    ],
)
def test_russian_partners(text):
    reading = read_text(text)
    assert (sorted(reading.tournament.players), reading.played) == (["Вася", "Коля", "Маша", "Петя"], 2)


def test_prose_about_a_tournament_holds_no_games():
    problem = refusal(
        "Carlsen won the first game after a long fight, which he drew with some luck. "
        "In round two Caruana lost a pawn to Ding and then the game.\n"
        "After the rest day, Nakamura beat the clock and won against all odds. "
        "The tournament, which ended on Sunday, drew with it a large crowd.\n"
        "Giri won a pawn, but Anand drew after 60 moves."
    )
    assert (problem.code, problem.tentative) == ("no_table", True)


def test_repeats_count_towards_the_limit_on_games():
    assert refusal("Ann beat Bob 999 times\nBob beat Ann 999 times\n" * 200).code == "too_many_games"


def test_doubles_in_words():
    reading = read_text("Ann and Bob beat Cat and Dan\nAnn and Cat beat Bob and Dan")
    assert reading.layout == "doubles"
    assert reading.tournament.wins.to_matrix()[0] == [0, 0.5, 0.5, 1]


@pytest.mark.parametrize("line", ["Вера выиграла турнир", "Ann won the Spring Cup"])
def test_what_is_won_is_no_opponent(line):
    reading = read_text(f"{line}\nAnn - Вера 1-0\nВера - Bob 1-0\nBob - Ann 1-0")
    assert (len(reading.tournament.players), len(reading.tournament.games)) == (3, 3)

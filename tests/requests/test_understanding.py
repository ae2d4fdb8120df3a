"""Words into typed requests."""

from fractions import Fraction
from functools import cache

import pytest

from bot import changes
from bot.changes import AddPlayer, Decimals, DropPlayers, Pin, RemoveGames, Rename, SetCell, SetResult, Total
from bot.language.messages import LANGUAGES, language
from bot.language.vocabulary import vocabulary
from bot.requests import beside, kinds, storing
from bot.requests.intents import grammar
from bot.requests.kinds import File, Predict, Prizes, Say, Standing, WhatIf, Why
from bot.requests.parsing import parse_message
from bot.requests.planning import field_of
from bot.requests.understanding import understand
from bot.subject import Method, Subject
from rating import Outcome, Result
from rating.tournament import DRAW, LOSS, WIN
from tests.samples import FOUR

TEAMS = "Спартак - Зенит 2:1\nЦСКА - Динамо 0:0\nСпартак - ЦСКА 0:1\nЗенит - Динамо 3:0\nЗенит - ЦСКА 2:0"
PEOPLE = (
    "Round 1\nAnn - Bob 1-0\nCat - Dan 1-0\nRound 2\nBob - Dan 1-0\nAnn - Cat ½-½\n"
    "Round 3\nDan - Ann 1-0\nBob - Cat 1-0"
)
CLUBS = "Manchester City - Liverpool 2:1\nManchester United - Aston Villa 0:1\nLiverpool - Aston Villa 3:0"
NAMESAKES = "Иванов - Иванова 1-0\nИванова - Петров 1-0\nПетров - Иванов 1-0"
WORDS = "Will - Max 1-0\nDrew - Will 1-0\nMax - Drew 1-0"


@cache
def field(table):
    return field_of(Subject((table,)), Method())


def score(first, second):
    return (Result(first, second, Outcome.SCORE),)


@pytest.mark.parametrize(
    ("table", "words", "expected"),
    [
        # Names
        (FOUR, "почему в выше д", [Why(("B", "D"))]),
        (FOUR, "А в процентах?", [changes.Percent()]),
        (FOUR, "A picture please", [File("card")]),
        (FOUR, "A же ни разу не выиграл у B, почему он выше?", [Why(("A", "B"))]),
        (CLUBS, "man city vs man utd", [Predict("Manchester City", "Manchester United")]),
        (CLUBS, "почему Ливерпуль выше Астон Виллы", [Why(("Liverpool", "Aston Villa"))]),
        (TEAMS, "why is Zenit ahead of the last one", [Why(("Зенит", "Динамо"))]),
        (WORDS, "will Max beat Drew?", [Predict("Max", "Drew")]),
        (WORDS, "what if Will drew with Drew", [WhatIf((SetResult("Will", "Drew", (DRAW,)),))]),
        (
            PEOPLE,
            "explain Cat, then what if she beats Bob again",
            [Why(("Cat",)), WhatIf((SetResult("Cat", "Bob", (WIN,), False),))],
        ),
        # Who won
        (TEAMS, "а если у Зенита выиграет Динамо", [WhatIf((SetResult("Динамо", "Зенит", (WIN,)),))]),
        (TEAMS, "если Зениту проиграет Спартак", [WhatIf((SetResult("Спартак", "Зенит", (LOSS,)),))]),
        (
            TEAMS,
            "если бы Спартак не проиграл ЦСКА, а выиграл",
            [WhatIf((SetResult("Спартак", "ЦСКА", (WIN,), True),))],
        ),
        (PEOPLE, "suppose Bob gets crushed by Dan", [WhatIf((SetResult("Dan", "Bob", (WIN,)),))]),
        (
            PEOPLE,
            "if Ann beats Dan and loses to Cat, who is first?",
            [WhatIf((SetResult("Ann", "Dan", (WIN,)), SetResult("Ann", "Cat", (LOSS,))))],
        ),
        (TEAMS, "добавь: ЦСКА проиграл Спартаку 3:1", [SetResult("ЦСКА", "Спартак", score(1, 3), False)]),
        (PEOPLE, "change Cat v Ann in round 2 to a Cat win", [SetResult("Cat", "Ann", (WIN,), True, 2)]),
        # Changes
        (FOUR, "D выиграл у A не 9 раз, а 11", [SetCell("D", "A", 11)]),
        (FOUR, "B lost to C 4 times, not 8", [SetCell("C", "B", 4)]),
        (FOUR, "set row 3 column 1 to 15", [SetCell("C", "A", 15)]),
        (FOUR, "change the 28 to 20", [SetCell("A", "C", 20)]),
        (FOUR, "add E: wins 3 4 5 6, losses 1 2 0 4", [AddPlayer("E", (3, 4, 5, 6), (1, 2, 0, 4))]),
        (
            PEOPLE,
            "add Sam, he beat Ann and lost to Bob",
            [
                AddPlayer("Sam"),
                SetResult("Sam", "Ann", (WIN,), False),
                SetResult("Sam", "Bob", (LOSS,), False),
            ],
        ),
        (PEOPLE, "take Cat out", [DropPlayers(("Cat",))]),
        (PEOPLE, "only Ann, Bob and Dan", [DropPlayers(("Ann", "Bob", "Dan"), keep=True)]),
        (PEOPLE, "don't count Dan's win over Ann", [RemoveGames("Dan", "Ann", 1)]),
        (TEAMS, "нулевую ничью ЦСКА и Динамо вычеркните", [RemoveGames("ЦСКА", "Динамо", 0.5)]),
        (PEOPLE, "it's Anne, not Ann", [Rename("Ann", "Anne")]),
        (PEOPLE, "rename Bob to Robert and get rid of the decimals", [Rename("Bob", "Robert"), Decimals(0)]),
        (FOUR, "columns are wins here, not rows", [changes.Transpose()]),
        (FOUR, "в строках победы, в столбцах поражения", [kinds.Ratings()]),
        (TEAMS, "учитывай мячи, а не победы", [changes.Switch("count_goals", True)]),
        (TEAMS, "не по голам", [changes.Switch("count_goals", False)]),
        (FOUR, "remove everyone except A and B", [DropPlayers(("A", "B"), keep=True)]),
        (FOUR, "рейтинг всех кроме C", [DropPlayers(("C",))]),
        (FOUR, "D не играл с C", [RemoveGames("D", "C")]),
        (FOUR, "Таблица побед (в столбцах поражения)", [kinds.Ratings()]),
        (FOUR, "не надо убирать C", [Say("leave_alone")]),
        (FOUR, "don't swap rows and columns", [Say("leave_alone")]),
        (PEOPLE, "remove Dan's last game", [RemoveGames("Dan", only_last=True)]),
        (PEOPLE, "Ann - Bob 1/2", [SetResult("Ann", "Bob", (DRAW,), True)]),
        (PEOPLE, "only the first 2 rounds", [kinds.ByRound(2)]),
        (PEOPLE, "who beat Ann?", [kinds.Opponents("Ann")]),
        (TEAMS, "who scored most goals", [Say("cannot_elsewhere")]),
        (NAMESAKES, "убери Иванова", [DropPlayers(("Иванов",))]),
        (NAMESAKES, "убери Иванову", [DropPlayers(("Иванова",))]),
        (NAMESAKES, "почему Иванова выше", [Why(("Иванова",))]),
        (FOUR, "D wins against A five more times", [SetResult("D", "A", (WIN,) * 5, False)]),
        (FOUR, "тут победы по столбцам записаны", [changes.Transpose()]),
        (CLUBS, "почему ливерпуль выше астон виллы", [Why(("Liverpool", "Aston Villa"))]),
        (
            TEAMS,
            "если бы Динамо не проиграло Зениту 0:3, а победило",
            [WhatIf((SetResult("Динамо", "Зенит", (WIN,), True),))],
        ),
        (CLUBS, "Liverpool should be Liverpol", [Rename("Liverpool", "Liverpol")]),
        (CLUBS, "Villa = Vila", [Rename("Aston Villa", "Aston Vila")]),
        (FOUR, "walk me through the whole calculation", [kinds.InDetail()]),
        (PEOPLE, "what was the result between Ann and Bob", [kinds.Meetings("Ann", "Bob")]),
        # Numbers
        (FOUR, "призовые 90000, раздели на троих лучших", [Prizes(90_000, 3)]),
        (FOUR, "give first place 1000 and the rest in proportion", [Pin(1000)]),
        (FOUR, "пусть в сумме выйдет две тысячи пятьсот", [Total(2500)]),
        (FOUR, "total 10k instead of 5000", [Total(10_000)]),
        (FOUR, "прими первого за единицу", [Pin(1)]),
        (FOUR, "make B 1,000", [Pin(1000, "B")]),
        (FOUR, "округли до 0,01", [Decimals(2)]),
        (FOUR, "без округления", [kinds.Fractions()]),
        (FOUR, "поделите 1,5 млн между тремя лучшими", [Prizes(1_500_000, 3)]),
        (FOUR, "OT wins are worth two thirds", [changes.WeighOvertime(Fraction(2, 3))]),
        (FOUR, "who is second?", [Standing(places=(2,))]),
        # Slips, and what we don't do
        (FOUR, "fracitons plz", [kinds.Fractions()]),
        (FOUR, "транспанируй", [changes.Transpose()]),
        (FOUR, "а через обратную матрицу?", [Say("cannot_solver")]),
        (FOUR, "translate it into French", [Say("cannot_language")]),
    ],
)
def test_words_become_requests(table, words, expected):
    understood = understand(words, field(table))
    assert list(understood.requests) == expected
    assert list(storing.load(storing.dump(understood.requests))) == expected


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (FOUR, "умножь эту матрицу саму на себя"),
        (FOUR, "сколько будет 15 процентов от 2400?"),
        (FOUR, "переведи 5000 рублей в тенге"),
        (FOUR, "D не играл в субботу"),
        (FOUR, "only the first 3 steps"),
        (FOUR, "C хотел сняться но передумал"),
        (CLUBS, "who was the referee in City vs Liverpool"),
        (PEOPLE, "why is Ann above zzyx"),
        (FOUR, "кто сильнее всех кроме A?"),
        (PEOPLE, "split 900 equally among the top 3"),
        (PEOPLE, "Ann and Bob didn't play"),
        (PEOPLE, "what if Ann lost to Bob at Anfield"),
        (FOUR, "round to the nearest 100"),
        (TEAMS, "сравни Месси и Роналду"),
        (TEAMS, "how many goals were there"),
        (PEOPLE, "how old is Bob?"),
        (PEOPLE, "he beat Ann and Bob"),
        (PEOPLE, "round of applause for Bob!"),
        (PEOPLE, "Ann beat Bob, Cat beat Dan"),
    ],
)
def test_a_near_miss_is_not_answered_and_gets_offers(table, words):
    understood = understand(words, field(table))
    assert (understood.requests, 2 <= len(understood.offers) <= 3) == ((), True)


@pytest.mark.parametrize("words", ["what if Ann hadn't lost to Dan", "Dan did not beat Ann"])
def test_a_result_that_is_denied_is_asked_about(words):
    assert understand(words, field(PEOPLE)).problem.code == "which_result"


@pytest.mark.parametrize(
    "line",
    [
        "Final standings after round 5",
        "Prize Cup 2024",
        "Rating list",
        "Wall Chart. October Open",
        "First prize £40, second £25.",
        "Ann vs. Bob: draw",
        "Вот что вышло вчера, столбцы в том же порядке",
        "Dan withdrew, the others play on",
        "Dan снялся",
        "Dan didn't play",
        "Средний возраст 12",
        "Призы: первые 2 места",
        "Without Dan the evening was a bore",
        "Name Points Percent",
        "Рассчитай Е-рейтинг",
    ],
)
def test_a_title_is_no_request(line):
    subject = Subject((f"{line}\n{PEOPLE}",))
    assert beside.understand_beside(subject, beside.candidates(subject.texts[0]))[0] == ()


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_example_is_understood_as_its_intent(code):
    players = field(FOUR)
    for name, example in vocabulary().examples[code].items():
        found = [
            one.intent.name
            for parse in parse_message(example, players, players.situation)
            for one in parse.found
        ]
        assert found == [name], example


def test_the_data_is_consistent():
    rules, messages = grammar(), language("en").messages
    used = {
        concept
        for intent in rules.intents.values()
        for own in (intent.takes, *(p.concepts | p.absent for p in intent.patterns))
        for concept in own
    }
    assert {
        c for c in used | rules.neutral | rules.beside if c.islower() and c.isidentifier()
    } <= vocabulary().concepts
    for intent in rules.intents.values():
        assert {*intent.offers, *intent.implies} <= rules.intents.keys(), intent.name
        assert all(f"offer.{name}" in messages for name in intent.offers), intent.name
        assert not intent.name.startswith(("about", "cannot")) or f"say.{intent.name}" in messages
    assert {key.partition(".")[2] for key in messages if key.startswith("offer.")} - rules.intents.keys() == {
        "as_extra",
        "as_correction",
    }


def test_stored_changes_keep_their_form():
    stored = [
        {"is": "DropPlayers", "names": ["C"], "keep": False},
        {"is": "AddPlayer", "name": "E", "wins": ["1/2"], "losses": []},
        {
            "is": "SetResult",
            "first": "A",
            "second": "B",
            "results": [[2.0, 1.0, "score", True]],
            "instead": None,
            "round": None,
        },
        {"is": "RemoveGames", "first": "A", "second": "B", "share": 1.0, "only_last": False, "round": 2},
        {"is": "SetCell", "winner": "A", "loser": "B", "wins": "10"},
        {"is": "CorrectRow", "text": "A X 1 2"},
        {"is": "Transpose"},
        {"is": "Rename", "old": "A", "new": "Z"},
        {"is": "Total", "value": "4000"},
        {"is": "Percent", "value": "100"},
        {"is": "Average", "value": "1000"},
        {"is": "Pin", "value": "100", "name": None},
        {"is": "Decimals", "places": 0},
        {"is": "WeighOvertime", "win": "2/3"},
        {"is": "Switch", "setting": "count_goals", "on": True},
    ]
    assert storing.dump(storing.load(stored)) == stored


@pytest.mark.parametrize(
    "text",
    [
        "Finished game 1 (Ann vs Bob): 1-0 {White mates}\nFinished game 2 (Bob vs Cat): 0-1 {Black mates}",
        "Ann x 1 ? (1)\nBob 0 x 1 (1)\nCat ? 0 x (0)",
        "W = [[0, 3, 1], [2, 0, 5], [3, 1, 0]] print(rating(W, total=5000))",
    ],
)
def test_a_line_of_the_table_is_neither_a_request_nor_left_out(text):
    taken, understood = beside.understand_beside(Subject((text,)), beside.candidates(text))
    assert (taken, list(understood.left_out)) == ((), [])

"""Four kinds of organiser each run a whole event, in both languages."""

import re

import pytest

from tests.chat.test_club import standings
from tests.standin.people import Person, new_group

pytestmark = pytest.mark.parametrize("language", ["en", "ru"])
RUSSIAN = dict(
    zip(
        ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy"],
        ["Аня", "Боря", "Вера", "Гоша", "Дима", "Женя", "Зоя", "Илья", "Катя"],
        strict=True,
    )
)


class Chat:
    """Each text is given in English and in Russian. In the Russian one, names may be left in English."""

    def __init__(self, bot, language):
        self.bot, self.language, self.chat, self.people = bot, language, new_group(), {}

    def __call__(self, english, russian=None):
        if self.language == "en":
            return english
        return re.sub(r"\b[A-Z][a-z]{2}\b", lambda name: RUSSIAN.get(name[0], name[0]), russian or english)

    def person(self, name="Olga"):
        return self.people.setdefault(name, Person(self.bot, self(name), self.language, self.chat))

    def asks(self, *texts, by="Olga", reply_to=None):
        return self.person(by).asks(self(*texts), reply_to)

    def presses(self, message, *labels, by="Olga"):
        return self.person(by).presses(message, self(*labels))

    def podium(self, message):
        return re.findall("[🥇🥈🥉] (.+)", message.text)


def waiting(message):
    return re.findall(r"^(?:\d+\.|\w+ \d+:) (.+) — (.+?)  …$", message.text, re.M)


def test_a_chess_club_plays_a_swiss(bot, language):
    t = Chat(bot, language)
    overview = t.asks("/new Friday swiss 3 rounds", "/new Пятница швейцарка 3 тура")
    assert t("Swiss, 3 rounds", "Швейцарка, 3 тура") in overview.text
    t.asks("/add Ann 2200, Bob 2100, Cat 2000, Dan 1900, Eve 1800, Fay 1700, Gus 1600")
    pairings = t.asks("/round")
    assert all(pairings.text.count(t(name)) == 1 for name in list(RUSSIAN)[:7])
    t.presses(t.asks("/add Hal 1500"), "Pair Gus — Hal", "Свести: Gus — Hal")
    assert t("4. Gus — Hal") in pairings.text
    [board] = t.presses(pairings, "1. Ann — Dan")
    t.presses(board, "Swap colours", "Поменять цвет")
    assert t("1. Dan — Ann") in pairings.text
    t.asks(
        "/result Ann beat Dan\nBob won\nCat Fay 1-0", "/result Аня обыграла Гошу\nвыиграл Боря\nCat Fay 1-0"
    )
    t.asks("4. ½-½", reply_to=t.asks("/round"))
    assert standings(t.asks("/table"))[t("Gus")] == (0.5, 1)

    t.presses(t.asks("/bye Hal"), "½")
    assert t("Only the organiser", "только организатор") in t.asks("/pair Ann Bob", by="Ann").text
    t.asks("/pair Ann and Bob", "/pair Аню с Борей")
    [pairings] = t.presses(t.asks("/round"), "Pair round 2", "Жеребьёвка тура 2")
    assert (t("Ann"), t("Bob")) in waiting(pairings)
    t.asks("/result Ann Bob 0-1")
    [controls] = t.presses(pairings, "Arbiter", "Судье")
    t.presses(controls, "Cancel round 2", "Отменить тур 2")
    assert t("Ann — Bob 0-1") in controls.text
    t.presses(controls, "Confirm", "Подтвердить")
    order = [t(name) for name in RUSSIAN]
    for number in (2, 3):
        [pairings] = t.presses(t.asks("/round"), f"Pair round {number}", f"Жеребьёвка тура {number}")
        assert t(f"round {number} of 3", f"тур {number} из 3") in pairings.text
        column = [
            "1-0" if order.index(one) < order.index(other) else "0-1" for one, other in waiting(pairings)
        ]
        receipt = t.asks("\n".join(column), reply_to=pairings)
    assert "/finish" in receipt.text
    assert not any(data.startswith("pair:") for data in pairings.buttons.values())
    t.asks("/rename tournament to Winter Blitz", "/rename турнир в Зимний блиц")
    final = t.asks("/finish")
    assert (t("Winter Blitz", "Зимний блиц") in final.text, t.podium(final)[0]) == (True, t("Ann"))
    assert sum(points for points, _ in standings(final).values()) == 12.5


def test_an_office_plays_a_table_tennis_cup_beside_its_league(bot, language):
    t = Chat(bot, language)
    overview = t.asks("/new League round robin", "/new Лига круговая")
    for name in ("Ann", "Bob"):
        t.presses(overview, "Join", "Участвую", by=name)
    t.asks("/add Cat, Dan, Eve")
    t.asks("/result beat Bob 3:1", "/result выиграла у Бори 3:1", by="Ann")
    t.asks("/result Cat - Dan 11:7 9:11 11:5 11:8\nAnn Dan 3:0\nBob Cat 3:2")

    cup = t.asks("/new Cup knockout", "/new Кубок на вылет")
    t.asks("/add Ann, Bob, Cat, Dan")
    semi_finals = t.asks("/round Cup", "/round Кубок")
    assert waiting(semi_finals)[0] == (t("Ann"), t("Dan"))  # by the ladder
    assert t("Eve") not in cup.text
    receipt = t.asks("/result Cup: Ann Dan 3:2", "/result Кубок: Ann Dan 3:2")
    assert receipt.text.startswith(t("Cup", "Кубок"))
    t.asks("2. 3:0", reply_to=semi_finals)
    finalist = waiting(t.asks("/round Cup", "/round Кубок"))[0][1]
    assert t.asks("/result Eve Dan 0:3").text.startswith(t("League", "Лига"))
    question = t.asks(f"/result Ann - {finalist} 3:1")
    t.presses(question, "Cup", "Кубок", by="Hal")
    assert "✓" not in question.text
    t.presses(question, "Cup", "Кубок")
    assert t("Ann has won", "Ann выигрывает") in question.text
    which = t.asks("/finish")
    [final] = t.presses(which, "Cup", "Кубок")
    assert t.podium(final)[:2] == [t("Ann"), finalist]

    assert t("fewer than half", "меньше половины") in t.asks("/withdraw Eve").text
    t.asks("/result Ann Cat 3:0")
    assert "/finish" in t.asks("/result Bob Dan 3:0").text
    assert t.podium(t.asks("/finish")) == [t("Ann"), t("Bob"), t("Cat")]


def test_a_padel_group_plays_an_americano_and_then_in_fixed_pairs(bot, language):
    t = Chat(bot, language)
    t.asks("/new Padel americano 2 courts 4 rounds", "/new Падел американо 2 корта 4 раунда")
    t.asks("/add Ann, Bob, Cat, Dan, Eve, Fay, Gus and Hal", "/add Ann, Bob, Cat, Dan, Eve, Fay, Gus и Hal")
    pairings, points = t.asks("/round"), dict.fromkeys(map(t, RUSSIAN), 0)
    wordings = [
        "{a} + {b} - {c} + {d} 14:10",
        "{d}/{c} {b}/{a} 10-14",
        t("{a} and {b} won 14:10", "{a} и {b} выиграли 14:10"),
    ]
    for number in range(1, 5):
        if number == 2:
            t.asks("/add Ivy")
        if number == 3:
            t.asks("/withdraw Bob")
        for at, (first, second) in enumerate(waiting(pairings)):
            a, b, c, d = players = [*first.split(" + "), *second.split(" + ")]
            assert "✓" in t.asks("/result " + wordings[(number + at) % 3].format(a=a, b=b, c=c, d=d)).text
            for player, scored in zip(players, (14, 14, 10, 10), strict=True):
                points[player] += scored
    table = standings(t.asks("/finish"))
    for name, (_, games) in table.items():  # each game fewer than the most is worth half of 24
        points[name] += 12 * (4 - games) * (name != t("Bob"))
    assert ({name: own for name, (own, _) in table.items()}, table[t("Ivy")][1]) == (points, 2)
    assert t("Ivy") in t.asks("/ladder").text

    t.asks("/new Final doubles knockout", "/new Финал парный на вылет")
    t.asks("/add Ann and Cat, Dan and Eve, Fay/Gus", "/add Ann и Cat, Dan и Eve, Fay/Gus")
    t.asks(
        "/result Gus and Fay lost to Eve and Dan 4:6 3:6", "/result Зоя и Женя проиграли Диме и Гоше 4:6 3:6"
    )
    t.asks(
        "/result Cat and I beat Dan and Eve 6-4 6-4",
        "/result мы с Верой обыграли Гошу с Димой 6-4 6-4",
        by="Ann",
    )
    assert t.podium(t.asks("/finish")) == [t("Ann + Cat"), t("Dan + Eve"), t("Fay/Gus")]


def test_a_teacher_runs_groups_and_a_playoff_in_private(bot, language):
    t = Chat(bot, language)
    t.chat = 0
    overview = t.asks("/new Class 5B", "/new 5Б класс")
    t.asks("/add 1. Ann\n2. Bob\n3. Cat\n4. Dan\n5. Eve\n6. Fay\n7. Gus")
    [formats] = t.presses(overview, "Other formats", "Другие системы")
    t.presses(formats, "Groups and playoff", "Группы и плей-офф")
    assert t("Group B: Bob, Cat, Fay, Gus", "Группа B: Bob, Cat, Fay, Gus") in overview.text
    pairings, order = t.asks("/round"), [t(name) for name in RUSSIAN]

    def play_round():
        lines = (" - ".join(sorted(two, key=order.index)) + " 2:0" for two in waiting(pairings))
        return t.person().says("\n".join(lines))

    play_round()
    assert t("Hal plays in group A", "Hal играет в группе A") in t.asks("/add Hal").text
    while waiting(pairings):
        offer = play_round()[1:]
    t.presses(offer[0], "third place", "третье место")
    [pairings] = t.presses(offer[0], "Top 2 of each", "По 2 из каждой")
    assert sorted(waiting(pairings)) == [(t("Ann"), t("Cat")), (t("Bob"), t("Dan"))]
    assert t("tie-break", "дополнительная") in t.asks("Ann Cat 1:1").text
    t.asks("Cat lost to Ann", "Вера проиграла Ане")
    t.asks("Dan - Bob 2:0")
    mistaken = t.person().last
    play_round()
    t.person().edits(mistaken, t("Dan - Bob 0:2"))
    [warning] = [m for m in t.person().seen if t("undoes 2", "отменятся 2") in m.text]
    t.presses(warning, "Confirm", "Подтвердить")
    assert sorted(map(sorted, waiting(pairings))) == [[t("Ann"), t("Bob")], [t("Cat"), t("Dan")]]
    play_round()
    assert t.presses(pairings, "Bracket", "Сетка")[0].file
    assert t.podium(t.asks("/finish")) == [t("Ann"), t("Bob"), t("Cat")]

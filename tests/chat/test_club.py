import random
import re
import time

import pytest

from bot.reading import read_file
from tests.chat.test_tables import sample
from tests.standin.people import Person, new_group
from tests.standin.server import Fault, Refused, chat_json

EVENINGS = {
    "ru": {
        "members": ["Оля", "Лена", "Вика"],
        "guests": "Пётр Ильич, Саша К, Саша М, Гоша, Стас, Марк, Тимур, Юра, Роман",
        "lines": [
            "Оля Саша К 1-0",
            "петр ильич - Оля ½-½",
            "выиграла у Лены",
            "Саша Гоша 0-1",
            "Тимр - Стас 1-0",
        ],
        "words": (
            "Круговая",
            "Участвую",
            "Исправить",
            "итоги",
            "Осталось",
            "отменена",
            "не могут|только",
        ),
    },
    "en": {
        "members": ["Olya", "Lena", "Vicky"],
        "guests": "Peter Ilyich, Sasha K, Sasha M, Gosha, Stas, Mark, Timur, Yura, Roman",
        "lines": [
            "Olya Sasha K 1-0",
            "peter ilyich - Olya ½-½",
            "beat Lena",
            "Sasha Gosha 0-1",
            "Timr - Stas 1-0",
        ],
        "words": (
            "Round robin",
            "Join",
            "Correct it",
            "final standings",
            "Yet to play",
            "taken back",
            "only",
        ),
    },
}


def standings(message):
    """Points and games by name, from the first table of the standings."""
    head, *rows = re.search(r"<pre>(.*?)</pre>", message.html, re.S)[1].splitlines()
    ends = {found[0]: found.end() for found in re.finditer(r"\S+", head)}
    games, points = (ends.get(english) or ends[russian] for english, russian in (("P", "И"), ("Pts", "О")))
    table = {}
    for row in rows:
        name, played = re.fullmatch(r" *\S+ +(.*?)\*? +(\d+)", row[:games]).groups()
        table[name] = float(row[:points].split()[-1].replace("½", ".5").replace("—", "0")), int(played)
    return table


@pytest.mark.parametrize("language", EVENINGS)
def test_a_whole_evening(bot, language):
    evening, chat = EVENINGS[language], new_group()
    round_robin, join, correct, final, waiting, taken_back, only = evening["words"]
    olya, lena, vicky = (Person(bot, name, language, chat) for name in evening["members"])
    peter, sasha_k, sasha_m, gosha, stas, mark, timur, yura, _ = guests = evening["guests"].split(", ")
    overview = olya.asks("/new Friday")
    for person in (olya, lena, vicky, lena):
        person.presses(overview, join)
    olya.asks(f"/add {evening['guests']}")
    lena.presses(overview, round_robin)
    assert re.search(only, lena.notice, re.I)
    olya.presses(overview, round_robin)
    assert "12" in overview.text

    first, second, own, ambiguous, typo = evening["lines"]
    confirmation, live = olya.says(f"/result {first}\n{second}")
    assert confirmation.text.count("✓") == 2
    assert f"{vicky.name} — {lena.name} 1-0" in vicky.asks(f"/result {own}").text
    which_sasha, which_timur = olya.asks(f"/result {ambiguous}"), olya.asks(f"/result {typo}")
    assert {sasha_k, sasha_m} <= which_sasha.buttons.keys()
    # An open question blocks nothing, and counts nothing.
    assert f"4: {mark} — {yura} +:-" in olya.asks(f"{mark} - {yura} +:-", live).text
    assert standings(live)[gosha] == (0, 0)
    bot.restart()
    olya.presses(which_sasha, sasha_m)
    olya.presses(which_timur, timur)
    assert (standings(live)[gosha], standings(live)[timur]) == ((1, 1), (1, 1))

    # A dispute: Lena says that it was a draw, and may correct her own game but not another's.
    dispute = lena.asks(f"/result {lena.name} {vicky.name} ½-½")
    assert standings(live)[lena.name] == (0, 1)
    lena.presses(dispute, correct)
    assert standings(live)[lena.name] == (0.5, 1)
    assert re.search(only, lena.asks("/undo 1").text, re.I)
    assert taken_back in olya.asks("/undo 6").text
    mistaken = olya.asks(f"/result {stas} {peter} 1-0")
    assert olya.edits(olya.last, f"/result {stas} {peter} 0-1") == []
    assert f"{stas} — {peter} 0-1" in mistaken.text
    assert lena.name in olya.asks("/log 3").text

    olya.asks(f"/withdraw {sasha_k}")
    olya.asks("/add Latecomer")
    pairings = olya.asks("/round")
    assert waiting in pairings.text
    rng = random.Random(0)
    while boards := [label for label in pairings.buttons if " — " in label]:
        assert sasha_k not in boards[0]
        [choice] = vicky.presses(pairings, boards[0])
        vicky.presses(choice, rng.choice(["1-0", "½-½", "0-1"]))

    table = standings(olya.asks("/finish"))
    assert final in olya.seen[-1].text
    assert table[sasha_k] == (0, 0)  # one game of eleven counts for nobody
    expected_games = dict.fromkeys([*guests, *evening["members"], "Latecomer"], 11)
    expected_games |= {sasha_k: 0, mark: 10, yura: 10}
    shortened = {
        name: next(full for full in expected_games if full.startswith(name.rstrip("…."))) for name in table
    }
    assert {shortened[name]: games for name, (_, games) in table.items()} == expected_games
    assert sum(points for points, _ in table.values()) == 66
    assert olya.name in olya.asks("/ladder").text
    record, chart = olya.says(f"/player {olya.name}")
    assert sasha_k in record.text
    assert chart.file

    [archived] = olya.presses(olya.asks("/past"), "Friday")
    assert standings(archived) == table
    [again] = olya.presses(
        archived, data=next(data for data in archived.buttons.values() if data.startswith("again"))
    )
    assert "13" in again.text


def test_a_swiss_of_thirty(bot):
    organiser, rng = Person(bot, chat=new_group()), random.Random(1)
    overview = organiser.asks("/new Open")
    organiser.asks("/add " + ", ".join(f"Player{number} {2300 - 10 * number}" for number in range(1, 31)))
    organiser.presses(overview, "Swiss")
    pairings, met, byes = organiser.asks("/round"), set(), []
    assert "1. Player1 — Player16" in pairings.text
    for number in range(1, 7):
        boards = re.findall(r"\d+\. (\w+) — (\w+)", pairings.text)
        byes += re.findall(r"(\w+) has a bye", pairings.text)
        assert met.isdisjoint(map(frozenset, boards))
        met.update(map(frozenset, boards))
        organiser.presses(pairings, data=f"pair:{overview.buttons['Join'][5:]}:{number + 1}")
        assert "without a result" in organiser.notice
        if number == 2:
            leaver, opponent = boards.pop()
            assert "-:+" in organiser.asks(f"/withdraw {leaver}").text
            stranger = next(name for name, _ in boards if frozenset((opponent, name)) not in met)
            assert "not paired" in organiser.asks(f"/result {opponent} {stranger} 1-0").text
        organiser.says(
            "/result " + "\n".join(f"{a} - {b} {rng.choice(['1-0', '0-1', '½-½'])}" for a, b in boards)
        )
        if number < 6:
            [pairings] = organiser.presses(pairings, f"Pair round {number + 1}")
            assert number < 2 or not re.search(rf"\b{leaver}\b", pairings.text)
    final = organiser.asks("/finish")
    assert "Buchholz" in final.text
    assert len(set(byes)) == len(byes) == 4
    assert sum(points for points, _ in standings(final).values()) == 90


def test_a_club_too_large_to_rate_on_the_spot(ann):
    rows = "\n".join(f"Name{n},Name{(n + 1) % 300},1-0" for n in range(300))
    live = ann.sends(rows.encode(), "games.csv", caption="/new Big")[-1]
    assert "Game 301" in ann.asks("/result Name7 Name9 1-0").text
    assert standings(live)["Name7"] == (2, 3)
    assert sum(page.count("Name299") for page in ann.reads_all(live)) == 1


def test_two_players_of_one_name_are_asked_about(club):
    olga, _, _, _ = club
    assert "Sasha, Sasha 2" in olga.asks("/add Sasha, Sasha").text
    assert {"Sasha", "Sasha 2"} <= olga.asks("/result Sasha Ann 1-0").buttons.keys()
    assert "Ann — Sasha 2 1-0" in olga.asks("/result Ann Sasha 2 1-0").text


def test_repeats_in_free_play(club):
    _, ann, bob, _ = club
    live = ann.says("/result Ann Bob 1-0\nAnn Bob 1-0")[-1]
    repeat = bob.asks("/result Bob Ann 0-1")
    assert standings(live)["Ann"] == (2, 2)
    bob.presses(repeat, "Rematch")
    bob.presses(repeat, data="claim:1:rematch:0")
    assert standings(live)["Ann"] == (3, 3)
    assert "Game 4" in bob.asks("/result Bob Ann 1-0").text
    assert "Game 5" in bob.asks("/result Bob Ann 0-1", date=int(time.time()) + 660).text
    assert "no “Zed”" in bob.asks("/result Zed - Ann 1-0").text
    assert "5. Bob — Ann 0-1" in bob.asks("/games").text


def test_a_double_round_robin_does_not_take_a_second_report_for_the_return_game(club):
    olga, ann, bob, overview = club
    olga.presses(overview, "Double round robin")
    ann.says("/result Ann Bob 1-0")
    question = bob.asks("/result Bob Ann 0-1")
    bob.presses(question, "Rematch")
    assert "Game 2" in question.text
    assert "Not counted" in bob.asks("/result Bob Ann ½-½").text


def test_an_edit_changes_only_the_lines_that_changed(club):
    olga, ann, _, _ = club
    ann.says("/result Ann Bob 1-0\nCat Dan 1-0\nAnn Cat 1-0")
    reported = ann.last
    olga.asks("/undo 1")
    ann.edits(reported, "/result Ann Bob 1-0\nAnn Cat 0-1")
    assert ann.asks("/games").text.split("\n")[1:4] == [
        "1. Ann — Bob 1-0 (taken back)",
        "2. Cat — Dan 1-0 (taken back)",
        "3. Ann — Cat 0-1",
    ]
    ann.edits(reported, "/result oops")
    assert standings(ann.asks("/table"))["Cat"] == (1, 1)


def test_rights_are_checked_on_the_server(club, bot):
    olga, ann, bob, _ = club
    ann.says("/result Cat Dan 1-0\nCat Dan 0-1\nCat Dan ½-½")
    settings = olga.asks("/settings")
    for label in ("3 · 1", "Delete", "Swiss"):
        bob.presses(settings, label)
        assert "Only the organiser" in bob.notice
    for command in (
        "/finish",
        "/forget",
        "/undo 1",
        "/merge Cat = Dan",
        "/withdraw Ann",
        "/rename Ann = Anne",
    ):
        assert "only" in bob.asks(command).text.lower()
    anonymous = {"from": {"id": 1087968824, "is_bot": True, "first_name": "Group"}}
    assert "only" in bob.asks("/undo 1", sender_chat={"id": -1, "type": "channel"}, **anonymous).text
    assert "taken back" in bob.asks("/undo 1", sender_chat=chat_json(bob.chat), **anonymous).text
    bot.telegram.admins[bob.chat].add(bob.id)
    bot.telegram.faults.append(Fault("getChatMember", bob.chat, error=Refused("Bad Request: not an admin")))
    assert "taken back" in bob.asks("/undo 2").text
    bob.presses(settings, "3 · 1")
    ann.presses(settings, "Confirm")
    assert "Only the organiser" in ann.notice
    bob.presses(settings, "Confirm")
    assert standings(bob.asks("/table"))["Cat"] == (1, 1)


def test_guests_are_linked_renamed_and_merged(club, bot):
    olga, ann, _, overview = club
    olga.asks("/add Kat")
    ann.says("/result Cat Ann 1-0\nKat Bob 1-0")
    cat = Person(bot, "Cat", chat=olga.chat)
    [question] = cat.presses(overview, "Join")
    cat.presses(question, "Cat")
    assert "has to confirm" in question.text
    olga.presses(question, "Confirm")
    assert "Cat — Dan 1-0" in cat.asks("/result beat Dan").text
    olga.asks("/merge Kat Cat")
    cat.asks("/rename Cat Catherine II")
    assert standings(cat.asks("/table"))["Catherine II"] == (3, 3)
    assert "can't be merged" in olga.asks("/merge Ann = Catherine II").text
    assert "Dan (guest)" in olga.asks("/players").text


def test_settings_change_points_and_places(club):
    olga, ann, _, _ = club
    live = ann.says("/result Ann Bob 3:2\nBob Cat 3:0\nCat Ann 1:1")[-1]
    settings = olga.asks("/settings 3 1")
    olga.presses(settings, "Confirm")
    assert standings(live)["Ann"] == (4, 2)
    for label in ("1 · ½", "Confirm", "four sets", "Confirm"):
        olga.presses(settings, label)
    assert list(standings(live).items())[:2] == [("Bob", (5, 2)), ("Ann", (4, 2))]
    olga.presses(settings, "Rank by E-rating")
    assert "Places go by E-rating" in live.text
    assert ann.presses(live, "Crosstable")[0].file
    assert "Gaussian" in ann.presses(live, "steps")[0].text


@pytest.mark.parametrize(
    "name",
    ["crosstable-unfinished-typed-by-hand", "swiss-w-d-l-with-opponent", "crosstable-team-board-points"],
)
def test_a_table_becomes_a_tournament_and_goes_on(ann, name):
    reply = ann.asks(sample(name))
    ann.presses(reply, data=reply.buttons["PDF"].replace("pdf", "import"))
    assert read_file(ann.asks("/export csv").file).results() == read_file(sample(name).encode()).results()
    if name.startswith("swiss"):
        assert "round 6" in ann.presses(ann.asks("/round"), "Pair round 6")[0].text
    if "unfinished" in name:
        assert "✓" in ann.asks("Пряхин - Ветлугин 1-0").text


def test_each_topic_has_its_own_tournament(ann):
    chat = new_group()
    chess, tennis = ann.within(chat, 5), ann.within(chat, 6)
    chess.asks("/new Chess")
    assert "No tournament" in tennis.asks("/add A1, B1").text
    assert tennis.asks("/new Tennis").topic == 6
    assert "still running" in chess.asks("/new Again").text


@pytest.mark.parametrize("notice", ["to", "from", "error"])
def test_nothing_is_lost_when_the_group_becomes_a_supergroup(club, bot, notice):
    _, ann, _, _ = club
    ann.says("/result Ann Bob 1-0")
    moved = ann.within(new_group())
    if notice == "to":
        ann.says(migrate_to_chat_id=moved.chat)
    elif notice == "error":
        upgraded = Refused("Bad Request: group chat was upgraded", migrate_to_chat_id=moved.chat)
        bot.telegram.faults.append(Fault("sendMessage", ann.chat, error=upgraded))
        ann.says("/games")
        assert "1. Ann — Bob" in moved.seen[0].text
    moved.says(migrate_from_chat_id=ann.chat)
    ann.says("/result Cat Dan 1-0")  # sent just before the change, delivered after
    assert standings(moved.asks("/table")) == {"Ann": (1, 1), "Cat": (1, 1), "Bob": (0, 1), "Dan": (0, 1)}


def test_forget_deletes_everything_after_a_confirmation(club, bot):
    olga, ann, _, _ = club
    ann.says("/result Ann Bob 1-0")
    ann.asks("/rate A X 1 B 2 X")
    confirmation = olga.asks("/forget")
    ann.presses(confirmation, "Delete everything")
    assert "Ann" in ann.asks("/table").text
    olga.presses(confirmation, "Delete everything")
    for table in ("events", "subjects", "memos", "replies", "chats"):
        assert bot.query(f"SELECT 1 FROM {table} WHERE chat_id = :chat", chat=olga.chat) == []
    assert bot.query("SELECT 1 FROM games WHERE event_id NOT IN (SELECT id FROM events)") == []

"""What needs a real chat around the club's rules, which tests/club checks on their own."""

import time

import pytest

from bot.reading import read_file
from tests.chat.test_club import standings
from tests.chat.test_edits import games
from tests.club.test_formats import SWISS_WITH_BYES
from tests.standin.people import Person, new_group


@pytest.fixture
def pairings(club):
    """The first round: Ann — Dan and Bob — Cat."""
    olga, _, _, overview = club
    olga.presses(overview, "Round robin")
    return olga.asks("/round")


def quick_results(message):
    rows = message.markup["inline_keyboard"]
    return [[b["callback_data"] for b in row] for row in rows if row[0]["callback_data"].startswith("quick")]


def test_results_in_private_are_recorded_and_a_table_is_still_rated(ann):
    ann.asks("/new Cup")
    ann.asks("/add Bob, Cat, Dan")
    assert ann.asks("Bob Cat 1-0\nCat Dan 3:1").text.count("✓") == 2
    assert ann.asks("Dan beat Bob, Dan beat Cat").text.count("✓") == 2
    assert "Eve" in ann.asks("Bob/Cat - Dan/Eve 6:3").text
    assert "E-rating" in ann.asks("Xen - Yan 1-0\nYan - Zoe 1-0\nZoe - Xen 1-0").text
    assert "New rating" in ann.asks("1600 1900 =").text
    assert len(games(ann)) == 4


def test_replies_take_the_round_that_they_answer(club, pairings):
    olga, _, bob, _ = club
    assert "Bob — Cat ½-½" in bob.asks("ничья", pairings).text
    olga.presses(pairings, "Round 2")
    assert "Round 2 is complete" in olga.asks("1-0\n0-1", pairings).text
    assert games(olga) == ["Bob — Cat ½-½", "Dan — Cat 1-0", "Ann — Bob 0-1"]


def test_one_tap_records_and_no_row_moves(club, pairings):
    _, ann, bob, _ = club
    before = quick_results(pairings)
    receipt, _ = ann.presses(pairings, data=before[0][0])
    assert ann.notice == receipt.text == "✓ Game 1: Ann — Dan 1-0"
    assert (quick_results(pairings), "✓ 1-0" in pairings.buttons) == (before, True)
    assert bob.presses(pairings, data=before[0][0]) == []
    [question] = ann.presses(pairings, data=before[0][1])
    ann.presses(question, "Correct it")
    assert games(ann) == ["Ann — Dan ½-½"]


@pytest.mark.parametrize("is_old_button", [False, True])
def test_cancel_after_a_tap_says_that_the_game_counts(club, pairings, is_old_button):
    _, ann, _, _ = club
    [choice] = ann.presses(pairings, "Ann — Dan")
    cancel = "cancel" if is_old_button else choice.buttons["Cancel"]
    ann.presses(choice, "-:-")
    ann.presses(choice, data=cancel)
    assert "still counts: Ann — Dan -:-" in choice.text
    [choice] = ann.presses(pairings, "Bob — Cat")
    ann.presses(choice, "Cancel")
    assert choice.text == "Cancelled."


def test_cancel_after_a_confirmation_does_not_claim_to_have_worked(club, bot):
    olga, _, _, _ = club
    bot.telegram.admins[olga.chat].add(olga.id)
    olga.says("/result Ann Bob 1-0")
    deletion = olga.asks("/settings")
    olga.presses(deletion, "Delete")
    for question in (olga.asks("/settings 3 1"), deletion, olga.asks("/forget")):
        confirm, cancel = question.buttons.values()
        olga.presses(question, data=confirm)
        olga.presses(question, data=cancel)
        assert ("Cancelled" in question.text, "out of date" in olga.notice) == (False, True)


def test_a_setting_that_changes_points_shows_them_and_asks(club):
    olga, _, _, overview = club
    olga.asks("/add Eve")
    olga.presses(overview, "Swiss")
    live = olga.says("1-0\n1-0", olga.asks("/round"))[-1]
    for label in ("Free play", "Swiss"):
        assert olga.presses(overview, label) == []
        assert standings(live)["Eve"] == (1, 0)
    [question] = olga.presses(overview, "Round robin")
    assert "Eve 1 → 0" in " ".join(question.text.split())
    olga.presses(question, "Cancel")
    assert standings(olga.asks("/table"))["Eve"] == (1, 0)
    assert "always brings 0" in olga.asks("/settings 2 0 1").text


def test_an_imported_swiss_is_stored_with_its_byes(ann):
    live = ann.says("/new Open", ann.asks(SWISS_WITH_BYES))[-1]
    assert [standings(live)[name] for name in ("Elena", "Greta")] == [(1, 2), (2, 2)]
    assert "Greta has a bye worth a draw" in ann.asks("/round 1").text


def test_an_import_asks_what_is_unclear_and_names_what_it_leaves_out(ann):
    [question] = ann.says("/new Draughts\nAnn X 2 1 2\nBob 0 X 2 1\nCat 1 0 X 2\nDan 0 1 0 X")
    live = ann.presses(question, "One game")[-1]
    assert ("Draughts" in live.text, standings(live)["Ann"]) == (True, (5, 3))
    ann.says("/finish")
    replies = ann.says("/new Cup\nAnn - Bob 1-0\nBob - Cat 1-0\nCat - Ann 1-0\nBob - Ann 0-0 (postponed)")
    assert "1 unplayed game left out" in replies[1].text


def test_elos_are_kept_and_listed(club, bot):
    olga, _, _, _ = club
    olga.asks("/join 2100")
    assert "Titles are not kept: FM" in olga.asks("/add Ann 1850, FM Eve, 2300 and Fay").text
    cat = Person(bot, "Cat", chat=olga.chat)
    cat.presses(cat.asks("/join 1700"), "Cat")
    listed = ["Ann 1850", "Bob", "Cat 1700", "Dan (guest)", "Olga 2100", "Eve 2300 (guest)", "Fay (guest)"]
    assert "\n".join(f"{n}. {name}" for n, name in enumerate(listed, 1)) in olga.asks("/players").text


def test_sets_are_kept_in_the_list_and_the_export(club):
    _, ann, _, _ = club
    ann.says("/result Ann Bob 6-4 3-6 7-6(5)\nBob Cat 7:6(5)\nCat Ann 6/4 6/3")
    assert games(ann)[0] == "Ann — Bob 2:1 (6:4 3:6 7:6(5))"
    data = ann.asks("/export csv").file
    assert (b"6:4 3:6 7:6(5)" in data, list(read_file(data).results().values())) == (True, [1, 1, 1])


def test_a_guest_is_not_removed_by_whoever_claims_them(club, bot):
    olga, _, _, _ = club
    mallory = Person(bot, "Mallory", chat=olga.chat)
    mallory.asks("/link Cat")
    request = mallory.asks("/withdraw")
    mallory.presses(request, "Confirm")
    assert "Cat" in olga.asks("/players").text
    olga.presses(request, "Confirm")
    assert "Cat" not in olga.asks("/players").text


def test_lists_for_undo_and_withdraw_account_for_every_item(club):
    olga, ann, _, _ = club
    ann.says("/result Ann Bob 1-0\nAnn Cat 1-0\nAnn Dan 1-0\nBob Cat 1-0")
    assert [line[0] for line in olga.asks("/undo 1, 3-5").text.split("\n")] == ["↩", "↩", "↩", "✗"]
    reply = olga.asks("/withdraw Cat, Zed and Dan").text
    assert ("Cat and Dan have withdrawn" in reply, "“Zed”" in reply) == (True, True)


def test_an_unknown_sender_is_offered_to_be_added(club, bot):
    olga, ann, _, overview = club
    olga.presses(overview, "Round robin")
    eve = Person(bot, "Eve", chat=olga.chat)
    question = eve.asks("/result beat Ann")
    ann.presses(question, "Add me")
    assert "somebody else" in ann.notice
    eve.presses(question, "Add me")
    assert (games(eve), "Eve" in overview.text) == (["Eve — Ann 1-0"], True)


def test_usernames_spellings_and_merges_outlast_a_tournament(club, bot):
    olga, _, _, _ = club
    for name in ("Cat", "Eve"):
        Person(bot, name, chat=olga.chat, username=f"{name}_77").asks("/players")
    assert "Added: Eve" in olga.asks("/add @eve_77").text
    olga.says("/result @cat_77 @Eve_77 1-0")
    olga.presses(olga.asks("/result Dna Bob 1-0"), "Dan")
    olga.says("/finish")
    olga.asks("/new Next")
    olga.asks("/add Dan, Kitty")
    assert "Dan — Kitty 1-0" in olga.asks("/result Dna Kitty 1-0").text
    olga.asks("/merge Cat = Kitty")
    ladder = olga.asks("/ladder").text
    assert ("Kitty" in ladder, "Cat" in ladder) == (True, False)


def test_a_hundred_lines_among_five_hundred_players(ann):
    names = [f"Name{number} Sur{number}" for number in range(500)]
    ann.sends(
        "\n".join(f"{a},{b},1-0" for a, b in zip(names[::2], names[1::2], strict=True)).encode(),
        "a.csv",
        caption="/new Big",
    )
    replies = ann.says(
        "/result " + "\n".join(f"Sur{number} {names[number + 200]} 1-0" for number in range(100))
    )
    assert sum(reply.text.count("✓") for reply in replies) == 100


def test_forget_says_that_every_topics_tournament_goes(bot):
    olga = Person(bot, chat=new_group(), topic=5, username="olga")
    olga.within(olga.chat, 6).asks("/new Tennis")
    question = olga.asks("/forget")
    assert ("every topic" in question.text, "Tennis" in question.text) == (True, True)
    olga.presses(question, "Delete everything")
    for table in ("messages", "people"):
        assert bot.query(f"SELECT 1 FROM {table} WHERE chat_id = :chat", chat=olga.chat) == []


@pytest.mark.parametrize("place", ["same", "topic", "reply"])
def test_a_long_message_does_not_swallow_the_next(bot, place):
    ann = Person(bot, chat=new_group(), topic=5)
    overview = ann.asks("/new Cup")
    ann.asks("/add Bob, Cat")
    talker = ann.within(ann.chat, 6 if place == "topic" else 5)
    talker.post(
        {
            "message": talker.message(
                "What an evening that was. " * 156, None if place == "reply" else overview
            )
        }
    )
    time.sleep(0.1)
    ann.says("Bob Cat 1-0, and what a long and beautiful game it was", overview)
    assert games(ann) == ["Bob — Cat 1-0"]


@pytest.fixture
def swiss(club):
    olga, _, _, overview = club
    olga.presses(overview, "Swiss")
    return olga


def test_a_reply_to_a_finished_round_stays_in_that_round(swiss):
    first = swiss.asks("/round")
    swiss.says("1-0\n1-0", first)
    swiss.presses(first, "Pair round 2")
    assert "rematch, or a correction" in swiss.asks("2. 0-1", first).text
    assert len(games(swiss)) == 2


def test_board_numbers_of_pairings_that_were_redone_count_nothing(swiss):
    old, newer = swiss.asks("/round"), swiss.asks("/round")
    swiss.asks("/add Gus 2100, Hal 1850")
    swiss.presses(newer, "Pair this round again")
    assert "out of date" in swiss.asks("2. 1-0", old).text
    assert games(swiss) == []


def test_somebody_elses_words_need_both_names(club):
    olga, ann, _, overview = club
    origin = {"type": "hidden_user", "sender_user_name": "Ann", "date": 1}
    assert "whose words" in ann.asks("beat Bob 3-0", overview, forward_origin=origin).text
    ann.says("Cat beat Dan 3-1")
    olga.asks("/result", ann.last)
    assert games(olga) == ["Cat — Dan 3:1"]

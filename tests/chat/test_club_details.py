"""Lists, pairs, byes, finishing and going on from an export, as organisers type them."""

import pytest

from tests.chat.test_club import standings
from tests.standin.people import Person, new_group


@pytest.fixture
def olga(bot):
    return Person(bot, "Olga", chat=new_group())


def run(person, *texts):
    """The first reply to the last of them."""
    return [person.says(text) for text in texts][-1][0]


def copy_of(person, words):
    """Start a tournament in another chat from this one's export."""
    data, other = person.asks("/export csv").file, person.within(new_group())
    return other, other.sends(data, "games.csv", caption=f"/new Copy {words}")


def test_a_list_without_commas(olga):
    assert "Маша, Катя, Лена" in run(olga, "/new Cup", "/add Маша Катя Лена").text
    assert "Ann (850), Bob 1100" in olga.asks("/add Ann 850 Bob 1100").text
    assert "Иванов Пётр Ильич." in olga.asks("/add Иванов Пётр Ильич").text
    question = olga.asks("/add Zed Young Quin Xu")
    olga.presses(question, "2 players")
    assert "Zed Young, Quin Xu" in question.text


def test_one_of_a_pair_is_renamed_or_replaced_alone(olga):
    renamed = run(olga, "/new Pairs round robin", "/add Ann + Bob, Cat + Dan", "/rename Bob = Rob")
    assert renamed.text == "Ann + Bob is now Ann + Rob."
    question = olga.asks("/withdraw Dan")
    assert "substitute" in question.text
    assert "Ann + Rob — Cat + Dan" in olga.asks("/result Rob and Ann beat Cat and Dan").text
    olga.presses(question, "Withdraw")
    assert "Cat + Dan have withdrawn" in question.text


def test_byes_for_several_rounds_are_planned_and_dropped(olga):
    planned = run(olga, "/new Open swiss", "/add Ann, Bob, Cat, Dan, Eve", "/bye Dan rounds 1 and 3 ½")
    assert len(planned.buttons) == 2
    assert "round 3" in olga.asks("/bye Dan round 3 cancel").text
    assert "1. Ann — Bob" in run(olga, "/pair Ann Bob", "/round").text
    question = olga.asks("/round cancel")
    olga.presses(question, "Confirm")
    assert list(question.buttons) == ["Drop the bye: Dan, round 1"]
    assert "Ann — Bob" not in olga.asks("/round").text


def test_an_explicit_correction_in_a_knockout_says_at_once_what_it_undoes(olga):
    run(
        olga,
        "/new Cup knockout",
        "/add Ann, Bob, Cat, Dan",
        "/result Ann beat Dan\nBob beat Cat\nAnn beat Bob",
    )
    assert "undoes 1 game" in olga.asks("/result sorry, Dan beat Ann").text
    assert list(olga.asks("/result Cat beat Bob").buttons)[:2] == [
        "Correct it",
        "Count it outside the bracket",
    ]


def test_finishing_early(olga):
    question = run(olga, "/new Cup knockout", "/add Ann, Bob, Cat", "/finish")
    assert "no winner yet" in question.text
    assert "final standings" in olga.presses(question, "anyway")[0].text
    run(olga, "/new League round robin", "/add Ann, Bob, Cat")
    assert "3 games were left" in olga.says("/finish")[-1].text


def test_a_sport_brings_its_tie_breaks_and_its_buttons(olga):
    pairings = run(olga, "/new League round robin table tennis", "/add Ann, Bob", "/round")
    assert "Ann — Bob 3:1" in olga.presses(pairings, "3:1")[0].text


def test_a_score_that_misses_the_target_is_asked_about(olga):
    question = run(olga, "/new Padel americano to 24", "/add Ann, Bob, Cat, Dan", "/result court 1 14:11")
    assert "played to 24 points" in question.text
    assert "✓" in olga.asks("/result court 1 14:10").text


def test_an_americano_goes_on_from_its_export(olga):
    run(olga, "/new Padel americano 2 rounds", "/add Ann, Bob, Cat, Dan, Eve, Fay, Gus, Hal, Ivy")
    table = standings(run(olga, "/result 1. 15:9\n2. 14:10", "/result 1. 13:11\n2. 7:17", "/table"))
    other, _ = copy_of(olga, "americano")
    assert standings(other.asks("/table")) == table
    assert "round 3" in other.asks("/round").text


@pytest.mark.parametrize("words", ["knockout with third place", "double elimination"])
@pytest.mark.parametrize("reports", [1, 3, 9])
def test_a_knockout_goes_on_from_its_export(olga, words, reports):
    run(olga, f"/new Cup {words}", "/add Ann, Bob, Cat, Dan, Eve, Fay, Gus, Hal, Ivy, Joe, Kim")
    for _ in range(reports):
        boards = [label for label in olga.asks("/round").buttons if " — " in label]
        olga.says("/result " + "\n".join(f"{label.partition(' ')[2]} 0-1" for label in boards))
    other, told = copy_of(olga, words)
    assert not any("extra" in message.text for message in told)
    assert other.asks("/games").text.count("\n") == olga.asks("/games").text.count("\n")
    if reports == 9:
        assert other.asks("/finish").text.split("\n")[1:4] == olga.asks("/finish").text.split("\n")[1:4]

"""What the newer questions and changes come to."""

import random
import re
from fractions import Fraction

import pytest

from bot import changes
from bot.language.messages import language
from bot.problems import Problem
from bot.reading import read_text
from bot.requests import kinds
from bot.requests.answering import Showing, document_of, render
from bot.subject import Method, Subject, rate_subject
from bot.views.comparisons import Claim
from bot.views.monospace import plain_text
from rating import Tournament
from rating.shares import split
from rating.tournament import WIN
from tests.samples import FOUR

ROUNDS = (
    "Round 1\nAnn - Bob 1-0\nCat - Dan 1-0\nRound 2\nBob - Cat 1-0\nDan - Ann 1-0\nRound 3\nAnn - Cat 1-0"
)


def said(table, question, *made):
    subject = Subject((table,), changes=made)
    document = document_of(rate_subject(subject, Method()), subject, Showing("en", question), language("en"))
    return " ".join(plain_text(document).split())


def test_shares_add_up_and_stay_within_a_unit_of_the_exact_ones():
    rng = random.Random(1)
    for _ in range(200):
        weights = [Fraction(rng.randrange(50), 7) for _ in range(rng.randrange(2, 12))] + [Fraction(1)]
        fund, unit = Fraction(rng.randrange(1, 10**5)), Fraction(1, rng.choice((1, 100)))
        shares = split(fund, weights, unit)
        assert sum(shares) == fund
        assert all(
            abs(own - fund * weight / sum(weights)) < unit
            for own, weight in zip(shares, weights, strict=True)
        )


def test_a_small_fund_is_split_to_the_cent_and_a_shared_place_shares_in_it():
    assert re.findall(r" (\d\.\d\d)", said(FOUR, kinds.Prizes(Fraction(10))))[:4] == [
        "3.48",
        "3.16",
        "1.91",
        "1.45",
    ]
    assert "among the first 3" in said("A X 1 1\nB 1 X 1\nC 1 1 X", kinds.Prizes(Fraction(900), among=2))


def test_the_ratings_after_a_round_are_those_of_its_games_alone():
    assert "1 Ann 1250.00 1 Bob 1250.00" in said(ROUNDS, kinds.ByRound(2))
    with pytest.raises(Problem, match="no_such_round"):
        said(ROUNDS, kinds.ByRound(4))


def test_every_number_of_the_elimination_has_arithmetic_that_holds():
    working = said(FOUR, kinds.Step(4)).partition("Eliminate A")[2].partition("Back-subs")[0]
    for number in set(re.findall(r"(?<![\d(])\d{2,}", working)) - {"17", "21", "38"}:
        text = said(FOUR, kinds.Origin(Claim(Fraction(number), Fraction(1, 2)))).replace("−", "-")
        sums = re.findall(r": \(?(\d+)·\(?(-?\d+)\)? ([-+] \d+)·\(?(-?\d+)\)*(?: / (\d+))? = (-?\d+)", text)
        assert sums, number
        for own, first, other, second, divisor, result in sums:
            assert int(own) * int(first) + int(other.replace(" ", "")) * int(second) == int(
                divisor or 1
            ) * int(result)


def test_a_changed_list_is_the_list_as_it_would_have_been_typed():
    made = (
        changes.SetResult("Bob", "Ann", (WIN,), True),
        changes.RemoveGames("Cat", round=2),
        changes.Rename("Dan", "Don"),
    )
    table = rate_subject(Subject((ROUNDS,), changes=made), Method()).tournament
    typed = read_text(
        ROUNDS.replace("Ann - Bob", "Bob - Ann").replace("Bob - Cat 1-0\n", "").replace("Dan", "Don")
    )
    assert Tournament.from_games(table.players, table.games).wins == table.wins

    def games(own):
        return [(own.players[a], own.players[b], result, number) for a, b, result, number in own.games]

    assert games(table) == games(typed.tournament)


@pytest.mark.parametrize(
    "line", ["Ann - Bob 3:2 OT", "Ann - Bob 2:2 (3:2 aet)", "Ann beat Bob 3:2 in overtime", "Ann - Bob 3:2 Б"]
)
def test_overtime_is_weighed_however_it_is_written(line):
    subject = Subject(
        (f"{line}\nBob - Cat 4:1\nCat - Ann 2:0",), changes=(changes.WeighOvertime(Fraction(2, 3)),)
    )
    wins = rate_subject(subject, Method()).tournament.wins
    assert (wins[0, 1], wins[1, 0], wins[1, 2]) == (Fraction(2, 3), Fraction(1, 3), 1)


def test_overtime_may_be_marked_in_one_cell_of_a_grid():
    assert len(read_text("Ann X 3:2ОТ 1:0\nBob 2:3 X 4:1\nCat 0:1 1:4 X").tournament.games) == 3


def test_names_stay_text_in_latex():
    table = "\\input{x};X;2;1\n50%_$&#;1;X;3\n李娜~^;2;1;X"
    source = render(Subject((table,)), Showing("en"), "tex")["e-rating.tex"].decode()
    assert r"\textbackslash{}input\{x\}" in source
    assert r"50\%\_\$\&\#" in source
    assert "李" not in source
    assert r"\frac{25000}{13}" in source

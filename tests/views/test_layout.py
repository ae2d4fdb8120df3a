"""How replies read on a phone and on paper."""

import io
import random
import re
from fractions import Fraction
from itertools import pairwise

import pytest
from pypdf import PdfReader

from bot.language.messages import language
from bot.requests import kinds
from bot.requests.answering import Showing, answer, render
from bot.requests.planning import understand_about
from bot.subject import Method, Subject, rate_subject
from bot.views import png
from bot.views.document import Document, Formulas, Heading, Table, Text
from bot.views.explanation import explain
from bot.views.monospace import PHONE_WIDTH, table_lines, width_of
from bot.views.pages import html_pages
from rating import Tournament
from tests.samples import FOUR, matrix_text, random_matrix, swiss_games
from tests.standin.rules import visible_text

GAMES = "Cat - Bob 0-1\nAnn - Bob 1-0\nAnn - Cat ½-½\nCat - Dan 1-0\nDan - Bob ½-½\nAnn - Dan 1-0"
LONG_NAMES = ["Nepomniachtchi, Ian", "Manchester United", "Manchester City", "王小明 🔥", "Zoe\u0308", "محمد"]


def swiss(size, rounds=5):
    return Subject(
        tournament=Tournament.from_games([f"Name{n}" for n in range(size)], swiss_games(size, rounds))
    )


def text_of(subject, code="en", **request):
    subject = Subject((subject,)) if isinstance(subject, str) else subject
    return visible_text(answer(subject, Showing(code, **request)).html, "HTML")


def words(text):
    return [line.split() for line in text.split("\n")]


def pdf_pages(subject, code="en", method=None):
    data = render(subject, Showing(code, method=method or Method(), fractions=True), "pdf")["e-rating.pdf"]
    return [page.extract_text() for page in PdfReader(io.BytesIO(data)).pages]


@pytest.mark.parametrize("size", [8, 60, 400])
def test_the_standings_come_first_and_the_remarks_are_on_the_first_page(size):
    text = text_of(swiss(size))
    title, heads, *rest = words(text)
    assert (title[0], heads[:2]) == ("E-rating", ["#", "Name"])
    assert "1" in (rest[0][0], rest[1][0])
    assert f"{size} players" in text


def test_long_standings_lose_no_row_and_have_headings_on_every_page():
    document = explain(rate_subject(swiss(400), Method()), language("en"))
    pages = [visible_text(page, "HTML") for page in html_pages(document)]
    rows = [name for page in pages for name in re.findall(r"^ *\d+ (Name\d+)", page, re.M)]
    assert rows == [row[1] for row in document.answer[1].rows[1:]]
    assert len(pages) > 3
    assert all("# Name" in page for page in pages if re.search(r"^ *\d+ Name", page, re.M))


@pytest.mark.parametrize(("code", "heads"), [("en", "# Name Rating W D L"), ("ru", "№ Имя Рейтинг В Н П")])
def test_known_games_are_shown_as_wins_draws_and_losses(code, heads):
    lines = words(text_of(GAMES, code))
    assert lines[1] == heads.split()
    assert (lines[2][:3], lines[2][-3:]) == (["1", "A", "Ann"], ["2", "1", "0"])


def test_counts_are_shown_as_won_and_lost():
    assert words(text_of(FOUR))[1:3] == [
        ["#", "Name", "Rating", "Won", "Lost"],
        ["1", "A", "1740.48", "45", "21"],
    ]


@pytest.mark.parametrize("figures", [1, 2, 3])
def test_long_names_keep_the_columns(figures):
    rows = [[str(at), name, *["1234.56"] * figures] for at, name in enumerate(LONG_NAMES)]
    printed = list(table_lines(Table(rows, "rl" + "r" * figures, elastic=1), PHONE_WIDTH))
    assert len({row.count("\n") for row in printed}) == 1
    [end] = {width_of(row.split("\n")[-1]) for row in printed}
    assert end <= PHONE_WIDTH
    assert len({row[2:] for row in printed}) == len(rows)


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize(
    "view",
    [
        kinds.Ratings(),
        kinds.Weakness(),
        kinds.Compare(),
        kinds.Sure(),
        kinds.Race(),
        kinds.Prizes(Fraction(100_000)),
        kinds.Points(),
        kinds.ByRound(),
        kinds.EloScale(),
        kinds.Standing(places=(1,)),
    ],
)
def test_every_table_fits_a_phone(view, code):
    names = LONG_NAMES[:4]
    games = "\n".join(f"{names[a]};{names[b]};1-0" for a, b in [(0, 1), (1, 0), (0, 2), (2, 3), (3, 2)])
    html = answer(Subject((f"White;Black;Result\n{games}",)), Showing(code, view)).html
    lines = "\n".join(re.findall("<pre>(.*?)</pre>", html, re.S))
    assert 20 < max(map(width_of, visible_text(lines, "HTML").split("\n"))) <= PHONE_WIDTH


def test_shortened_names_are_also_given_in_full():
    text = text_of("White;Black;Result\nNepomniachtchi Ian;Bo;1-0\nBo;Cy;1-0\nCy;Nepomniachtchi Ian;½-½")
    assert "…" in text.split("\n")[2]
    assert "A — Nepomniachtchi Ian" in text
    assert "A — Ann" not in text_of(GAMES)


@pytest.mark.parametrize(("table", "symbols"), [(FOUR, "ABDC"), (GAMES + "\nBob - Ann 1-0", "ABCD")])
def test_symbols_and_order_are_the_same_in_the_standings_the_working_and_the_picture(table, symbols):
    text = text_of(table)
    card = png.description(*render(Subject((table,)), Showing("en"), "card").values())
    for shown in (text, card):
        assert "".join(line[1] for line in words(shown)[2:6]) == symbols
        assert list(symbols) in words(shown)
    assert words(text)[2:6] == words(card)[2:6]
    assert "".join(re.findall(r"L\((\w)\)", text)) == symbols


def test_a_question_may_use_the_symbols_of_the_standings():
    [question] = understand_about(Subject((GAMES,)), Method(), "A", "why").requests
    assert text_of(GAMES, question=question).startswith("Why Ann has")


@pytest.mark.parametrize("size", [9, 12, 20])
def test_a_page_never_ends_in_mid_formula_or_with_a_heading(size):
    table = Subject((matrix_text(random_matrix(random.Random(size), size, 10, 99)),))
    pages = html_pages(explain(rate_subject(table, Method()), language("en")))
    assert len(pages) > 2
    for page, following in pairwise(pages):
        last = visible_text(page, "HTML").split("\n")[-1]
        assert page.endswith("</pre>")
        assert not following.startswith("<pre> ")
        assert "←" not in last
        assert not re.fullmatch(r"\d+[A-Z] ≈ [\d.]+", last)  # the left side of a check


def test_a_caption_moves_to_the_page_of_what_it_introduces():
    filler, formula = Text("x" * 3000), Formulas([" + ".join(["a"] * 400)])
    first, second = html_pages(Document([filler, Heading("Step"), Text("How", caption=True), formula]))
    assert (first, second[:20]) == (filler.text, "<b>Step</b>\nHow\n<pre")


def test_a_swap_of_rows_gives_its_reason():
    text = text_of("A X 1 0\nB 0 X 1\nC 0 1 X", method=Method("equations"))
    assert re.search(r"Equation \((\d)\) has no \w .* with \((\d)\), which has\.\n\(\1\) ↔ \(\2\)", text)


def test_in_exact_fractions_stands_only_over_fractions():
    assert "exact fractions" not in text_of(FOUR)
    assert "exact fractions" not in text_of("A X 3\nB 1 X", fractions=True)
    headed = re.findall(r"exact fractions.*\n(.*)", text_of(FOUR, fractions=True))
    assert [bool(re.search(r"\d/\d", line)) for line in headed] == [True, True]


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("method", [Method(), Method(steadied=True)])
@pytest.mark.parametrize("names", [None, ["Nepomniachtchi", "Praggnanandhaa", "Abdusattorov", "Firouzja"]])
def test_the_pdf_of_four_players_starts_with_the_table_and_takes_two_pages(code, method, names):
    table = matrix_text([[0, 10.5, 28, 17], [7.5, 0, 7, 10], [5, 8, 0, 11], [9, 9, 9, 0]], names)
    pages = pdf_pages(Subject((table,)), code, method)
    assert len(pages) <= 2
    lines = words(pages[0])
    assert [line[0] for line in lines[2:6]] == list("1234")
    assert " ".join(lines[6]) == language(code)("rating.table")


def test_the_pdf_repeats_headings_over_a_page_break():
    pages = [page for page in pdf_pages(swiss(300)) if re.search(r"^\d+ Name\d", page, re.M)]
    assert len(pages) > 4
    assert all("# Name" in page for page in pages)

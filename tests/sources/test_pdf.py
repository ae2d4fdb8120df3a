import pytest

from tests.sources.documents import GAMES, GAMES_WINS, GRID, GRID_WINS, pdf, refusal, typst_table, wins


@pytest.mark.parametrize(("rows", "expected"), [(GRID, GRID_WINS), (GAMES, GAMES_WINS)])
@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_a_table_without_rulings(rows, expected, align):
    assert wins(pdf(typst_table(rows, f"stroke: none, align: {align},"))) == expected


def test_a_list_that_runs_over_two_numbered_pages():
    data = pdf('#set page(numbering: "1")', GAMES[:3], "#pagebreak()", [GAMES[0], GAMES[3]])
    assert wins(data) == GAMES_WINS


def test_a_name_that_wraps_within_its_cell():
    rows = [[cell.replace("Bo Li", "Bo\nLi") for cell in row] for row in GRID]
    assert wins(pdf(rows)) == GRID_WINS


def test_a_page_of_drawings_has_no_text():
    assert refusal(pdf("#rect(width: 5cm, height: 5cm)")).code == "picture_without_table"


def test_the_limit_of_pages():
    assert wins(pdf(GRID, "#pagebreak()" * 99)) == GRID_WINS
    problem = refusal(pdf(GRID, "#pagebreak()" * 100))
    assert (problem.code, problem.values) == ("too_many_pages", {"limit": 100})


@pytest.mark.parametrize("length", [8, 1500])
def test_a_file_that_is_cut_short_is_refused(length):
    assert refusal(pdf(GRID)[:length]).code == "bad_file"

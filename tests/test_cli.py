import json
import re
from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from bot.cli import main
from bot.config import Settings, load_settings
from rating import Tournament, WinTable
from rating.forecast import forecast
from tests.samples import FOUR, FOUR_WINS, load

ROOT = Path(__file__).parents[1]


def run(*arguments, text=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=text)


@pytest.mark.parametrize("unbeaten", ["rule", "equations"])
@pytest.mark.parametrize("vector", load("e-rating-vectors.json"), ids=lambda vector: vector["case"])
def test_json_matches_the_vectors(vector, unbeaten):
    answer = json.loads(
        run("explain", "-", "--json", "--unbeaten", unbeaten, text=str(vector["wins"])).stdout
    )
    assert {name: answer[name] for name in ("ratings", "places")} == vector[unbeaten]


def test_options_of_explain(tmp_path):
    result = run(
        "explain",
        "--lang",
        "ru",
        "--total",
        "100",
        "--pdf",
        tmp_path / "a.pdf",
        "--png",
        tmp_path / "a.png",
        text=FOUR,
    )
    assert "34,81" in result.stdout
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_chances_are_expected_scores_strictly_between_0_and_1():
    answer = json.loads(run("explain", "--json", "--chances", text="A X 90000000\nB 0 X").stdout)
    assert answer["chances"] == [[0.5, 0.999999], [0.000001, 0.5]]
    plain = json.loads(run("explain", "--json", text=FOUR).stdout)
    answer = json.loads(run("explain", "--json", "--chances", text=FOUR).stdout)
    model = forecast(Tournament("ABCD", WinTable.from_matrix(FOUR_WINS)))
    assert answer.pop("chances") == [pytest.approx(model.expected_scores(row), abs=1e-6) for row in range(4)]
    assert answer == plain


def test_chances_as_text_give_the_places_and_the_title_race():
    text = run(
        "explain", "--chances", text="Ann - Bob 1-0\nBob - Cat 1-0\nAnn - Dan 1-0\nCat - Dan 0-1"
    ).stdout
    assert re.search(r"Ann +1–\d +\d+%", text)
    assert re.search(r"Ann +2 +1 +\d+%", text)


def test_the_steadied_rating_keeps_the_real_wins():
    answer = json.loads(run("explain", "--json", "--steadied", text="A X 1\nB 0 X").stdout)
    assert (answer["wins"], answer["ratings"]) == ([["0", "1"], ["0", "0"]], ["3000", "2000"])


def test_refusals_and_questions_exit_2():
    result = run("explain", "--json", text="A X 1 2\nB 3 X\nC 5 6 X")
    assert (result.exit_code, json.loads(result.stdout)["error"]) == (2, "row_length")
    two = f"{FOUR}\n\nP X 1\nQ 3 X"
    assert "--choose 2  Table 2: P, Q" in run("explain", text=two).stderr
    assert json.loads(run("explain", "--json", "--choose", "2", text=two).stdout)["ratings"] == [
        "1250",
        "3750",
    ]
    assert run("explain", "--total", "-5", text=FOUR).exit_code == 2


@pytest.mark.parametrize(
    ("options", "wins"),
    [([], [["0", "1"], ["1", "0"]]), (["--shoot-outs-drawn"], [["0", "1.5"], ["0.5", "0"]])],
)
def test_a_shoot_out_decides_unless_it_is_counted_as_a_draw(options, wins):
    text = "Otters - Herons 2:0\nHerons - Otters 1:1 (pen. 4:3)"
    answer = json.loads(run("explain", "--json", *options, text=text).stdout)
    assert [list(map(Fraction, row)) for row in answer["wins"]] == [list(map(Fraction, row)) for row in wins]


def test_what_was_left_out_is_listed():
    text = "Ann - Bob 1-0\nBob - Cat 1-0\nCat - Ann 1-0\nAnn - Cat +/-\nBob - Ann postponed"
    listed = run("explain", "--left-out", text=text).stdout
    assert re.search(r"Forfeits: 1\W+Ann . Cat.*\s+Games not played: 1\W+Bob . Ann", listed)
    left_out = json.loads(run("explain", "--json", text=text).stdout)["left_out"]
    assert [(item["reason"], re.findall("Ann|Bob|Cat", item["text"])) for item in left_out] == [
        ("forfeits", ["Ann", "Cat"]),
        ("unplayed", ["Bob", "Ann"]),
    ]


def test_a_whole_table_has_nothing_left_out():
    assert run("explain", "--left-out", text=FOUR).stdout.strip() == "Nothing was left out."
    assert json.loads(run("explain", "--json", text=FOUR).stdout)["left_out"] == []


@pytest.mark.parametrize("vector", load("elo-vectors.json"))
def test_elo_reproduces_the_vectors(vector):
    words = [vector.get("rating", "unrated"), *(part for game in vector["games"] for part in game)]
    words += [*vector["rules"].split("-"), f"k={vector['k']}"] if "k" in vector else []
    answer = json.loads(run("elo", *words, "--json").stdout)
    if "initial" in vector:
        assert answer["new_rating"] == vector["initial"]
    elif vector.get("change_is_rounded"):
        assert answer["new_rating"] == vector["rating"] + vector["change"]
    else:
        assert answer["change"] == vector["change"]


def test_the_example_config_lists_every_setting_with_its_default():
    text = (ROOT / "config.example.yaml").read_text(encoding="utf-8")
    assert yaml.safe_load(text).keys() == Settings.model_fields.keys()
    assert load_settings(ROOT / "config.example.yaml") == Settings()


def test_the_environment_overrides_the_file(monkeypatch):
    monkeypatch.setenv("ERATING_TOTAL", "100")
    assert load_settings(ROOT / "config.example.yaml").total == 100


def test_the_readme_shows_a_real_reply():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    table = re.search(r'echo "(.*?)" \| ', readme)[1]
    shown = re.search(r"```text\n(.*?)```", readme, re.S)[1]
    assert set(shown.split("\n")) - {"…"} <= set(run("explain", text=table).stdout.split("\n"))


def test_ask_answers_words_as_the_chat_does(tmp_path):
    result = run("explain", "--ask", "without C, total 1000, as xlsx", "--save", tmp_path, text=FOUR)
    assert (result.exit_code, "Without C." in result.stdout) == (0, True)
    ratings = [float(figure) for figure in re.findall(r"(?m)^\d +[ABD] +(\d+\.\d\d)", result.stdout)]
    assert (len(ratings), round(sum(ratings))) == (3, 1000)
    assert (tmp_path / "e-rating.xlsx").read_bytes().startswith(b"PK")


def test_words_that_are_not_understood_exit_2():
    result = run("explain", "--ask", "how old is B?", text=FOUR)
    assert (result.exit_code, "not sure what you mean" in result.stderr) == (2, True)


def test_a_request_beside_a_piped_table_is_answered():
    assert "100.00" in run("explain", text=f"{FOUR}\ngive the leader 100").stdout

import io
import json
import random
import subprocess
import sys
from collections import Counter
from itertools import pairwise

import pytest
from pypdf import PdfReader
from python_calamine import CalamineWorkbook

from bot.club import arbiter, lifecycle, playoffs, roster
from bot.club.boards import Records
from bot.club.model import FormatName, Player, Stage
from bot.club.standings import tournament_of, work_out
from bot.language.messages import language
from bot.problems import Problem
from bot.reading import read_file
from bot.views import bracket, crosstables, export, official, png, trf
from rating import Outcome
from rating.tournament import DRAW, WIN
from tests.club.evening import Evening
from tests.club.tournaments import FORMATS, chess, football, play, tournament

WITH_PARTNERS = "americano", "mexicano"


WRITERS = {
    "csv": export.games_csv,
    "xlsx": lambda records, code: export.workbook(records, 5000, code),
    "pdf": lambda records, code: official.pdf(records, 5000, code),
}


def on_boards(records):
    name = records.name_of
    return Counter(
        (name(board.first), name(board.second), *figures(board.result), board.round)
        for board in records.boards
        if board.game
    )


def figures(result):
    return result.first, result.second, result.outcome is Outcome.FORFEIT


def read_back(data):
    table = read_file(data).tournament
    return Counter(
        (table.players[a], table.players[b], *figures(result), n) for a, b, result, n in table.games
    )


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize(("draw", "code"), [(chess, "ru"), (chess, "en"), (football, "ru"), (football, "en")])
@pytest.mark.parametrize("name", FORMATS)
def test_exports_read_back_to_the_same_games_rounds_and_colours(name, draw, code, kind):
    state = tournament(name, draw, size=9, language=code, seed=len(name)).state
    records = Records.of(state)
    data = WRITERS[kind](records, code)
    if name in WITH_PARTNERS:  # of which the reader keeps the wins
        state.event.count_sets = False
        own, back = tournament_of(state), read_file(data).tournament
        assert (
            back.wins.among([back.players.index(name) for name in own.players]).to_matrix()
            == own.wins.to_matrix()
        )
    else:
        assert read_back(data) == on_boards(records)
        assert read_file(data).tournament.has_colours == (draw is chess and name != "free")


def test_a_game_reported_from_blacks_side_is_exported_as_it_was_paired():
    evening = Evening("Ann, Bob", format="round_robin")
    assert evening.boards == [("Ann", "Bob")]
    evening.report("Bob Ann 6:4 6:3")
    assert b"Ann,Bob,0:2 (4:6 3:6)" in export.games_csv(Records.of(evening.state), "en")


def test_the_workbook_has_rounds_with_colours_byes_and_totals():
    evening = Evening("Ann, Bob, Cat", format="swiss")
    evening.report("Bob Ann 0-1")
    book = CalamineWorkbook.from_filelike(io.BytesIO(export.workbook(Records.of(evening.state), 5000, "en")))
    assert book.sheet_names == ["Games", "Standings", "Crosstable", "Rounds"]
    heads, *rows = book.get_sheet_by_name("Rounds", load_merged_cells=False).to_python()
    rounds = {row[1]: (row[heads.index("R1")], row[heads.index("Points")]) for row in rows}
    assert rounds == {"Ann": ("3w1", 1), "Cat": (1, 1), "Bob": (f"{1 + (rows[0][1] == 'Cat')}b0", 0)}
    assert book.get_sheet_by_name("Games", load_merged_cells=False).to_python()[-1][1:5] == [
        1,
        "Cat",
        "bye",
        "1",
    ]


def checked(tmp_path, checker, data, *options):
    (path := tmp_path / "report.trf").write_bytes(data)
    command = [sys.executable, "-m", f"gacrux.{checker}", "-i", path, "-f", "TRF", *options]
    answer = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    assert answer["status"]["code"] == 0, answer["status"]


@pytest.mark.parametrize(("name", "rounds"), [("swiss", 5), ("round_robin", 9), ("double_round_robin", 18)])
@pytest.mark.parametrize(("size", "code"), [(9, "ru"), (10, "en")])
def test_gacrux_confirms_the_pairings_and_places_of_a_report(tmp_path, name, rounds, size, code):
    evening = tournament(name, size=size, rounds=0, language=code)
    if name == "swiss":
        evening.amend(rounds=5)
        evening.state.change_player(list(evening.state.players.values())[4], elo=2100)
        arbiter.give_bye(evening.state, evening.actor(), next(iter(evening.state.players)), 0.5)
    play(evening, random.Random(size), chess, rounds)
    data = trf.report(Records.of(evening.state))
    checked(tmp_path, "tiebreakchecker", data, "-c")
    checked(tmp_path, "pairingchecker", data, "-c")
    assert any(bye.points for bye in read_file(data).tournament.byes) == (name == "swiss")


@pytest.mark.parametrize("name", [name for name in FORMATS if name not in WITH_PARTNERS])
def test_a_report_reads_back_with_its_colours_and_full_names(tmp_path, name):
    evening = tournament(name, size=9, language="ru")
    roster.rename(
        evening.state, evening.actor(), evening.player("Оля"), "Ольга Христофоровна Преображенская-Щедрина"
    )
    records = Records.of(evening.state)
    files = trf.reports(records)
    assert Counter(game[:-1] for data in files for game in read_back(data).elements()) == Counter(
        game[:-1] for game in on_boards(records).elements()
    )
    for data in files:
        checked(tmp_path, "tiebreakchecker", data)


@pytest.mark.parametrize(
    ("games", "code"),
    [("Ann + Bob - Cat + Dan 6:3", "trf_doubles"), ("Ann Bob 2½-1½", "trf_matches"), ("", "trf_no_games")],
)
def test_what_a_report_cannot_hold_is_refused(games, code):
    evening = Evening("Ann, Bob, Cat, Dan")
    if games:
        evening.report(games)
    with pytest.raises(Problem, match=code):
        trf.reports(Records.of(evening.state))


def test_the_official_table_is_in_the_order_of_the_standings():
    evening = Evening("Ann, Bob, Cat, Dan", format="round_robin")
    evening.report("Ann Bob 2:0\nAnn Cat 3:0\nBob Cat 1:1\nDan Ann 1:0")
    records, say = Records.of(evening.state), language("en")
    table = work_out(records.position, 5000)
    assert table.rating.order[0] == 3
    own = crosstables.official(table, "", table.lines, crosstables.crosstable(records, table.lines, say), say)
    cells = [[cell if isinstance(cell, str) else cell.text for cell in row] for row in own.rows]
    assert " ".join(own.heads) == "No. Name 1 2 3 4 P W D L F:A ± Points Place"
    assert " ".join(cells[0]) == "1 Ann × 0:1 2:0 3:0 3 2 0 1 5:1 +4 2 1"
    assert [row[1] for row in cells] == ["Ann", "Dan", "Bob", "Cat"]


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(("size", "rounds"), [(4, 0), (13, 20)])
def test_every_format_is_drawn_and_printed_with_any_names(name, size, rounds):
    evening = tournament(name, size=size, rounds=min(rounds, 5) if name == "swiss" else rounds)
    roster.rename(evening.state, evening.actor(), evening.player("Ann"), '#panic("x") $ *_')
    lifecycle.finish(evening.state, evening.actor())
    records = Records.of(evening.state)
    pictures = official.pictures(records, 5000, "en")
    assert len(pictures) == 1 + (name == "playoff")
    assert "Bob" in png.description(pictures[0])
    text = "".join(
        page.extract_text() for page in PdfReader(io.BytesIO(official.pdf(records, 5000, "en"))).pages
    )
    assert '#panic("x")' in text


@pytest.mark.parametrize("name", ["knockout", "double_knockout"])
@pytest.mark.parametrize("size", [2, 3, 5, 8, 11, 16, 33, 64])
def test_a_bracket_has_a_box_for_each_match_and_none_overlap(name, size):
    position = Records.of(tournament(name, size=size, rounds=2).state).position
    drawn = bracket.drawing(position, position.knockouts[0], language("en"))
    assert len(drawn["boxes"]) >= (size - 1) * (1 + (name == "double_knockout"))
    spots = sorted(box[:2] for box in drawn["boxes"])
    assert all(a[0] != b[0] or b[1] - a[1] > drawn["box"][1] for a, b in pairwise(spots))
    assert not drawn["is_cut"]


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("column", [2, 3, 4])
@pytest.mark.parametrize("is_blanked", [False, True])
def test_an_export_that_lost_a_players_column_or_the_results_is_refused(code, column, is_blanked):
    data = export.games_csv(Records.of(tournament("round_robin", size=6).state), code)
    rows = [line.split(",") for line in data.decode("utf-8-sig").splitlines()]
    lost = rows[0][column]
    rows = [[*row[:column], *[""] * is_blanked, *row[column + 1 :]] for row in rows]
    with pytest.raises(Problem, match="export_lacks_column") as refused:
        read_file("\n".join(map(",".join, rows)).encode())
    assert refused.value.values["heading"] == lost


@pytest.mark.parametrize(
    "change",
    [
        lambda row: row[1:],
        lambda row: row[:5],
        lambda row: [row[0], *row[2:]],
        lambda row: [*row[:3], "", *row[3:]],
    ],
)
def test_an_export_still_reads_without_its_other_columns_or_with_a_blank_one(change):
    records = Records.of(tournament("round_robin", size=6, rounds=5).state)
    lines = export.games_csv(records, "en").decode("utf-8-sig").splitlines()
    back = read_back("\n".join(",".join(change(line.split(","))) for line in lines).encode())
    assert {game[:4] for game in back} == {game[:4] for game in on_boards(records)}


def test_a_playoff_has_a_report_of_its_own_with_its_tiebreak_games_in_order(tmp_path):
    evening = tournament("swiss", size=10, rounds=0)
    evening.amend(rounds=3)
    play(evening, random.Random(1), chess, 3)
    playoffs.start(evening.state, evening.actor(), 4, Stage(FormatName.KNOCKOUT))
    outcomes = iter([DRAW, WIN, WIN, WIN])
    play(evening, random.Random(1), lambda _: next(outcomes), 3)
    swiss, playoff = trf.reports(Records.of(evening.state))
    checked(tmp_path, "tiebreakchecker", swiss, "-c")
    checked(tmp_path, "pairingchecker", swiss, "-c")
    games = read_file(playoff).tournament.games
    assert [game.round for game in games] == [1, 1, 2, 3]
    assert {*games[2][:2]} == {*next(game for game in games if game.result == DRAW)[:2]}


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("happens", ["leaves", "enters"])
def test_gacrux_accepts_a_round_robin_that_somebody_left_or_joined(tmp_path, size, happens):
    evening = tournament("round_robin", size=size, rounds=1)
    if happens == "leaves":
        roster.withdraw(evening.state, evening.actor(), [evening.player("Bob")])
    else:
        roster.enter(evening.state, evening.actor(), [Player("Zed")])
    play(evening, random.Random(size), chess, 12)
    checked(tmp_path, "tiebreakchecker", trf.report(Records.of(evening.state)), "-c")


def pages(evening):
    data = official.pdf(Records.of(evening.state), 5000, "en")
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def test_the_round_that_is_due_has_a_page_for_the_wall():
    evening = tournament("swiss", size=6, rounds=1)
    evening.state.change_player(evening.player("Ann"), elo=2100)
    arbiter.give_bye(evening.state, evening.actor(), evening.player("Bob").id, 0.5)
    arbiter.pair_round(evening.state, evening.actor(), 2)
    _, wall, rest = pages(evening)
    assert wall.startswith(f"{evening.state.event.name} Round 2")
    assert "Round 1" not in wall
    assert "Ann (2100) [" in wall
    assert "½ bye on request" in wall
    assert evening.state.event.name in rest
    assert "Round 1" in rest


def test_a_knockout_is_printed_with_its_podium_places_seeds_and_stages():
    evening = Evening("Ann, Bob, Cat, Dan, Eve", format="knockout")
    evening.report("Dan Eve 1-0\nAnn Dan 1-0\nBob Cat 1-0\nAnn Bob 0-1")
    first, rounds = pages(evening)
    assert "1st: Bob" in first
    assert "Winner" in first
    assert "Semi-final" in rounds
    [knockout] = Records.of(evening.state).position.knockouts
    assert [knockout.seeds[player] for player in evening.state.players] == [1, 2, 3, 4, 5]

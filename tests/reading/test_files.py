import datetime
import io
import json
import random
import zipfile

import pytest
import xlsxwriter
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from bot.problems import Problem
from bot.reading import read_file
from rating import Outcome
from tests.samples import SHARED, needs_shared

GRID = [
    ["Кубок"],
    [],
    ["", "Аня", "Борис Ли", "Вера"],
    ["Аня", "", 1.5, 2],
    ["Борис Ли", 0.5, "", 1],
    ["Вера", 0, 1, ""],
]
GAMES = [
    ["Белые", "Чёрные", "Счёт"],
    ["Аня", "Борис Ли", "1½-½"],
    ["Вера", "Аня", "0-2"],
    ["Борис Ли", "Вера", "1-1"],
]
WINS = [[0, 1.5, 2], [0.5, 0, 1], [0, 1, 0]]
PGN = '[White "A"]\n[Black "B"]\n[Result "1-0"]\n\n1. e4 1-0\n\n'
TRF = "\n".join(
    f"001 {n:4}      {name:<75}  {3 - n:4} {cell}" for n, name, cell in ((1, "A", "w 1"), (2, "B", "b 0"))
)


def xlsx(*sheets, at=(0, 0)):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        clock = book.add_format({"num_format": "h:mm"})
        for rows in sheets:
            sheet = book.add_worksheet()
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    sheet.write(y, x, cell, clock if isinstance(cell, datetime.time) else None)
        if at != (0, 0):
            sheet.write(*at, "far away")
    return data.getvalue()


def xls(*sheets, at=None):
    book, data = xlwt.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.add_sheet(f"S{number}")
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                sheet.write(y, x, cell)
    if at:
        sheet.write(*at, "far away")
    book.save(data)
    return data.getvalue()


def ods(rows, repeat=1):
    book, table, data = OpenDocumentSpreadsheet(), Table(name="S"), io.BytesIO()
    for row in rows:
        table.addElement(line := TableRow(numberrowsrepeated=repeat))
        for value in row:
            kind = (
                {"valuetype": "string"} if isinstance(value, str) else {"valuetype": "float", "value": value}
            )
            line.addElement(cell := TableCell(numbercolumnsrepeated=repeat, **kind))
            cell.addElement(P(text=str(value)))
    book.spreadsheet.addElement(table)
    book.write(data)
    return data.getvalue()


def delimited(separator, encoding):
    return lambda rows: (
        "\r\n".join(separator.join(map(str, row)) for row in rows).replace("1½-½", "1.5-0.5").encode(encoding)
    )


def code_of(data):
    with pytest.raises(Problem) as raised:
        read_file(data)
    return raised.value.code


@pytest.mark.parametrize("rows", [GRID, GAMES], ids=["grid", "games"])
@pytest.mark.parametrize(
    "write",
    [xlsx, xls, ods, delimited(",", "utf-8-sig"), delimited(";", "cp1251"), delimited("\t", "utf-16")],
)
def test_every_format_gives_the_same_table(write, rows):
    tournament = read_file(write(rows)).tournament
    assert (list(tournament.players), tournament.wins.to_matrix()) == (["Аня", "Борис Ли", "Вера"], WINS)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Müller X ½\nJosé ½ X", "latin-1"),
        ("Ян X 1\nИя 1 X", "cp1251"),
    ],
)
def test_short_files_in_one_byte_encodings(text, encoding):
    assert list(read_file(text.encode(encoding)).tournament.players) == [
        line.split()[0] for line in text.split("\n")
    ]


@pytest.mark.parametrize("text", ["A X ½\nB ½ X", "A × 1\nB 0 ×"])
def test_a_cell_that_comes_out_garbled_is_refused(text):
    with pytest.raises(Problem) as raised:
        read_file(text.encode("cp1252"))
    assert raised.value.code == "bad_encoding"


def test_players_are_not_taken_for_a_header():
    assert list(read_file(b"P0,P1,1-0\nP1,P2,1-0\nP2,P0,1-0").tournament.players) == ["P0", "P1", "P2"]


def test_a_score_that_a_spreadsheet_took_for_a_time():
    rows = [["Home", "Away", "Score"], ["A", "B", datetime.time(3, 1)], ["B", "C", datetime.time(0, 2)]]
    assert read_file(xlsx(rows)).tournament.counting_goals().wins.to_matrix() == [
        [0, 3, 0],
        [1, 0, 0],
        [0, 2, 0],
    ]


def test_several_sheets_are_asked_about_unless_they_agree():
    assert read_file(xlsx([["Notes"]], GRID, GAMES)).tournament.wins.to_matrix() == WINS
    other = xlsx(GRID, [["P", "X", 1], ["Q", 2, "X"]])
    assert code_of(other) == "several_sheets"
    assert list(read_file(other, {"several_sheets": 1}).tournament.players) == ["P", "Q"]


@pytest.mark.parametrize("text", [PGN, TRF])
def test_chess_formats(text):
    assert read_file(text.encode()).tournament.wins.to_matrix() == [[0, 1], [0, 0]]


def zip_bomb():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 101 * 2**20)
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"1" * (20 * 2**20 + 1), "file_too_large"),
        (lambda: b"A,B,1-0\n" * 202_000, "too_many_games"),
        (lambda: PGN.encode() * 200_001, "too_many_games"),
        (lambda: "".join(f"P{n},P{n + 1},1-0\n" for n in range(3000)).encode(), "too_many_players"),
        (lambda: "".join(f"P{n} - P{n + 1} 1-0\n" for n in range(3000)).encode(), "too_many_players"),
        (zip_bomb, "workbook_too_large"),
        (lambda: xlsx(GRID, at=(1_000_000, 16_000)), "workbook_too_large"),
        (lambda: xlsx([["long" * 8000] * 100] * 40), "workbook_too_large"),
        (lambda: ods([["long" * 8000]], repeat=100), "workbook_too_large"),
        (lambda: xls(GRID, at=(65_000, 255)), "workbook_too_large"),
        (lambda: ods(GRID, repeat=10_000), "workbook_too_large"),
        (lambda: xlsx(GRID)[:900], "bad_file"),
    ],
)
def test_limits(make, code):
    assert code_of(make()) == code


@settings(max_examples=150)
@given(st.sampled_from([xlsx(GRID), xls(GRID), ods(GRID), PGN.encode() * 3, TRF.encode()]), st.integers())
def test_damaged_files_are_read_or_refused(data, seed):
    rng, damaged = random.Random(seed), bytearray(data)
    for _ in range(rng.randint(1, 5)):
        damaged[rng.randrange(len(damaged))] = rng.randrange(256)
    try:
        outcome = read_file(bytes(damaged)).tournament.players
    except Problem as problem:
        outcome = problem.code
    assert outcome


@needs_shared
def test_public_files_give_their_counts():
    for name, expected in json.loads((SHARED / "files" / "expected.json").read_bytes()).items():
        reading = read_file((SHARED / "files" / name).read_bytes())
        tournament, notes = reading.tournament, {note.key: note.values["count"] for note in reading.notes}
        played = sum(game.result.outcome is not Outcome.FORFEIT for game in tournament.games)
        # One file has games with the same name on both sides. No table can hold those.
        against_self = notes.get("note.against_self", 0)
        assert (len(tournament.players), played + against_self) == (
            expected["players"],
            expected["counted_games"],
        )
        assert notes.get("note.forfeits", 0) == expected.get("forfeits", 0)
        assert notes.get("note.unplayed", 0) == expected.get("unfinished", 0)
        points = dict(zip(tournament.players, tournament.wins.wins, strict=True))
        assert sum(leader["points"] - points[leader["name"]] for leader in expected["top3"]) <= against_self
        assert all(points[leader["name"]] <= leader["points"] for leader in expected["top3"])


def test_a_score_is_player_ones_first_whatever_the_order_of_the_columns():
    table = read_file(b"Result,Player 2,Player 1\n2:1,Bob,Ann\n0:0,Dan,Cat\n0:3,Cat,Ann\n").tournament
    assert (table.players[table.games[0].first], table.games[0].result[:2]) == ("Ann", (2, 1))

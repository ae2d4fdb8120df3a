import io
import json
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from bot.language.messages import language
from bot.language.names import fold
from bot.problems import Problem, attempt
from bot.reading import read_file
from bot.reading.reader import read_transcript, transcribe
from bot.views.as_read import as_read
from bot.views.monospace import plain_text
from tests.pictures.generator import cut_off, encoded, photographed
from tests.pictures.scenes import CROSSTABLE, MATRIX, PLAYERS, WINS, Scene, landscape, made_up
from tests.pictures.scoring import judge

PUBLIC = Path(__file__).parents[3] / "shared" / "pictures-public"
KINDS = ["crosstable", "double", "matrix", "scores", "two-legs", "swiss", "list", "log"]


def wins_of(reading):
    table = reading.tournament.wins
    return [[table[i, j] for j in range(len(table))] for i in range(len(table))]


def problem_of(data):
    with pytest.raises(Problem) as raised:
        read_file(data)
    return raised.value


def assert_read(event, *pictures):
    verdict, names = judge(
        read_transcript(transcribe(pictures)), {"players": event.players, "wins": event.wins}
    )
    assert verdict == "right"
    assert sum(written != read for written, read in names) <= 1 + len(names) // 10, names


@pytest.mark.parametrize(
    ("kind", "look", "frame"),
    list(
        zip(
            KINDS,
            ["mono", "web", "sheet", "dark", "web", "dark", "web", "sheet"],
            ["crop", "phone", "desktop"] * 3,
            strict=False,
        )
    ),
)
def test_each_kind_of_table(kind, look, frame):
    event = made_up(kind, 1)
    assert_read(event, Scene(event, look, frame).jpeg)


@pytest.mark.parametrize("degrees", [4, 90, 180, 267])
def test_a_tilted_or_sideways_picture(degrees):
    picture = Scene(CROSSTABLE).picture.rotate(degrees, Image.BICUBIC, expand=True, fillcolor="gray")
    reading = read_file(encoded(picture))
    assert (list(reading.tournament.players), wins_of(reading)) == (PLAYERS, WINS)


@pytest.mark.parametrize("kind", ["crosstable", "swiss"])
def test_a_photo_of_print(kind):
    event = made_up(kind, 2)
    scene = Scene(event, "print", "paper", family="Liberation Serif")
    assert_read(event, encoded(photographed(scene.picture, random.Random(2))))


def test_small_print():
    picture = Scene(CROSSTABLE).picture
    assert wins_of(read_file(encoded(ImageOps.scale(picture, 0.4), quality=75))) == WINS


def test_every_kind_of_file():
    scene = Scene(CROSSTABLE)
    ink = Image.new("RGBA", scene.picture.size)
    ink.putalpha(ImageOps.invert(scene.picture.convert("L")))
    for data in (encoded(ink, "PNG"), encoded(scene.picture, "WEBP"), scene.scanned()):
        assert wins_of(read_file(data)) == WINS


@pytest.mark.parametrize("kind", KINDS)
def test_a_table_that_is_cut_off_is_never_rated(kind):
    scene = Scene(made_up(kind, 3, fewest=7))
    part = cut_off(scene.picture, scene.event, scene.xs, scene.ys, random.Random(kind))
    assert problem_of(encoded(part)).code in ("picture_cut_off", "picture_edge", "picture_round")


@pytest.mark.parametrize("heads", [["Anna", "Boris", "Chloe", "David"], ["A", "B", "C", "D"]])
def test_a_missing_row_is_noticed_under_a_header_of_names(heads):
    assert problem_of(Scene([["", *heads], *MATRIX[1:4]], frame="phone").jpeg).code == "picture_cut_off"


def test_a_hidden_cell_of_a_full_table_is_not_taken_for_an_unplayed_game():
    event = made_up("two-legs", 1)
    rows = [row[: event.results.stop] for row in event.rows]
    rows[1][event.results[2]] = ""
    assert problem_of(Scene(rows, frame="phone").jpeg).key == "doubtful_cell"


def test_a_footnote_does_not_join_the_columns():
    rows = [*CROSSTABLE, ["Last update 14.03.2024 18:45. All games counted."]]
    assert wins_of(read_file(Scene(rows).jpeg)) == WINS


def test_an_ampersand_is_part_of_a_name():
    rows = [
        ["Brighton & Hove", "2:1", "Albion"],
        ["Tigers", "0:3", "Brighton & Hove"],
        ["Albion", "1:1", "Tigers"],
    ]
    assert "Brighton & Hove" in read_file(Scene(rows, frame="phone").jpeg).tournament.players


def test_the_corner_of_a_larger_square_is_not_taken_for_a_table():
    scene = Scene(CROSSTABLE)
    assert problem_of(encoded(scene.picture.crop((0, 0, scene.xs[6], scene.ys[5])))).code == "picture_edge"


def test_points_that_the_cells_do_not_earn_are_asked_about():
    rows = [[*row[:2], row[-1], *row[2:5]] for row in CROSSTABLE[:4]]
    assert problem_of(Scene(rows).jpeg).code == "picture_totals"


def test_a_smudged_cell_is_mended_from_the_facing_one_and_marked():
    reading = read_file(Scene(CROSSTABLE).smudged((1, 3)).jpeg)
    assert wins_of(reading) == WINS
    assert reading.transcript.mended == ((1, 3),)
    assert "X 1? ½" in " ".join(plain_text(as_read(reading.transcript, language("en"))).split())


def test_the_totals_mend_a_cell_that_nothing_faces():
    totals = ["Total", "45", "24", "24", "27"]
    rows = [[*row, total] for row, total in zip(MATRIX, totals, strict=True)]
    reading = read_file(Scene(rows).smudged((2, 1)).jpeg)
    assert wins_of(reading)[1] == [7, 0, 7, 10]
    assert reading.transcript.mended == ((2, 2),)


def test_a_cell_that_nothing_checks_is_asked_about_with_its_crop():
    picture = Scene(MATRIX).smudged((3, 2)).jpeg
    question = problem_of(picture)
    assert (question.key, question.values) == ("doubtful_cell", {"row": "Chloe", "column": "2"})
    assert Image.open(io.BytesIO(question.picture)).format == "PNG"
    chosen = question.options[3].values["text"]
    assert wins_of(read_file(picture, {question.code: 3}))[2][1] == int(chosen)


def test_a_fault_of_the_table_itself_is_not_mended_in_silence():
    rows = [row[:-1] for row in CROSSTABLE]
    rows[2][2] = "1"
    assert problem_of(Scene(rows).jpeg).key == "doubtful_cell"


@pytest.mark.parametrize(("kind", "overlap"), [("swiss", 0), ("crosstable", 2), ("list", 0), ("list", 2)])
def test_an_album(kind, overlap):
    scene = Scene(event := made_up(kind, 5, fewest=12))
    top = encoded(scene.picture.crop((0, 0, scene.picture.width, scene.ys[7 + overlap])))
    bottom = encoded(scene.picture.crop((0, scene.ys[7], *scene.picture.size)))
    assert_read(event, top, bottom)


def test_an_album_out_of_order():
    scene = Scene(event := made_up("swiss", 5, fewest=12))
    assert_read(event, encoded(scene.picture.crop((0, scene.ys[6], *scene.picture.size))), scene.rows(0, 7))


def test_an_album_that_lacks_its_middle_is_refused():
    scene = Scene(event := made_up("swiss", 5, fewest=14))
    parts = scene.rows(0, 5), scene.rows(8, len(event.rows) - 1)
    assert attempt(lambda: transcribe(parts)).code in ("picture_cut_off", "picture_round")


def test_two_tables_in_an_album_are_asked_about():
    transcript = transcribe((Scene(CROSSTABLE).jpeg, Scene(made_up("scores", 1)).jpeg))
    assert attempt(lambda: read_transcript(transcript)).code == "several_tables"


def test_namesakes_in_a_list_stay_apart():
    lines = ["Иванов – Петров 1:0", "Иванова – Сидоров 0:1", "Иванов – Иванова ½:½", "Петров – Сидоров 1:0"]
    rows = transcribe((Scene([[line] for line in lines]).jpeg,)).rows
    assert [" ".join(row) for row in rows] == [line.replace("–", "-") for line in lines]


def test_a_shoot_out_after_the_score_decides():
    lines = [
        "Rovers – Albion 1:1 (pen. 4:3)",
        "Tigers – United 2:0",
        "Rovers – Tigers 0:1",
        "United – Albion 3:2",
    ]
    reading = read_file(Scene([[line] for line in lines]).jpeg)
    assert reading.results()[fold("Rovers"), fold("Albion")] == 1


def test_a_time_is_no_score_and_a_set_is_no_time():
    def lines(*texts):
        return [" ".join(row) for row in transcribe((Scene([[text] for text in texts]).jpeg,)).rows]

    played = ["Rovers - Albion 2:1", "Tigers - United 0:0", "Albion - Tigers 3:1", "United - Rovers 1:2"]
    assert lines(*played, "Rovers - Tigers 19:30") == [*played, "Rovers - Tigers"]
    sets = ["Rovers - Albion 25:20 22:25 25:17", "Albion - Tigers 25:19 25:23", "Tigers - Rovers 18:25 21:25"]
    assert lines(*sets) == sets


def test_a_ground_is_not_taken_for_the_other_side():
    rows = [["Home", "Away", "Score", "Ground"], ["Rovers", "Albion", "2:1", "Park Lane"]]
    rows += [["Tigers", "United", "0:3", "Mill Road"], ["Albion", "Tigers", "1:1", "The Green"]]
    assert problem_of(Scene(rows).jpeg).code == "picture_without_table"


def test_rows_typed_with_single_spaces():
    reading = read_file(Scene([[" ".join(row).strip()] for row in MATRIX]).jpeg)
    assert wins_of(reading) == [[0, 0, 28, 17], [7, 0, 7, 10], [5, 8, 0, 11], [9, 9, 9, 0]]


def test_a_swiss_table_whose_first_round_is_out_of_sight_is_refused():
    event = made_up("swiss", 5)
    first = event.results.start
    rows = [row[:first] + row[first + 1 : event.results.stop] for row in event.rows]
    assert problem_of(Scene(rows).jpeg).code == "picture_cut_off"


@pytest.mark.parametrize("piece", ["ynamo", "Dynamo"])
def test_a_piece_of_a_name_is_not_taken_for_another_player(piece):
    lines = ["Dynamo Kyiv 2-1 Celtic", "Lions 0-3 Dynamo Kyiv", "Celtic 1-1 Lions"]
    lines += [f"{piece} {'Kyiv ' * piece.islower()}4-2 {other}" for other in ("Lions", "Celtic")]
    assert problem_of(Scene([[line] for line in lines]).jpeg).key == "doubtful_line"


def test_standings_are_not_taken_for_games():
    rows = [["#", "Team", "City", "Goals", "Pts"], ["1", "Rovers", "Leeds", "12-5", "10"]]
    rows += [
        ["2", "Albion", "York", "9-7", "7"],
        ["3", "United", "Bath", "4-8", "4"],
        ["4", "Tigers", "Hull", "3-8", "1"],
    ]
    assert problem_of(Scene(rows).jpeg).code == "standings_only"


def test_what_is_no_table():
    assert problem_of(landscape()).code == "picture_without_table"
    assert problem_of(encoded(Image.new("RGB", (1, 1)))).code == "picture_without_table"
    assert problem_of(Scene(CROSSTABLE).jpeg[:300]).code == "bad_picture"
    assert problem_of(encoded(Image.new("RGB", (9, 9)), "GIF")).code == "bad_picture"


@pytest.mark.parametrize("side", [7100, 60_000])
def test_too_many_pixels_are_refused_by_the_header_alone(side):
    small = encoded(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    data = small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
    assert problem_of(data).code == "too_many_pixels"


def test_without_tesseract_the_cells_and_most_names_are_still_read(monkeypatch):
    names = ["Участник", "Орлов", "Зайцева", "Белов", "Громова", "Титов"]
    picture = Scene([[row[0], name, *row[2:]] for row, name in zip(CROSSTABLE, names, strict=True)]).jpeg
    monkeypatch.setenv("PATH", "")
    reading = read_file(picture)
    assert (list(reading.tournament.players), wins_of(reading)) == (names[1:], WINS)


def test_without_the_extra_a_picture_gets_a_plain_answer(monkeypatch):
    monkeypatch.setattr("bot.reading.reader.can_read_pictures", lambda: False)
    assert problem_of(encoded(Image.new("RGB", (2, 2)))).code == "no_pictures"


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="other people's screenshots are not in ../shared")
def test_public_screenshots():
    cases = sorted(PUBLIC.glob("*.jpg"))
    assert cases
    for path in cases:
        expected = json.loads(path.with_suffix(".json").read_text())
        assert judge(attempt(lambda path=path: read_file(path.read_bytes())), expected)[0] == "right", (
            path.name
        )

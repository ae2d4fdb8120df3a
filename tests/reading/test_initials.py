import pytest

from bot.reading import read_text


@pytest.mark.parametrize(
    "names",
    [
        ["Wojcik I.", "Novak I.", "Lee P."],
        ["Ким Ю.", "Орлов Р.", "Белов В."],
        ["C. Novak", "E. Lee", "I. Abbott"],
    ],
)
def test_an_initial_is_no_grade(names):
    rows = zip(names, ["X\t1\t0", "0\tX\t1", "1\t0\tX"], strict=True)
    assert list(read_text("\n".join(map("\t".join, rows))).tournament.players) == names

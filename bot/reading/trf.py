"""FIDE's Tournament Report Files, whose player lines have fixed columns."""

import re

from bot.limits import check_games, check_players
from bot.problems import Problem
from bot.reading.numbers import parse_rating
from bot.reading.reading import Reading, from_games
from rating import Game, Outcome, Result

_PLAYER_LINE = re.compile(r"^001 (?=[ \d]{3}\d ).{44,}", re.MULTILINE)
_NUMBER, _NAME, _RATING, _FIRST_ROUND, _ROUND_WIDTH = slice(4, 8), slice(14, 47), slice(48, 52), 91, 10
_POINTS = {"1": 1.0, "=": 0.5, "0": 0.0, "+": 1.0, "-": 0.0, "W": 1.0, "D": 0.5, "L": 0.0}
_RATED = ("1", "=", "0")


def read_trf(text: str) -> Reading | None:
    """The games of a TRF file, or None if the text is not one."""
    lines = _PLAYER_LINE.findall(text) if "001 " in text[:100_000] else []
    if len(lines) < 2 or not any(
        re.search(r"\d [wb] ", line[_FIRST_ROUND:], re.IGNORECASE) for line in lines
    ):
        return None
    check_players(len(lines))
    check_games(sum(line.count(" w ") for line in lines))
    names = [line[_NAME].strip() or line[_NUMBER].strip() for line in lines]
    row_of = {line[_NUMBER].strip().lstrip("0"): row for row, line in enumerate(lines)}
    cells = {}
    for row, line in enumerate(lines):
        for number, at in enumerate(range(_FIRST_ROUND, len(line), _ROUND_WIDTH), 1):
            cell = line[at : at + 8]
            if opponent := cell[:4].strip().lstrip("0"):
                if opponent not in row_of or row_of[opponent] == row:
                    raise Problem("opponent_missing", row=names[row], value=cell.strip(), number=opponent)
                cells[number, row] = row_of[opponent], cell[7:].strip().upper(), cell

    games, unplayed = [], 0
    for (number, row), (opponent, mark, cell) in sorted(cells.items()):
        back, other_mark, other_cell = cells.get((number, opponent), (None, "", ""))
        if back != row:
            raise Problem("opponent_disagrees", row=names[row], value=cell.strip(), opponent=names[opponent])
        if row > opponent:
            continue
        own, other = _POINTS.get(mark), _POINTS.get(other_mark)
        if own is None and other is None:
            unplayed += 1
        elif own is None or other is None or own + other > 1:
            raise Problem(
                "games_disagree",
                row=names[row],
                column=names[opponent],
                own=cell.strip(),
                other=other_cell.strip(),
            )
        else:
            played = mark in _RATED and other_mark in _RATED and own + other > 0
            games.append(
                Game(row, opponent, Result(own, other, Outcome.POINTS if played else Outcome.FORFEIT), number)
            )
    elos = {row: elo for row, line in enumerate(lines) if (elo := parse_rating(line[_RATING]))}
    return from_games(names, games, "games", elos, unplayed)

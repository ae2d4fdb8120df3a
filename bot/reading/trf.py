"""FIDE's Tournament Report Files, whose player lines have fixed columns."""

import re
from typing import NamedTuple

from bot.limits import MAX_NAME_LENGTH, check_games, check_players
from bot.problems import Problem
from bot.reading.log import GameLog
from bot.reading.numbers import parse_number, parse_rating
from bot.reading.reading import Reading, Reason
from rating import Outcome, Result, Scoring

_PLAYER_LINE = re.compile(r"^001 (?=[ \d]{3}\d ).{44,}", re.MULTILINE)
_NUMBER, _NAME, _RATING, _FIRST_ROUND, _ROUND_WIDTH = slice(4, 8), slice(14, 47), slice(48, 52), 91, 10
_POINTS_AND_RANK = re.compile(r"[ \d]\d[.,]\d [ \d]{4}(?:$|  [ \d]{4}(?: |$))")
_POINTS_COLUMN = 80
_POINTS = {"1": 1.0, "=": 0.5, "0": 0.0, "+": 1.0, "-": 0.0, "W": 1.0, "D": 0.5, "L": 0.0}
_BYE_POINTS = _POINTS | {"U": 1.0, "F": 1.0, "H": 0.5, "Z": 0.0}
_RATED = ("1", "=", "0")
# The record of the 2026 format, and that of the pairing engines.
_SCORING = re.compile(r"^(?:162 .*?\bW +(\S+) +D +(\S+)|XXS .*?\bW+=(\S+).*?\bW?D=(\S+))", re.MULTILINE)

# The bot's own files keep in comments the names that do not fit a line of 33 Latin letters.
_FULL_NAME = re.compile(r"^### name +(\d{1,4}) (\S.*)", re.MULTILINE)
_WORTHLESS_BYE = re.compile(r"^162 .*\bP +0(?:\.0)?(?![\d.])", re.MULTILINE)
_ROUND_ROBIN = re.compile(r"^192 \w+?_(DOUBLE)?ROUNDROBIN", re.MULTILINE)


class _Cell(NamedTuple):
    opponent: int
    colour: str
    mark: str
    text: str


def read_trf(text: str) -> Reading | None:
    """The games of a TRF file, or None if the text is not one."""
    lines = _PLAYER_LINE.findall(text) if "001 " in text[:100_000] else []
    if len(lines) < 2 or not any(re.search(r"\d [wb] ", line[_NAME.stop :], re.IGNORECASE) for line in lines):
        return None
    check_players(len(lines))
    check_games(sum(line.count(" w ") for line in lines))
    lines = list(map(_aligned, lines))
    full = {number: name.strip()[:MAX_NAME_LENGTH] for number, name in _FULL_NAME.findall(text)}
    log = GameLog(
        full.get(line[_NUMBER].strip()) or line[_NAME].strip() or line[_NUMBER].strip() for line in lines
    )
    log.elos = {row: elo for row, line in enumerate(lines) if (elo := parse_rating(line[_RATING]))}
    log.has_colours, log.scoring = True, _scoring(text)
    cells = _cells(lines, log, _BYE_POINTS | ({"U": 0.0} if _WORTHLESS_BYE.search(text) else {}))
    for (number, row), own in sorted(cells.items()):
        other = cells.get((number, own.opponent))
        if other is None or other.opponent != row:
            raise Problem(
                "opponent_disagrees", row=log.players[row], value=own.text, opponent=log.players[own.opponent]
            )
        if (own.colour == "w", own.opponent) > (other.colour == "w", row):
            log.add(row, own.opponent, _result(own, other, log.players), number)
    if all_play_all := _ROUND_ROBIN.search(text):
        return log.reading("double_round_robin" if all_play_all[1] else "round_robin")
    return log.reading(
        "swiss" if log.byes or len(log.games) < len(lines) * (len(lines) - 1) // 2 else "games"
    )


def _aligned(line: str) -> str:
    """Some programs pad a name to 33 bytes, which for letters outside ASCII is fewer characters."""
    if line.isascii() or _POINTS_AND_RANK.match(line, _POINTS_COLUMN):
        return line
    name = line.encode()[_NAME].decode(errors="ignore")
    padded = line[: _NAME.start] + name.ljust(_NAME.stop - _NAME.start) + line[_NAME.start + len(name) :]
    return padded if _POINTS_AND_RANK.match(padded, _POINTS_COLUMN) else line


def _scoring(text: str) -> Scoring:
    match = _SCORING.search(text)
    win, draw = [parse_number(value) for value in match.groups() if value] if match else (None, None)
    return Scoring(float(win), float(draw)) if win and draw is not None else Scoring()


def _cells(lines: list[str], log: GameLog, byes: dict[str, float]) -> dict[tuple[int, int], _Cell]:
    """The cells that have an opponent, by round and row. Byes go into the log."""
    row_of = {line[_NUMBER].strip().lstrip("0"): row for row, line in enumerate(lines)}
    scoring, cells = log.scoring or Scoring(), {}
    for row, line in enumerate(lines):
        for number, at in enumerate(range(_FIRST_ROUND, len(line), _ROUND_WIDTH), 1):
            text = line[at : at + 8]
            opponent, mark = text[:4].strip().lstrip("0"), text[7:].strip().upper()
            if opponent and row_of.get(opponent, row) == row:
                raise Problem("opponent_missing", row=log.players[row], value=text.strip(), number=opponent)
            if opponent:
                cells[number, row] = _Cell(row_of[opponent], text[5:6].lower(), mark, text.strip())
            elif (share := byes.get(mark)) is not None:
                log.add_bye(row, number, scoring.points(Result(share, 1 - share)), mark not in "U+1")
                if share:
                    log.leave_out(Reason.BYE, f"{log.players[row]} {mark}")
    return cells


def _result(own: _Cell, other: _Cell, names: list[str]) -> Result | None:
    points = [_POINTS.get(cell.mark) for cell in (own, other)]
    if points == [None, None]:
        return None
    # Whoever did not come may have a blank or a Z against the other's plus.
    if None in points and {own.mark, other.mark} <= {"+", "-", "", "Z"}:
        points = [value or 0.0 for value in points]
    first, second = points
    if first is None or second is None or first + second > 1:
        raise Problem(
            "games_disagree",
            row=names[other.opponent],
            column=names[own.opponent],
            own=own.text,
            other=other.text,
        )
    played = own.mark in _RATED and other.mark in _RATED and first + second > 0
    return Result(first, second, Outcome.POINTS if played else Outcome.FORFEIT)

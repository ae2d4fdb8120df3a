"""A chat's tournament as a FIDE Tournament Report File."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime

from anyascii import anyascii

from bot.club.boards import Board as Played
from bot.club.boards import Records
from bot.club.model import FormatName
from bot.club.standings import work_out
from bot.problems import Problem
from rating import Bye, Outcome, Result
from rating.pairings import Board, to_trf
from rating.tiebreaks import Tiebreak

_MOST_POINTS = 99.5  # that the field has room for
_MOST_ROUNDS = 99
_NAME_WIDTH, _FIRST_ROUND, _ROUND_WIDTH = 33, 91, 10
_TYPES = {
    FormatName.SWISS: ("Individual: Swiss-System", "FIDE_DUTCH"),
    FormatName.ROUND_ROBIN: ("Individual: Round-Robin", "BERGER_ROUNDROBIN"),
    FormatName.DOUBLE_ROUND_ROBIN: ("Individual: Double Round-Robin", "FIDE_DOUBLEROUNDROBIN"),
}
_CODES = {
    Tiebreak.ENCOUNTER: "DE",
    Tiebreak.WINS: "WIN",
    Tiebreak.BUCHHOLZ: "BH",
    Tiebreak.BUCHHOLZ_CUT1: "BH/C1",
    Tiebreak.BUCHHOLZ_MEDIAN: "BH/M1",
    Tiebreak.SONNEBORN_BERGER: "SB",
}


def reports(records: Records) -> list[bytes]:
    """One for each stage that has games, since a report has one system of pairing and one table."""
    if not records.games:
        raise Problem("trf_no_games")
    return [report(records, stage) for stage in sorted({0, *(game.stage for game in records.games)})]


def report(records: Records, stage: int = 0) -> bytes:
    """Names are in Latin letters, as FIDE wants them, and a comment keeps each as it was entered."""
    # A report's points and places have to follow from its games, and it holds even those that were annulled.
    position = replace(
        records.position, players=[replace(p, annulled=False) for p in records.position.players]
    )
    event, table = position.event, work_out(position)
    players, first = position.players, event.stages[stage]
    boards = [board for board in records.boards if board.stage == stage]
    knockout = next((lines for own, lines in table.knockouts if own.stage == stage), None)
    places = {line.player: line.place for line in knockout or table.lines}
    seeds = list(range(len(players)))
    if stage:
        seeds = sorted({*places, *(player for board in boards for player in board.first + board.second)})
    if knockout:
        boards = _in_playing_order(boards)
    if first.format is FormatName.SWISS:  # in the order in which they were paired
        seeds.sort(key=lambda player: -(players[player].elo or 0))
    history = _history(
        records, boards, [] if stage else records.byes, {player: seed for seed, player in enumerate(seeds)}
    )
    if len(history) > _MOST_ROUNDS:
        raise Problem("trf_too_long")
    planned = max(len(history), first.rounds or 0, *(board.round or 0 for board in boards))
    lines = to_trf(len(seeds), history, event.scoring, planned).split("\n")
    rules, rows = lines[: -len(seeds)], lines[-len(seeds) :]
    if any(float(row[80:].split()[0]) > _MOST_POINTS for row in rows):
        raise Problem("trf_too_long")

    if first.format in (FormatName.ROUND_ROBIN, FormatName.DOUBLE_ROUND_ROBIN):
        rules, rows = _with_rests(boards, rules, rows)

    head = [f"012 {event.name}", f"042 {_day(event.created_at)}"]
    head += [f"052 {_day(event.finished_at)}"] if event.finished_at else []
    head += [f"062 {len(seeds)}", f"072 {sum(bool(players[player].elo) for player in seeds)}"]
    if kind := _TYPES.get(first.format):
        head += [f"092 {kind[0]}", f"192 {kind[1]}"]
        if not event.rank_by_rating and _CODES.keys() >= set(position.order):
            head.append(" ".join(["212 PTS", *(_CODES[tiebreak] for tiebreak in position.order)]))
    comments = []
    for seed, (player, row) in enumerate(zip(seeds, rows, strict=True)):
        name, elo, place = players[player].name, players[player].elo, places.get(player)
        latin = " ".join(anyascii(name).split())[:_NAME_WIDTH]
        entry = f"{latin:<{_NAME_WIDTH}} {elo or '':>4}"
        rows[seed] = f"{row[:14]}{entry}{row[52:85]}{place or len(seeds):4}{row[89:]}"
        comments += [f"### name {seed + 1:4} {name}"] if latin != name else []
    return "\r\n".join([*head, *rules, *rows, *comments, ""]).encode()


def _in_playing_order(boards: list[Played]) -> list[Played]:
    """A knockout's rounds from 1, with one added after each for every further tie-break game."""

    def turn(board: Played) -> tuple[int, int]:
        return board.round or 0, board.game.leg if board.game else 0

    numbers = {own: at for at, own in enumerate(sorted({turn(board) for board in boards if board.round}), 1)}
    return [board._replace(round=numbers.get(turn(board))) for board in boards]


def _with_rests(boards: list[Played], rules: list[str], rows: list[str]) -> tuple[list[str], list[str]]:
    """In a round robin of an odd number, the one who rests has the pairing's bye, for no points."""
    resting: dict[int, set[int]] = defaultdict(lambda: set(range(len(rows))))
    for board in boards:
        resting[board.round or 0] -= {*board.first, *board.second}
    for number, (player, *others) in ((n, own) for n, own in resting.items() if n and own):
        at = _FIRST_ROUND + _ROUND_WIDTH * (number - 1)
        if not others and rows[player].startswith("0000 - Z", at):
            rows[player] = f"{rows[player][:at]}0000 - U{rows[player][at + 8 :]}"
    return [re.sub(r"(?<=  P).{4}$", " 0.0", rule) for rule in rules], rows


def _day(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y/%m/%d}"


def _history(
    records: Records, boards: list[Played], byes: list[Bye], seed: dict[int, int]
) -> list[list[Board]]:
    """A game with no round, or a second one in a round, goes in a round added at the end."""
    if records.has_partners:
        raise Problem("trf_doubles")
    rounds: dict[int, list[Board]] = defaultdict(list)
    busy: dict[int, set[int]] = defaultdict(set)
    for player, number, points, requested in byes:
        share = 1 if points == records.position.event.win_points else 0.5 if points else 0
        rounds[number].append(Board(seed[player], None, Result(share, 1 - share) if requested else None))
        busy[player] |= {number} if points else set()
    unplaced = []
    for played_in, _, (white,), (black,), _, result, _ in boards:
        if result is None:
            continue
        if (result.outcome is Outcome.POINTS or result.first % 1) and result.first + result.second != 1:
            raise Problem("trf_matches")
        board = Board(seed[white], seed[black], result)
        if played_in is None or played_in in busy[white] | busy[black]:
            unplaced.append((white, black, board))
            continue
        rounds[played_in].append(board)
        busy[white].add(played_in)
        busy[black].add(played_in)
    reached = dict.fromkeys(seed, max(rounds, default=0))
    for white, black, board in unplaced:
        reached[white] = reached[black] = max(reached[white], reached[black]) + 1
        rounds[reached[white]].append(board)
    return [rounds[number] for number in range(1, max(rounds, default=0) + 1)]

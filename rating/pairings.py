"""Who plays whom: Berger tables, and the Dutch Swiss system by the gacrux engine."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rating.tournament import Outcome, Result, Scoring


class Board(NamedTuple):
    """A pairing: `first` has White, and a `second` of None is a bye.

    A bye is worth a win, unless the player asked for it and it counts as `result`.
    """

    first: int
    second: int | None
    result: Result | None = None


def berger_rounds(size: int, cycles: int = 1) -> list[list[tuple[int, int]]]:
    """The rounds of a round robin for players numbered from 0. In an odd field one player rests.

    >>> berger_rounds(4)
    [[(0, 3), (1, 2)], [(3, 2), (0, 1)], [(1, 3), (2, 0)]]
    """
    seats = size + size % 2
    last = seats - 1
    rounds = []
    for index in range(last):
        pivot = index * seats // 2
        boards = [(last, pivot % last) if index % 2 else (pivot % last, last)]
        boards += [((pivot + step) % last, (pivot - step) % last) for step in range(1, seats // 2)]
        rounds.append([board for board in boards if size not in board])
    if cycles == 1:
        return rounds
    second_cycle = [[(black, white) for white, black in boards] for boards in rounds]
    # FIDE advises this exchange, so that nobody has one colour three times running.
    rounds[-2:] = rounds[-2:][::-1]
    return rounds + second_cycle


def swiss_round(
    size: int,
    history: Sequence[Sequence[Board]],
    absent: Collection[int],
    scoring: Scoring,
    is_last: bool = False,
) -> list[Board] | None:
    """Pair the round after `history`, or return None if the rules allow no pairing.

    Players are numbered from 0 in seeding order. In the round that `is_last`, the leaders may get a
    colour for the third time running.
    """
    from gacrux.gacruxexeptions import GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch
    from gacrux.trf2json import trf2json

    report = trf2json()
    report.parse_file(to_trf(size, history, scoring, planned_rounds=len(history) + (1 if is_last else 2)), 0)
    event = report.get_tournament(1)
    for competitor in event["competitors"]:
        competitor["present"] = competitor["cid"] - 1 not in absent
    engine = pairing_dutch(event, len(history) + 1, {"experimental": [], "verbose": 0, "top_color": "w"})
    try:
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    pairs = sorted(
        (pair for bracket in brackets for pair in bracket["pairs"]), key=lambda pair: pair["board"]
    )
    return [Board(pair["w"] - 1, pair["b"] - 1 if pair["b"] else None) for pair in pairs] or None


def to_trf(size: int, history: Sequence[Sequence[Board]], scoring: Scoring, planned_rounds: int) -> str:
    """Write finished rounds as a FIDE Tournament Report File, the form that pairing engines read."""
    cells = [["0000 - Z"] * len(history) for _ in range(size)]
    points = [0.0] * size
    by_match = scoring._replace(count_sets=False)
    for index, boards in enumerate(history):
        for first, second, result in boards:
            if second is None or result is None:
                cells[first][index] = f"0000 - {'ZHF'[int(2 * result.share)] if result else 'U'}"
                points[first] += by_match.points(result) if result else scoring.win
                continue
            for player, opponent, colour, side in (
                (first, second, "w", result),
                (second, first, "b", result.reversed()),
            ):
                marks = "-=+" if side.outcome is Outcome.FORFEIT else "0=1"
                cells[player][index] = f"{opponent + 1:4} {colour} {marks[int(2 * side.share)]}"
                points[player] += by_match.points(side._replace(outcome=Outcome.SCORE)) if side.share else 0
    lines = [
        f"142 {planned_rounds}",
        f"162  W{scoring.win:4.1f}    D{scoring.draw:4.1f}    L 0.0    P{scoring.win:4.1f}",
    ]
    for player, row in enumerate(cells):
        number = player + 1
        lines.append(
            f"001 {number:4}      {f'P{number}':<66}{points[player]:4.1f} {number:4}  " + "  ".join(row)
        )
    return "\n".join(lines)

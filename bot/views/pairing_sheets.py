"""A tournament's rounds as tables to print, with room to write in the results to come."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from bot.club.boards import Board, Records
from bot.club.model import Side
from bot.club.standings import Table
from bot.club.state import score_text
from bot.language.messages import Language
from bot.views import bracket
from bot.views.crosstables import Cell, Official

_ROWS_IN_A_PIECE = 200  # Typst lays out a long table in time that grows faster than its length


def all_rounds(records: Records, say: Language) -> Iterator[Official]:
    for number, boards in groupby(records.boards, lambda board: board.round):
        whole = _round(records, number, list(boards), lambda side: _rated(records, side), say)
        for at in range(0, len(whole.rows), _ROWS_IN_A_PIECE):
            yield whole._replace(title="" if at else whole.title, rows=whole.rows[at : at + _ROWS_IN_A_PIECE])


def due_round(records: Records, table: Table, say: Language) -> list[Official]:
    """The first with a game still to play, if any. In a Swiss it has the points so far."""
    position, points = records.position, {line.player: line.points for line in table.lines}
    number = next((board.round for board in records.boards if not board.game), None)
    boards = [board for board in records.boards if board.round == number]
    if number is None or position.event.finished_at:
        return []
    has_points = position.is_swiss and not any(board.stage or board.game for board in boards)

    def label(side: Side) -> str:
        return _rated(records, side) + (f" [{say.points(points[side[0]])}]" if has_points else "")

    return [_round(records, number, boards, label, say)]


def _rated(records: Records, side: Side) -> str:
    elo = None if side[1:] else records.position.players[side[0]].elo
    return records.name_of(side) + f" ({elo})" * bool(elo)


def _round(
    records: Records, number: int | None, boards: Sequence[Board], label: Callable[[Side], str], say: Language
) -> Official:
    players = records.position.players
    are_pairs = boards[0].first[1:] or players[boards[0].first[0]].members
    sides = "table.pairs" if are_pairs else "export.colours" if records.has_colours else "export.sides"
    first, second = say(sides).split(",")
    rows: list[list[Cell]] = [
        [str(at), label(own.first), score_text(own.result, own.sets) if own.result else "", label(own.second)]
        for at, own in enumerate(boards, 1)
    ]
    # Unlike the standings, these have a round's byes before its first result. A knockout's bring no point.
    for bye in records.pairings:
        if bye.round == number and bye.second_id is None and bye.match is None:
            seat = next(at for at, player in enumerate(players) if player.id == bye.first_id)
            share, key = (
                (1, "export.bye") if bye.requested is None else (bye.requested, "table.requested_bye")
            )
            rows.append(["", label((seat,)), say.points(share), say(key)])
    heads = [say("table.number"), first, say("export.result"), second]
    return Official(_title(records, number, say), heads, rows, 2)


def _title(records: Records, number: int | None, say: Language) -> str:
    if number is None:
        return say("export.games")
    stages = (
        bracket.title(knockout, match, say)
        for knockout in records.position.knockouts
        for match in knockout.bracket.matches
        if match.round == number and match.is_contested
    )
    return " · ".join(dict.fromkeys(stages)) or say("table.round_title", number=number)

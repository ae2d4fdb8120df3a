"""Builders of the requests that change a table's results, for good or as a supposition."""

import re
from fractions import Fraction

from bot import changes
from bot.changes import Edit, RemoveGames, SetCell, SetResult
from bot.limits import MAX_NUMBER
from bot.problems import Problem
from bot.reading.correction import RowCorrection
from bot.requests import kinds
from bot.requests.clause import Clause, NoFit, count_of, value_of
from bot.requests.games import Told, take_round, tell
from bot.requests.kinds import Request
from bot.requests.players import drop_player
from bot.requests.tokens import Token
from rating.whatif import games_between

_CELLS = re.compile(
    r"(?<!\S)(?:[\d½][\d½.:/-]*(?:,5)?|[xXхХ×*-])(?:,? +(?:[\d½][\d½.:/-]*(?:,5)?|[xXхХ×*-](?!\w))){2,}"
)


def whatif(clause: Clause) -> list[Request]:
    telling = tell(clause)
    is_certain = telling.replaces or clause.has("instead")
    adds = not is_certain and clause.has("more", "add", "another")
    edits: list[Edit] = []
    for told in telling.games:
        if told.count is not None and (
            is_certain or (told.share is None and not told.score and clause.has("versus", "cell"))
        ):
            edits.append(_cell(told, clause))
        else:
            is_unreal = clause.has("unreal") and told.count is None
            edits.append(_result(told, clause, False if adds else is_certain or is_unreal or None))
    return [kinds.WhatIf(tuple(edits))]


def whatif_without(clause: Clause) -> list[Request]:
    is_a_game = len(clause.left("PLAYER")) == 2 and (clause.has("between", "game") or not clause.has("and"))
    built = remove_game(clause) if is_a_game else drop_player(clause)
    return [kinds.WhatIf(tuple(edit for edit in built if isinstance(edit, Edit)))]


def correct(clause: Clause) -> list[Request]:
    if clause.has("row", "column", "cell") and (cell := _addressed_cell(clause)):
        return [cell]
    return [
        _result(told, clause, True) if told.count is None else _cell(told, clause)
        for told in tell(clause).games
    ]


def correct_value(clause: Clause) -> list[Request]:
    """`Change the 28 to 20`, where one cell has that value."""
    numbers, table = clause.left("NUMBER"), clause.field.table
    if table is None or len(numbers) != 2:
        raise NoFit
    new = clause.new_numbers()[-1]
    old = numbers[new is numbers[0]]
    cells = [(a, b) for a, row in enumerate(table.wins.beaten) for b in row if table.wins[a, b] == old.value]
    if len(cells) != 1:
        raise Problem("which_cell", value=value_of(old))
    clause.use(numbers)
    return [_checked_cell(table.players[cells[0][0]], table.players[cells[0][1]], value_of(new))]


def correct_row(clause: Clause) -> list[Request]:
    labels = [
        token
        for token in clause.left("NUMBER", "ORDINAL")
        if clause.is_beside(token, 1 if "ORDINAL" in token else -1, "row")
    ]
    if not (labels := labels or clause.left("PLAYER")):
        raise NoFit
    player = labels[0]
    cells = max(_CELLS.finditer(clause.text, player.end), key=lambda match: len(match[0]), default=None)
    if cells is None:
        raise NoFit
    clause.use([player, *(token for token in clause.tokens if cells.start() <= token.start < cells.end())])
    text = f"{_name_of_row(player, clause)} {cells[0].replace(', ', ' ')}"
    if RowCorrection.parse(text) is None:
        raise NoFit
    return [changes.CorrectRow(text)]


def _name_of_row(label: Token, clause: Clause) -> str:
    """A row or a column goes by its player, or by its number in the table as it was entered."""
    if label.players:
        return clause.name(label)
    number, names = count_of(label), clause.field.names
    if not 0 < abs(number) <= len(names):
        raise NoFit
    return names[number - (number > 0)]


def _addressed_cell(clause: Clause) -> SetCell | None:
    """`row 1, column B`."""
    at_heads = []
    for head in (*clause.left("row")[:1], *clause.left("column")[:1]):
        before, after = clause.beside(head, -1), clause.beside(head, 1)
        label = before if before and "ORDINAL" in before else after
        if label is None or not label.is_any("PLAYER", "NUMBER", "ORDINAL"):
            return None
        at_heads.append(label)
    if len(at_heads) < 2:
        return None
    clause.use(at_heads)
    winner, loser = (_name_of_row(label, clause) for label in at_heads)
    return _checked_cell(winner, loser, clause.number())


def add_game(clause: Clause) -> list[Request]:
    return [_result(told, clause, False) for told in tell(clause).games]


def result(clause: Clause) -> list[Request]:
    """A bare result corrects the game that was listed the same way round, and is otherwise one more."""
    [told, *others] = tell(clause).games
    table = clause.field.table
    if others or table is None:
        raise NoFit
    edit = _result(told, clause, False)
    first = changes.seat(table, edit.first)
    played = games_between(table, first, changes.seat(table, edit.second)) if table.games else []
    is_the_same = len(played) == 1 and (played[0].first == first or not table.has_scores)
    return [_result(told, clause, is_the_same and told.share is None and told.count is None)]


def _result(told: Told, clause: Clause, instead: bool | None) -> SetResult:
    first, second = clause.name(told.first), clause.name(told.second)
    if first == second:
        raise NoFit
    return SetResult(first, second, told.results, instead or bool(told.round) or instead, told.round)


def _cell(told: Told, clause: Clause) -> SetCell:
    if told.count is None or told.score or told.share == 0.5:
        raise NoFit
    winner, loser = (told.second, told.first) if told.share == 0 else (told.first, told.second)
    return _checked_cell(clause.name(winner), clause.name(loser), told.count)


def _checked_cell(winner: str, loser: str, wins: Fraction) -> SetCell:
    if winner == loser:
        raise NoFit
    if wins > MAX_NUMBER:
        raise Problem("number_too_large", row=winner, value=wins, limit=MAX_NUMBER)
    return SetCell(winner, loser, wins)


def remove_game(clause: Clause) -> list[Request]:
    if (number := take_round(clause)) and (names := clause.take_names(clause.left("PLAYER"))):
        clause.use(clause.left("beats", "loses", "draws", "SCORE"))
        return [RemoveGames(names[0], names[1] if names[1:] else None, round=number)]
    last = [token for token in clause.left("ORDINAL") if token.value == -1]
    if len(last) < len(clause.left("ORDINAL")) - len(clause.places()):
        raise NoFit
    clause.use(last)
    if not clause.left("PLAYER"):
        if not last:
            raise NoFit
        return [RemoveGames()]
    if clause.left("beats", "loses", "draws", "SCORE"):
        return [
            RemoveGames(clause.name(told.first), clause.name(told.second), result.share)
            for told in tell(clause).games
            for result in told.results
        ]
    names = clause.take_names(clause.people(2))
    if len(names) == 1 and last:
        return [RemoveGames(names[0], only_last=True)]
    if len(names) != 2:
        raise NoFit
    return [RemoveGames(*names, only_last=bool(last))]


def transpose(clause: Clause) -> list[Request]:
    """`The columns hold the wins` turns the table, and `row beat column` leaves it as it is."""
    heads, verbs = (
        [token for token in clause.left(*concepts) if not clause.is_beside(token, -1, "not")]
        for concepts in (("row", "column"), ("beats", "loses"))
    )
    if not (heads and verbs) or clause.has("swap", "transpose"):
        return [changes.Transpose()]
    # Of "wins (the columns have the losses)", the verb that stands with the head counts.
    verb = min(verbs, key=lambda verb: clause.distance(verb, heads[0]))
    return [changes.Transpose() if ("column" in heads[0]) == ("beats" in verb) else kinds.Ratings()]


BUILDERS = (
    whatif,
    whatif_without,
    correct,
    correct_row,
    correct_value,
    add_game,
    result,
    remove_game,
    transpose,
)

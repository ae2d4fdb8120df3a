"""Builders of the requests that change a table's results, for good or as a supposition."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import dropwhile, takewhile

from bot import changes
from bot.changes import AddPlayer, DropPlayers, Edit, RemoveGames, SetCell, SetResult
from bot.language.names import can_stand_in, plain_form
from bot.language.russian import Case
from bot.limits import MAX_NAME_LENGTH, MAX_NUMBER
from bot.problems import Problem
from bot.reading.correction import RowCorrection
from bot.requests import kinds
from bot.requests.clause import Clause, NoFit, count_of, value_of
from bot.requests.games import Told, take_round, tell
from bot.requests.kinds import Request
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


def drop_player(clause: Clause) -> list[Request]:
    people = clause.people(1)
    is_a_game = any(
        "games" not in word and clause.is_beside(word, -1, "remove") for word in clause.left("game")
    )
    if not people or is_a_game or clause.left("beats", "loses", "draws"):
        raise NoFit
    listed = [token for token in clause.left("STRANGER") if clause.is_beside(token, -1, "and", "COMMA")]
    # With no verb that asks for it, "Bob didn't play on Sunday" and the like are only remarks.
    is_a_remark = clause.has("round", "some_time") or any(not token.concepts for token in clause.tokens)
    is_asked = any(" " in token.text and "absent" not in token for token in clause.left("without"))
    if is_a_remark and not (
        is_asked or clause.has("remove", "calculate", "again", "show", "wish", "suppose")
    ):
        raise NoFit
    spares = clause.has("except") and any(token.start < people[0].start for token in clause.left("remove"))
    return [DropPlayers(clause.take_names([*people, *listed]), keep=spares)]


def keep_players(clause: Clause) -> list[Request]:
    field = clause.field
    if clause.left("PLAYER"):
        return [DropPlayers(clause.take_names(clause.left("PLAYER")), keep=True)]
    clause.use(clause.left("top"))
    if (count := clause.count_of_players()) < 2:
        raise NoFit
    return [DropPlayers(tuple(field.names[p] for p in field.order[:count]), keep=True)]


def restore_player(clause: Clause) -> list[Request]:
    dropped = tuple(clause.field.dropped)
    names = clause.take_names(clause.left("PLAYER")) or dropped[: len(dropped) == 1]  # "bring him back"
    if len(names) == 1 and names[0] not in dropped and not clause.has("remove", "edit", "value"):
        raise Problem("not_dropped", name=names[0])
    if not names or not set(names) <= set(dropped):
        raise NoFit
    return [kinds.Undo(names=names)]


def add_player(clause: Clause) -> list[Request]:
    newcomers = newcomers_of(clause)
    if not newcomers:
        raise NoFit
    names = {token: new_name(token, clause) for token in newcomers}
    if clause.left("PLAYER"):
        games = tell(clause).games
        named = {
            token: names.get(token) or clause.name(token) for g in games for token in (g.first, g.second)
        }
        if not names.keys() & named.keys():
            raise NoFit
        # A later mention may be in another case than the first.
        known = {name[:-1].casefold(): name for name in reversed(names.values())}
        named = {
            token: known.get(name[:-1].casefold(), name) if token in names else name
            for token, name in named.items()
        }
        clause.use(newcomers)
        results = [SetResult(named[g.first], named[g.second], g.results, instead=False) for g in games]
        return [*map(AddPlayer, dict.fromkeys(known.values())), *results]
    clause.use(newcomers)
    if not (numbers := clause.left("NUMBER")):
        return list(map(AddPlayer, names.values()))
    turn = next((token.start for token in clause.left("loses", "column")), None)
    other = next((token.start for token in clause.left("beats", "row")), -1)
    lost = [n for n in numbers if turn is not None and n.start > turn and not turn < other < n.start]
    won = [n for n in numbers if n not in lost]
    if turn is None and len(won) == 2 * (size := len(clause.field.names)):
        won, lost = won[:size], won[size:]
    clause.use([*numbers, *clause.left("beats", "loses")])
    return [AddPlayer(names[newcomers[0]], tuple(map(value_of, won)), tuple(map(value_of, lost)))]


def newcomers_of(clause: Clause) -> list[Token]:
    """The names of people who are not in the table. Where none has a capital, a lone unknown word."""
    unknown = [token for token in clause.tokens if token.is_word and not token.concepts]
    before = ("add", "player", "rename", "COLON", "to")
    named = [t for t in unknown if clause.is_beside(t, -1, *before) or clause.is_beside(t, 1, "add", "more")]
    if named and not clause.left("STRANGER"):
        clause.make_a_stranger(named[0])
    return clause.left("STRANGER")


def new_name(token: Token, clause: Clause) -> str:
    """A name in its plain form: «добавь Игоря» adds Игорь."""
    name = token.text[:MAX_NAME_LENGTH]
    name = name.title() if name.islower() else name
    before: Sequence[Token] = clause.tokens[: clause.tokens.index(token)]
    is_object = any(other.is_any("add", "rename", "join") for other in before) and not clause.is_beside(
        token, -1, "COLON"
    )
    is_object |= not can_stand_in(name, Case.NOMINATIVE)
    return plain_form(name, Case.ACCUSATIVE) if is_object and can_stand_in(name, Case.ACCUSATIVE) else name


def renaming(clause: Clause) -> tuple[str, str]:
    """The old name and the new, which is all that follows `to`, or else the other name in the clause."""
    named = [token for token in clause.left("PLAYER") if not token.is_any("pronoun", "they")]
    if not named:
        raise NoFit
    # A new spelling is itself close enough to be taken for the old name.
    old = min(
        named, key=lambda token: (not clause.is_beside(token, -1, "not", "instead_of"), token is not named[0])
    )
    after = [token for token in clause.tokens if token.start > old.start]
    after = list(
        dropwhile(
            lambda token: (
                not token.is_word
                or (token.concepts and token.text.islower() and not token.is_any("STRANGER", "PLAYER"))
            ),
            after,
        )
    )
    after = list(
        takewhile(
            lambda token: (
                not token.is_any("COMMA", "STOP", "QUESTION", "and", "then", "wish", "thanks", "instead")
            ),
            after,
        )
    )
    after = (
        after
        or [
            token
            for token in clause.left("STRANGER", "PLAYER")
            if token is not old and not token.is_any("pronoun", "they")
        ][:1]
    )
    if not after:
        raise NoFit
    clause.use([old, *after])
    new = clause.text[after[0].start : after[-1].end].strip("\"'«»“”")[:MAX_NAME_LENGTH]
    if case := next(
        (case for case in (Case.NOMINATIVE, Case.ACCUSATIVE, Case.INSTRUMENTAL) if can_stand_in(new, case)),
        None,
    ):
        new = new if case is Case.NOMINATIVE else plain_form(new, case)
    if after[0].players == old.players and len(after) == 1 and len(new.split()) == len(old.text.split()):
        new = (
            clause.name(old).replace(old.text, new) if old.text in clause.name(old) else new
        )  # one word of it
    if new == clause.name(old):
        raise NoFit
    return clause.name(old), new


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


def new_spelling(clause: Clause) -> list[Request]:
    """`Larkmoor should be Larkmore`: both words find the same player, and only the first is in the name."""
    named = [token for token in clause.left("PLAYER") if not token.is_any("pronoun", "they")]
    if len(named) != 2 or named[0].text not in (name := clause.name(named[0])) or named[1].text in name:
        raise NoFit
    return rename(clause)


def rename(clause: Clause) -> list[Request]:
    return [changes.Rename(*renaming(clause))]


BUILDERS = (
    whatif,
    whatif_without,
    correct,
    correct_row,
    correct_value,
    add_game,
    result,
    remove_game,
    drop_player,
    keep_players,
    restore_player,
    add_player,
    new_spelling,
    rename,
    transpose,
)

"""Builders of the requests that drop, add or rename a table's players."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from bot import changes
from bot.changes import AddPlayer, DropPlayers, SetResult
from bot.language.names import can_stand_in, plain_form
from bot.language.russian import Case
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem
from bot.requests import kinds
from bot.requests.clause import Clause, NoFit, value_of
from bot.requests.games import tell
from bot.requests.kinds import Request
from bot.requests.tokens import Token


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


def new_spelling(clause: Clause) -> list[Request]:
    """`Larkmoor should be Larkmore`: both words find the same player, and only the first is in the name."""
    named = [token for token in clause.left("PLAYER") if not token.is_any("pronoun", "they")]
    if len(named) != 2 or named[0].text not in (name := clause.name(named[0])) or named[1].text in name:
        raise NoFit
    return rename(clause)


def rename(clause: Clause) -> list[Request]:
    return [changes.Rename(*renaming(clause))]


BUILDERS = drop_player, keep_players, restore_player, add_player, new_spelling, rename

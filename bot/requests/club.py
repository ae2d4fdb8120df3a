"""Builders of a club's commands. Each gives the words that would follow the command."""

from bot.requests import kinds, players
from bot.requests.clause import Clause, NoFit, count_of
from bot.requests.kinds import Request, RunCommand


def _names(clause: Clause) -> list[str]:
    """A stranger is passed on as typed: they may play in another of the chat's tournaments."""
    tokens = clause.left("PLAYER") or clause.left("STRANGER")
    clause.use(tokens)
    return list(dict.fromkeys(clause.name(token) if token.players else token.text for token in tokens))


def _typed(clause: Clause, *concepts: str) -> str:
    tokens = clause.left(*concepts)
    clause.use(tokens)
    return " ".join(token.text for token in tokens)


def club_cancel_round(clause: Clause) -> list[Request]:
    return [RunCommand("undo", " ".join(("round", _typed(clause, "NUMBER"))).strip())]


def club_bye(clause: Clause) -> list[Request]:
    if not clause.left("PLAYER"):
        raise NoFit
    points = [token for token in clause.left("NUMBER") if token.value in (0, 0.5)]
    clause.use(points)
    return [
        RunCommand("bye", " ".join([name, *(str(token.value) for token in points[:1])]))
        for name in _names(clause)
    ]


def club_playoff(clause: Clause) -> list[Request]:
    return [RunCommand("playoff", str(clause.number()) if clause.left("NUMBER") else "")]


def club_meetings(clause: Clause) -> list[Request]:
    return [RunCommand("h2h", " - ".join(_names(clause)))]


def club_ladder(clause: Clause) -> list[Request]:
    return [RunCommand("ladder", _typed(clause, "month", "season", "NUMBER"))]


def club_undo(clause: Clause) -> list[Request]:
    ordinals, numbers = clause.left("ORDINAL"), clause.left("NUMBER")
    if (ordinals and numbers) or any(count_of(token) < -1 for token in ordinals):
        raise NoFit
    clause.use([*ordinals, *numbers])
    if games := [count for token in (*numbers, *ordinals) if (count := count_of(token)) > 0]:
        return [RunCommand("undo", ", ".join(map(str, games)))]
    return [kinds.TakeBackLast(only_own=clause.has("me"))]


def club_join(clause: Clause) -> list[Request]:
    return [RunCommand("join", str(clause.number()) if clause.left("NUMBER") else "")]


def club_add(clause: Clause) -> list[Request]:
    entries = []
    for token in sorted(
        [*players.newcomers_of(clause), *clause.left("PLAYER", "NUMBER")], key=lambda token: token.start
    ):
        clause.use([token])
        if token.is_word:
            entries.append(clause.name(token) if token.players else players.new_name(token, clause))
        elif entries:
            entries[-1] += f" ({token.text})"
        else:
            raise NoFit
    return [RunCommand("add", "\n".join(entries))]


def club_withdraw(clause: Clause) -> list[Request]:
    names = _names(clause)
    if not (names or clause.has("me")) and clause.has("remove"):
        raise NoFit
    return [RunCommand("withdraw", "\n".join(names))]


def club_rename(clause: Clause) -> list[Request]:
    return [RunCommand("rename", " = ".join(players.renaming(clause)))]


def club_merge(clause: Clause) -> list[Request]:
    return [RunCommand("merge", " = ".join(clause.take_names(clause.left("PLAYER"))))]


def club_new(clause: Clause) -> list[Request]:
    """The tournament's name and format are all that follows the word for it."""
    if not (words := clause.left("table")):
        raise NoFit
    rest = [token for token in clause.tokens if token.start > words[0].start]
    while rest and rest[0].is_any("rename", "COLON", "DASH"):
        del rest[0]
    clause.use(clause.tokens[-len(rest) :] if rest else ())
    named = [
        token
        for token in rest
        if not token.is_any("STOP", "QUESTION", "SIGN") and token.concepts != {"filler"}
    ]
    return [RunCommand("new", clause.text[named[0].start : named[-1].end] if named else "")]


def club_round(clause: Clause) -> list[Request]:
    numbers = [token for token in clause.left("NUMBER", "ORDINAL") if count_of(token) > 0]
    clause.use([*numbers, *clause.left("PLAYER")])
    return [RunCommand("round", str(count_of(numbers[0])) if numbers else "")]


def club_player(clause: Clause) -> list[Request]:
    return [RunCommand("player", name) for name in clause.take_names(clause.left("PLAYER")) or ("",)]


BUILDERS = (
    club_cancel_round,
    club_bye,
    club_playoff,
    club_meetings,
    club_ladder,
    club_undo,
    club_join,
    club_add,
    club_withdraw,
    club_rename,
    club_merge,
    club_new,
    club_round,
    club_player,
)

"""What a message's requests come to together: the table as it then stands, and what to show of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple, TypeAlias, TypeVar

from bot.changes import Change, DropPlayers, Switch
from bot.problems import Phrase, Problem, attempt, phrase
from bot.requests import kinds
from bot.requests.answering import Lead
from bot.requests.kinds import Request
from bot.requests.mentions import Field
from bot.requests.understanding import Understanding, understand, understand_command
from bot.subject import Method, Subject, changed, rate_reading, rate_subject, read_subject
from bot.views.notation import PLAIN_DIGITS, symbols_for
from rating import Tournament, WinTable

# A table's changes, message by message.
History: TypeAlias = tuple[tuple[Change, ...], ...]

MOST_CHANGES = 200
T = TypeVar("T")


class Club(NamedTuple):
    """What words about a club's tournament depend on. `order` is that of its standings, if needed."""

    is_paired: bool
    writer: str | None
    order: tuple[int, ...] = ()

    @property
    def situation(self) -> set[str]:
        return {"TABLE", "CLUB", *["PAIRED"] * self.is_paired}


def _situation(subject: Subject, club: Club | None) -> set[str]:
    return {*(club.situation if club else ["TABLE"]), *["CHANGED"] * bool(subject.changes)}


def field_of(subject: Subject, method: Method, club: Club | None = None) -> Field:
    reading = read_subject(subject)
    table = changed(reading.tournament, subject)[0]
    present = set(table.players)
    dropped = [
        name for name in reading.tournament.players if name not in present and _is_dropped(name, subject)
    ]
    rated = attempt(lambda: rate_reading(reading, subject, method))
    order = () if isinstance(rated, Problem) else rated.rating.order
    symbols = (
        [symbol.translate(PLAIN_DIGITS) for symbol in symbols_for(table.players, order)] if order else []
    )
    return Field(
        table,
        (club and club.order) or order,
        symbols,
        dropped,
        _situation(subject, club),
        club.writer if club else None,
    )


def _is_dropped(name: str, subject: Subject) -> bool:
    return any(isinstance(own, DropPlayers) and (name in own.names) != own.keep for own in subject.changes)


def understand_about(
    subject: Subject, method: Method, words: str, command: str | None = None, club: Club | None = None
) -> Understanding:
    """Words about a table. If the table cannot be read, that is what is wrong with a request for a player."""
    players = attempt(lambda: field_of(subject, method, club))
    if not isinstance(players, Problem):
        return understand_command(command, words, players) if command else understand(words, players)
    if command:
        raise players
    understood = understand(words, Field(situation=_situation(subject, club)))
    return replace(understood, problem=players) if understood.problem else understood


def understand_names(names: Sequence[str], words: str, club: Club) -> Understanding:
    """Words in a club's tournament, of which only the players are at hand."""
    table = Tournament(names, WinTable([{}] * len(names)))
    return understand(words, Field(table, situation=club.situation, writer=club.writer))


def check_table(subject: Subject) -> None:
    read_subject(subject)


def check_changes(subject: Subject, method: Method) -> None:
    """Raise what stands in the way of the changes. What is wrong with the table itself is told elsewhere."""
    if not isinstance(attempt(lambda: read_subject(subject)), Problem):
        rate_subject(subject, method)


@dataclass
class Plan:
    history: History
    method: Method
    requests: Sequence[Request]
    lead: Lead = field(default_factory=Lead)
    is_changed: bool = False

    @property
    def changes(self) -> tuple[Change, ...]:
        return tuple(chain(*self.history))

    def of_kind(self, kind: type[T]) -> list[T]:
        return [request for request in self.requests if isinstance(request, kind)]

    @property
    def fractions(self) -> bool:
        return any(request.shown for request in self.of_kind(kinds.Fractions))

    @property
    def questions(self) -> list[kinds.Question]:
        """After a change that nothing else shows, the ratings."""
        asked = self.of_kind(kinds.Question)
        is_restyled = any(isinstance(own, kinds.Fractions | kinds.InLanguage) for own in self.requests)
        is_due = self.is_changed or (is_restyled and not self.of_kind(kinds.File))
        return asked or ([kinds.Ratings()] if is_due else [])


def plan(understood: Understanding, history: History, method: Method) -> Plan:
    requests = understood.requests
    phrases: list[Phrase] = []
    before = history
    for undo in (request for request in requests if isinstance(request, kinds.Undo)):
        history, account = _undone(history, undo)
        phrases.append(account)
    kept = list(chain(*history))
    for change in reversed(list(chain(*before))):
        if isinstance(change, Switch) and not any(change is own for own in kept):
            method = method.switched(replace(change, on=not change.on))
    changes = tuple(request for request in requests if isinstance(request, Change))
    for change in changes:
        method = method.switched(change) if isinstance(change, Switch) else method
    history += (changes,) if changes else ()
    if sum(map(len, history)) > MOST_CHANGES:
        raise Problem("too_many_changes", limit=MOST_CHANGES)
    phrases += [phrase("request.fractions")] * (kinds.Fractions() in requests)
    lead = Lead(tuple(phrases), len(changes), tuple(understood.left_out))
    return Plan(history, method, requests, lead, history != before or bool(changes))


def _undone(history: History, undo: kinds.Undo) -> tuple[History, Phrase]:
    if not history:
        raise Problem("nothing_to_undo")
    if undo.all:
        return (), phrase("request.reset")
    if not undo.names:
        return history[:-1], phrase("request.undone")
    steps = (tuple(filter(None, (_sparing(change, undo.names) for change in step))) for step in history)
    return tuple(filter(None, steps)), phrase("request.restored", names=list(undo.names))


def _sparing(change: Change, names: Sequence[str]) -> Change | None:
    if not isinstance(change, DropPlayers):
        return change
    left = (
        (*change.names, *names) if change.keep else tuple(name for name in change.names if name not in names)
    )
    return replace(change, names=tuple(dict.fromkeys(left))) if left else None

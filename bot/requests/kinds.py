"""Every kind of request. Those that are stored are known there by their classes' names."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from bot.changes import Change, Edit, Percent, SetResult, Switch
from bot.language.messages import Language
from bot.reading.numbers import result_text
from bot.views.comparisons import Claim
from rating import Rules, Scoring

FileKind: TypeAlias = Literal[
    "pdf", "txt", "tex", "csv", "xlsx", "card", "chart", "round_chart", "date_chart"
]


@dataclass(frozen=True)
class Question:
    """Something to show of a table. Players go by their names in it."""


@dataclass(frozen=True)
class Ratings(Question):
    """The standings and the working."""


@dataclass(frozen=True)
class InDetail(Ratings):
    """The same, with the reason for each step."""


@dataclass(frozen=True)
class Weakness(Question):
    pass


@dataclass(frozen=True)
class LeftOut(Question):
    pass


@dataclass(frozen=True)
class Compare(Question):
    pass


@dataclass(frozen=True)
class CompareWithElo(Question):
    """The players' Elo changes if the table has their ratings, or else the places by each method."""


@dataclass(frozen=True)
class EloChanges(Question):
    rules: Rules = Rules.CLASSIC


@dataclass(frozen=True)
class EloScale(Question):
    average: Fraction | None = None


@dataclass(frozen=True)
class Why(Question):
    """About one player or two. With none, it asks whom."""

    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class WhyRow(Question):
    player: int


@dataclass(frozen=True)
class WhatIf(Question):
    edits: tuple[Edit, ...]


@dataclass(frozen=True)
class Check(Question):
    """Somebody's ratings, of the players named, or with no names, of all in the table's order."""

    claims: tuple[Claim, ...]
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Verify(Question):
    """The bot's own answer, put into the equations."""


@dataclass(frozen=True)
class Predict(Question):
    first: str
    second: str


@dataclass(frozen=True)
class Race(Question):
    """Who will win a round robin in which each pair meets `cycles` times."""

    cycles: int | None = None


@dataclass(frozen=True)
class Sure(Question):
    pass


@dataclass(frozen=True)
class Standing(Question):
    """The lines of these players, and of these places. The last place is −1."""

    names: tuple[str, ...] = ()
    places: tuple[int, ...] = ()


@dataclass(frozen=True)
class Meetings(Question):
    first: str
    second: str


@dataclass(frozen=True)
class Opponents(Question):
    name: str


@dataclass(frozen=True)
class Points(Question):
    scoring: Scoring | None = None


@dataclass(frozen=True)
class ByRound(Question):
    """The ratings after each round, or after one."""

    number: int | None = None
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Step(Question):
    """A step of the working by its number (the last is −1), or else by its key in the locales."""

    number: int | None = None
    key: str | None = None


@dataclass(frozen=True)
class Origin(Question):
    """Where a number of the working comes from."""

    figure: Claim
    step: int | None = None


@dataclass(frozen=True)
class MatrixForm(Question):
    pass


@dataclass(frozen=True)
class Prizes(Question):
    fund: Fraction
    among: int | None = None  # the first so many places
    by_points: bool = False


@dataclass(frozen=True)
class Fractions:
    shown: bool = True


@dataclass(frozen=True)
class Undo:
    """Take back the changes of the last message, or `all` of them, or the dropping of players."""

    all: bool = False
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class File:
    """With no kind, it asks which."""

    kind: FileKind | None


@dataclass(frozen=True)
class InLanguage:
    code: str
    for_good: bool = False


@dataclass(frozen=True)
class Say:
    """A fixed answer, by its intent's name."""

    topic: str


@dataclass(frozen=True)
class Example:
    """The rating of a small sample table."""


@dataclass(frozen=True)
class Prompt:
    """Ask for what a question still needs."""

    question: Literal["whatif", "check", "total", "predict"]


@dataclass(frozen=True)
class RunCommand:
    """One of the chat's commands, with the words that follow it."""

    name: str
    words: str = ""


@dataclass(frozen=True)
class TakeBackLast:
    """The last game of a club's tournament: the sender's, that between two players, or the very last."""

    only_own: bool = False
    names: tuple[str, ...] = ()


Request: TypeAlias = (
    Question
    | Change
    | Fractions
    | Undo
    | File
    | InLanguage
    | Say
    | Example
    | Prompt
    | RunCommand
    | TakeBackLast
)


class Offer(NamedTuple):
    """A button's worth of requests, and the key of its words among the locales' `offer`."""

    label: str
    requests: tuple[Request, ...]

    def words(self, say: Language) -> str:
        """The label, with the players and figures that the requests hold."""
        details = dict.fromkeys(detail for request in self.requests for detail in _details(request, say))
        label = say(f"offer.{self.label}")
        return f"{label}: {', '.join(details)}" if details else label


def _details(value: object, say: Language) -> Iterator[str]:
    match value:
        case RunCommand(name, words):
            yield from (words.removeprefix("round").strip() if name == "undo" else words).splitlines()
        case SetResult(first, second, results):
            yield f"{first} — {second} {result_text(results[0])}"
        case File() | Say() | Prompt() | InLanguage() | Switch() | Percent() | Check() | Step(None):
            pass
        case str():
            yield value
        case Fraction() | int() if not isinstance(value, bool) and value >= 0:
            yield say.number(value)
        case Claim(figure):
            yield say.number(figure)
        case Question() | Change() | TakeBackLast() if not isinstance(value, EloChanges | Points):
            yield from _details(tuple(vars(value).values()), say)
        case tuple():
            yield from (detail for part in value for detail in _details(part, say))

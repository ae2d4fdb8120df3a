"""The outcome of reading a table, and what a family of readers offers towards it."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from bot.language.names import fold
from bot.problems import Answers, Phrase, Problem, phrase
from bot.reading.pictures.transcript import Transcript
from rating import Result, Tournament

_LONGEST_QUOTE = 120


class Reason(StrEnum):
    """Why something that was sent is not among the rated games."""

    FORFEIT = "forfeits"
    UNPLAYED = "unplayed"
    BYE = "byes"
    AGAINST_SELF = "against_self"
    REPEATED = "repeated"
    CORRECTED = "taken_back"
    TEAM_TOTAL = "team_totals"
    OUTSIDE = "lines_outside"
    UNREAD = "unread"


class LeftOut(NamedTuple):
    reason: Reason
    text: str

    @classmethod
    def line(cls, reason: Reason, text: str) -> "LeftOut":
        return cls(reason, quoted(text))


def quoted(line: str) -> str:
    """A line as a message shows it."""
    text = " ".join(line[: 10 * _LONGEST_QUOTE].replace("|", " ").split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


@dataclass
class Reading:
    """A tournament and how the input was understood.

    `total` is one that the text asked for. `played` counts the races or doubles matches, which are
    no games between two players. `tentative` means that the text reads as a table but may not have
    been meant as one.
    """

    tournament: Tournament
    layout: str
    left_out: list[LeftOut] = field(default_factory=list)
    remarks: list[Phrase] = field(default_factory=list)
    total: Fraction | None = None
    played: int | None = None
    proven: bool = False  # by the table's own totals
    tentative: bool = False
    doubles: Sequence[tuple[Sequence[int], Sequence[int], Result]] = ()  # the matches, where partners change
    transcript: Transcript | None = None  # of a picture

    @property
    def notes(self) -> list[Phrase]:
        """What the reply says about the reading."""
        counts = Counter(item.reason for item in self.left_out)
        return [*(phrase(f"note.{why}", count=counts[why]) for why in Reason if why in counts), *self.remarks]

    def results(self) -> dict[tuple[str, str], Fraction]:
        """The wins by the players' names, in whatever order the players stand."""
        names, table = [fold(name) for name in self.tournament.players], self.tournament.wins
        return {(names[i], names[j]): table[i, j] for i, row in enumerate(table.beaten) for j in row}


@dataclass(eq=False)
class Claim:
    """The rows of a sheet that a family takes for one table.

    `settle` reads them, and raises if there is something to ask. A damaged table has a `fault`
    instead. A claim that is not `firm` may be talk that happens to look like a table. One that
    `accounts_for_all` says itself which of the other lines it left out.
    """

    rows: Collection[int]
    names: Sequence[str]
    firm: bool
    settle: Callable[[Answers], Reading]
    fault: Problem | None = None
    accounts_for_all: bool = False

    @classmethod
    def damaged(cls, rows: Collection[int], names: Sequence[str], fault: Problem) -> "Claim":
        def refuse(_: Answers) -> Reading:
            raise fault

        return cls(rows, names, not fault.tentative, refuse, fault)

"""What somebody asks about an Elo rating."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from bot.problems import Phrase
from rating import Rules

MAX_K = 100
MAX_GAMES = 300


class EloGame(NamedTuple):
    """An opponent of None is unrated. A score of None was not given."""

    opponent: int | None
    score: float | None
    forfeit: bool = False


class Detail(Enum):
    """How much is known of the games. Short of `EACH`, their scores only add up to the right sum."""

    EACH = auto()
    TOTAL = auto()  # the opponents and the points
    AVERAGE = auto()  # the opponents' average and the points


@dataclass
class EloQuery:
    """A rating of None asks for a first rating, or for the `performance` alone.

    With a `target`, the one game has the opponent whom it takes so many wins over to get there.
    `notes` say how the words were taken. A query that `is_own` follows the sender's remembered K.
    """

    rating: int | None
    games: list[EloGame] = field(default_factory=list)
    k: int | None = None
    rules: Rules = Rules.CLASSIC
    detail: Detail = Detail.EACH
    target: int | None = None
    performance: bool = False
    is_own: bool = True
    is_of_another: bool = False  # of the writer's child or pupil, whom "he" then means
    is_national: bool = False  # a system that we don't know was asked for
    lead: Phrase | None = None
    notes: list[Phrase] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def counted(self) -> list[tuple[int, float]]:
        """The games played against rated opponents."""
        return [
            (o, score)
            for o, score, forfeit in self.games
            if o is not None and score is not None and not forfeit
        ]


def games_adding_up(opponents: list[int], score: float) -> list[EloGame]:
    return [EloGame(opponent, max(0.0, min(1.0, score - at))) for at, opponent in enumerate(opponents)]

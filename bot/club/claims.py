"""A reported result on its way to becoming a game."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest
from typing import Literal, NamedTuple

from bot.club.model import Pair, Pairing, RecordedGame, Side, pair_of
from bot.club.talk.sets import turned_round
from rating import Outcome, Result

DOUBLE_FORFEIT = Result(0, 0, Outcome.FORFEIT)


class Naming(StrEnum):
    """Why a side has to be asked about."""

    SHARED = "shared"  # several players fit
    MISSPELT = "misspelt"  # nobody quite does, so the answer is worth remembering
    SENDER = "sender"  # it is the sender, who is not in the tournament


@dataclass(frozen=True)
class Claim:
    """Each seat lists the players that it could be. Open questions are stored in this form.

    The seats are `first`, `second` and then their `partners`, of each side in turn. `doubts` holds the name
    as typed for a seat that has to be asked about. `other_result` is a second meaning of the same words.
    `replaces` is the number of the game that an edited line used to be.
    """

    first: tuple[int, ...]
    second: tuple[int, ...]
    result: Result
    doubts: tuple[str | None, ...] = ()
    namings: tuple[Naming, ...] = (Naming.SHARED, Naming.SHARED)
    partners: tuple[tuple[int, ...], ...] = ()
    typed: str | None = None
    message_id: int | None = None
    replaces: int | None = None
    reported_at: float | None = None
    sets: str | None = None
    round: int | None = None
    leg: int | None = None
    other_result: Result | None = None
    doubtful: bool = False  # it may be no report at all
    in_order: bool = False  # the names stand in the order of the colours
    is_another: bool = False  # it is said to be no second report
    corrects: bool = False  # it is said to put an earlier report right

    @classmethod
    def at(cls, pairing: Pairing, result: Result) -> "Claim":
        """A result for a pairing, in the order of its board."""
        first, second, *partners = ((player,) for two in zip(*pairing.sides, strict=True) for player in two)
        return cls(first, second, result, partners=tuple(partners), round=pairing.round, leg=pairing.leg)

    @property
    def seats(self) -> tuple[tuple[int, ...], ...]:
        return self.first, self.second, *self.partners

    @property
    def sides(self) -> tuple[Side, Side]:
        """With the likeliest player in each seat."""
        players = tuple(seat[0] for seat in self.seats)
        return players[::2], players[1::2]

    @property
    def pair(self) -> Pair:
        return pair_of(*self.sides)

    @property
    def doubted_seat(self) -> int | None:
        """The first seat to ask about."""
        return next((seat for seat, doubt in enumerate(self.doubts) if doubt is not None), None)

    @property
    def candidates(self) -> list[int]:
        """The choices for that seat."""
        seats = list(zip_longest(self.seats, self.doubts))
        taken = {players[0] for players, doubt in seats if doubt is None}
        return [player for player in self.seats[self.doubted_seat or 0] if player not in taken]

    def choosing(self, player_id: int) -> "Claim":
        at = self.doubted_seat or 0
        first, second, *partners = ((player_id,) if n == at else seat for n, seat in enumerate(self.seats))
        doubts = (*self.doubts[:at], None, *self.doubts[at + 1 :])
        return replace(self, first=first, second=second, partners=tuple(partners), doubts=doubts)

    def meaning(self, is_other: bool) -> "Claim":
        """The claim with one of its two results chosen."""
        sure = replace(self, other_result=None, doubtful=False)
        if is_other and self.other_result:
            return replace(sure, result=self.other_result, sets=self.sets and turned_round(self.sets))
        return sure


class Recorded(NamedTuple):
    """A game that is `known` had been recorded before."""

    game: RecordedGame
    action: Literal["recorded", "known", "corrected", "undone"] = "recorded"


class Upheaval(NamedTuple):
    """A change to a game, as it would then be, that waits for consent because of what rests on it.

    It would take back the games that are `undone`, and draw a playoff again or drop it.
    """

    game: RecordedGame
    undone: tuple[RecordedGame, ...]
    playoff: Literal["kept", "redrawn", "dropped"] = "kept"


class Asking(StrEnum):
    NAME = "name"
    MEANING = "meaning"
    REPEAT = "repeat"
    UNPAIRED = "unpaired"


class Question(NamedTuple):
    """A claim that is not counted until someone answers. It may repeat the game numbered `earlier`."""

    claim: Claim
    earlier: int | None = None

    @property
    def asking(self) -> Asking:
        if self.claim.doubted_seat is not None:
            return Asking.NAME
        if self.claim.other_result or self.claim.doubtful:
            return Asking.MEANING
        return Asking.REPEAT if self.earlier else Asking.UNPAIRED

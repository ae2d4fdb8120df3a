"""What a chat's tournament consists of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rating import Result, Scoring
from rating.tiebreaks import Tiebreak

MAX_PLAYERS = 500
MAX_GAMES = 20_000
MAX_GROUPS = 26

# The ids of those who play together. A fixed pair is entered as one player, and so is a side of one.
Side: TypeAlias = tuple[int, ...]
# Who meets whom, in no order. A side of one is just that id, and a bye's missing opponent is None.
Pair: TypeAlias = frozenset[int | frozenset[int] | None]
# A round, who meets in it, and which tie-break game it is. A game fills the pairing that has the same slot.
Slot: TypeAlias = tuple[int | None, Pair, int]

# Stands for the reporter of a forfeit that follows from a withdrawal.
THE_RULES = 0


def pair_of(*sides: Side) -> Pair:
    return frozenset(side[0] if len(side) == 1 else frozenset(side) or None for side in sides)


def players_in(pair: Pair) -> Side:
    return tuple(sorted(p for side in pair for p in (side if isinstance(side, frozenset) else [side]) if p))


def group_letter(group: int) -> str:
    return chr(ord("A") + group)


class FormatName(StrEnum):
    """Old buttons name a format by its place here, so new ones go last."""

    FREE = "free"
    ROUND_ROBIN = "round_robin"
    DOUBLE_ROUND_ROBIN = "double_round_robin"
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    DOUBLE_KNOCKOUT = "double_knockout"
    GROUPS = "groups"
    AMERICANO = "americano"
    MEXICANO = "mexicano"


@dataclass(frozen=True)
class Stage:
    """A part of an event under one format. Rounds are numbered through the whole event.

    A number that is None is left to the format. `advance` is how many go on to a playoff: from each
    group, if there are any. Only a playoff has `seeds`, best first. If it is played `in_pairs`, each
    two of them are partners.
    """

    format: FormatName = FormatName.FREE
    first_round: int = 1
    rounds: int | None = None
    courts: int | None = None
    target: int | None = None  # the points to which each game is played
    groups: int | None = None
    group_size: int | None = None
    advance: int | None = None
    third_place: bool = False
    seeds: tuple[int, ...] = ()
    in_pairs: bool = False
    is_drawn_by_hand: bool = False  # its groups are as the organiser gave them
    is_announced: bool = False  # its schedule has been shown


class Person(NamedTuple):
    """A Telegram account as it was last seen."""

    id: int
    name: str
    username: str | None


@dataclass(frozen=True)
class Actor:
    """Who is acting, and when. `is_admin` is a call, because the answer has to be fetched."""

    id: int
    name: str
    username: str | None
    at: float
    is_admin: Callable[[], bool]

    @property
    def person(self) -> Person:
        return Person(self.id, self.name, self.username)

    @property
    def is_anonymous(self) -> bool:
        """An anonymous admin or a channel acts under a chat's id."""
        return self.id < 0


@dataclass
class Event:
    """Every stage after the first is a playoff. Without `tiebreaks`, their order suits the results."""

    topic: int
    name: str
    language: str
    organiser_id: int
    created_at: float
    touched_at: float
    stages: tuple[Stage, ...] = (Stage(),)
    win_points: float = 1
    draw_points: float = 0.5
    count_sets: bool = False
    rank_by_rating: bool = False
    tiebreaks: tuple[Tiebreak, ...] = ()
    doubles: bool = False
    finished_at: float | None = None
    id: int = field(default=0, compare=False)

    @property
    def stage(self) -> Stage:
        """The current one."""
        return self.stages[-1]

    @property
    def stage_number(self) -> int:
        return len(self.stages) - 1

    @property
    def format(self) -> FormatName:
        return self.stage.format

    def change_stage(self, **changes: Any) -> None:
        self.stages = (*self.stages[:-1], replace(self.stage, **changes))

    @property
    def scoring(self) -> Scoring:
        return Scoring(self.win_points, self.draw_points, self.count_sets)


@dataclass(frozen=True)
class Player:
    """A guest has no `user_id`. A `self_linked` player is a guest whom an account claimed unconfirmed.

    `aliases` are spellings that people explained as this player. `merged` are the names of duplicates.
    A fixed pair has the names of its `members`. The games of one who is `annulled`, for leaving a round
    robin before its half, bring nobody any points. Groups are numbered from 0.
    """

    name: str
    user_id: int | None = None
    username: str | None = None
    elo: int | None = None
    withdrawn: bool = False
    self_linked: bool = False
    aliases: tuple[str, ...] = ()
    merged: tuple[str, ...] = ()
    members: tuple[str, ...] = ()
    group: int | None = None
    annulled: bool = False
    id: int = field(default=0, compare=False)  # may differ when a transaction is run again


class Pairing(NamedTuple):
    """A `second_id` of None is a bye: worth a win, unless it was `requested` for that share of a game.

    In a knockout, `match` is its place in the bracket, and a `leg` above 0 is a tie-break game.
    """

    id: int
    round: int
    first_id: int
    second_id: int | None
    requested: float | None = None
    stage: int = 0
    match: int | None = None
    leg: int = 0
    first_partners: Side = ()
    second_partners: Side = ()

    @property
    def sides(self) -> tuple[Side, Side]:
        return (self.first_id, *self.first_partners), (
            self.second_id,
            *self.second_partners,
        ) if self.second_id else ()

    @property
    def players(self) -> Side:
        return sum(self.sides, ())

    @property
    def pair(self) -> Pair:
        return _slot(self)[1]

    @property
    def slot(self) -> Slot:
        return _slot(self)


class RecordedGame(NamedTuple):
    """A game that was taken back is `void`. `typed` is the line of the message that reported it.

    `sets` is the score in full, where `result` only sums it up. The sides stand as they were reported.
    """

    number: int
    first_id: int
    second_id: int
    result: Result
    round: int | None
    void: bool
    reporter_id: int
    message_id: int | None
    typed: str | None
    created_at: float
    sets: str | None = None
    stage: int = 0
    leg: int = 0
    first_partners: Side = ()
    second_partners: Side = ()

    @property
    def sides(self) -> tuple[Side, Side]:
        return (self.first_id, *self.first_partners), (self.second_id, *self.second_partners)

    @property
    def players(self) -> Side:
        return sum(self.sides, ())

    @property
    def pair(self) -> Pair:
        return _slot(self)[1]

    @property
    def slot(self) -> Slot:
        return _slot(self)

    def result_for(self, player_id: int) -> Result:
        is_first = player_id == self.first_id or player_id in self.first_partners
        return self.result if is_first else self.result.reversed()


def _slot(meeting: Pairing | RecordedGame) -> Slot:
    """Written out, since it is asked of every pairing and game."""
    first, second = meeting.first_id, meeting.second_id
    if not meeting.first_partners:
        return meeting.round, frozenset((first, second)), meeting.leg
    others = frozenset((second, *meeting.second_partners)) if second else None
    return meeting.round, frozenset((frozenset((first, *meeting.first_partners)), others)), meeting.leg


Meeting = TypeVar("Meeting", Pairing, RecordedGame)


def with_sides(meeting: Meeting, first: Side, second: Side) -> Meeting:
    leaders: dict[str, Any] = {"first_id": first[0], "second_id": second[0] if second else None}
    return meeting._replace(**leaders, first_partners=first[1:], second_partners=second[1:])


def with_players(meeting: Meeting, heirs: Mapping[int, int]) -> Meeting:
    """The same pairing or game with some of its players replaced."""
    if not heirs:
        return meeting
    return with_sides(meeting, *(tuple(heirs.get(one, one) for one in side) for side in meeting.sides))


class LogEntry(NamedTuple):
    game: int | None
    actor_id: int
    actor_name: str
    action: str
    detail: str
    created_at: float

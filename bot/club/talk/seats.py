"""Who the names of a report may be, and who its sender is."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from bot.club.claims import Naming
from bot.club.model import Actor, Side
from bot.club.roster import guests_like
from bot.club.state import State
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem
from bot.reading.matching import Likeness, Match


class Seat(NamedTuple):
    """The players that one name could be. With a `doubt`, the name as typed, that has to be asked."""

    players: tuple[int, ...]
    doubt: str | None = None
    naming: Naming = Naming.SHARED


class Seats:
    def __init__(self, state: State, sender: Actor) -> None:
        self._state, self._sender = state, sender
        self._players = list(state.players.values())

    def of_side(self, team: Sequence[Match | None]) -> list[Seat]:
        """A seat for each name, of which None is the sender's. The members of a fixed pair share one."""
        seats = [self._of(match) for match in team]
        known = [seat for seat in seats if seat.naming is not Naming.SENDER]
        pairs = [{player for player in seat.players if self._state.players[player].members} for seat in known]
        if len(seats) == 1 or not any(
            own == set(seat.players) for own, seat in zip(pairs, known, strict=True)
        ):
            return seats
        typed = " + ".join(match.typed if match else self._sender.name for match in team)
        if not (shared := sorted(set.intersection(*pairs))):
            raise Problem("not_a_pair", name=typed[:MAX_NAME_LENGTH])
        is_sure = len(shared) == 1 and any(seat.naming is Naming.SHARED for seat in known)
        return [Seat(tuple(shared), None if is_sure else typed)]

    def _of(self, match: Match | None) -> Seat:
        if match is None:
            return self.sender
        if not match.players:
            raise Problem("not_in_tournament", name=match.typed[:MAX_NAME_LENGTH])
        players = tuple(self._players[index].id for index in match.players)
        if match.player is not None:
            return Seat(players)
        return Seat(
            players, match.typed, Naming.MISSPELT if match.likeness is Likeness.NEAR else Naming.SHARED
        )

    @cached_property
    def sender(self) -> Seat:
        guests = [player for player in self._players if player.user_id is None or player.members]
        said_to_be = (guest for guest in guests if self._sender.name in guest.aliases)
        if own := self._state.player_of(self._sender.id) or next(said_to_be, None):
            return Seat((own.id,))
        likely = self._guests_like_sender
        others = (guest.id for guest in guests if guest.id not in likely)
        return Seat((*likely, *others), self._sender.name, Naming.SENDER)

    @cached_property
    def _guests_like_sender(self) -> tuple[int, ...]:
        return tuple(guest.id for guest in guests_like(self._state, self._sender.person))

    def likely(self, seat: Seat) -> tuple[int, ...]:
        return self._guests_like_sender if seat.naming is Naming.SENDER else seat.players

    def fit(self, team: Sequence[Seat], side: Side) -> bool:
        """Whether all these could be playing on that side."""
        return len(team) <= len(side) and all(not set(self.likely(seat)).isdisjoint(side) for seat in team)

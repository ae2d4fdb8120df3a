"""What a format decides, and free play, which decides the least."""

from collections.abc import Callable
from typing import Any, TypeAlias

from bot.club.model import MAX_PLAYERS, Pairing, Player
from bot.club.state import State
from bot.problems import Problem
from rating import Bye, Result

# Calls `function(*arguments)`, wherever heavy work is done.
Compute: TypeAlias = Callable[..., Any]


class Format:
    max_players = MAX_PLAYERS
    has_rounds = True
    is_paired_by_round = False  # and not all at once
    uses_buchholz = False

    def check_size(self, state: State) -> None:
        if len(state.players) > self.max_players:
            raise Problem("too_many_players", limit=self.max_players)

    def adopt(self, state: State) -> None:
        """Fit the games played so far into this format's rounds."""

    def leave(self, state: State) -> None:
        """Drop the pairings that mean nothing under another format."""

    def follow_roster(self, state: State) -> None:
        """Bring the pairings into line with who is playing."""
        self.check_size(state)

    def pair_round(self, state: State, number: int, compute: Compute) -> None:
        raise Problem("stale_button")

    def pairable_round(self, state: State) -> int | None:
        """The round that could be paired now, or paired again."""
        return None

    def forfeited_by(self, state: State, leaver: Player) -> list[tuple[Pairing, Result]]:
        """The games that a player loses by withdrawing."""
        return []

    def fixed_pairings(self, state: State) -> list[Pairing]:
        """The pairings that stay whoever comes or goes."""
        return state.pairings

    def byes(self, state: State) -> list[Bye]:
        """The rounds without a game that count so far, by player id. A round counts from its first result."""
        rounds, scoring = rounds_begun(state), state.event.scoring
        worth = {None: scoring.win, 1: scoring.win, 0.5: scoring.draw, 0: 0}
        return [
            Bye(pairing.first_id, pairing.round, worth[pairing.requested], pairing.requested is not None)
            for pairing in state.pairings
            if pairing.second_id is None and pairing.round <= rounds
        ]


def rounds_begun(state: State) -> int:
    return max((number or 0 for number, _, _ in state.games.by_slot), default=0) if state.pairings else 0


class FreePlay(Format):
    """Anybody plays anybody. The rounds of an interrupted Swiss are kept, with the points for their byes."""

    has_rounds = False

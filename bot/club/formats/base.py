"""What a format decides, and free play, which decides the least."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from bot.club.model import MAX_PLAYERS, THE_RULES, Pairing, Player, Side
from bot.club.state import State
from bot.problems import Problem
from rating import Bye

Option: TypeAlias = Literal["rounds", "courts", "target", "groups", "third_place"]
# Gives the ids of the players, best first.
Ranking: TypeAlias = Callable[[], list[int]]


class Format:
    """Each method is about the event's current stage."""

    min_players, max_players = 2, MAX_PLAYERS
    max_rounds = 0  # that can be asked for
    options: tuple[Option, ...] = ()
    has_rounds = True
    is_paired_by_round = False  # by the organiser, and not all at once
    is_seeded = False  # its first draw depends on the ratings
    is_knockout = False
    has_partners = False  # who change from round to round
    uses_buchholz = False

    def check_size(self, state: State) -> None:
        if len(state.players) > self.max_players:
            raise Problem("too_many_players", limit=self.max_players)

    def adopt(self, state: State) -> None:
        """Fit the games played so far into this format's rounds."""

    def leave(self, state: State) -> None:
        """Drop the pairings that mean nothing under another format."""
        state.pairings = []

    def follow_options(self, state: State) -> None:
        """Bring the pairings into line with the stage's rounds, courts and so on."""

    def follow_roster(self, state: State) -> None:
        """Bring the pairings into line with who is playing."""
        self.check_size(state)

    def follow_games(self, state: State) -> None:
        """Bring the pairings into line with the results."""

    def pair_round(self, state: State, number: int, ranking: Ranking) -> None:
        raise Problem("stale_button")

    def pairable_round(self, state: State) -> int | None:
        """The round that could be paired now, or paired again."""
        return None

    def fix_pair(self, state: State, wish: Pairing) -> None:
        """Have these sides meet in the round that the arbiter names."""
        raise Problem("no_rounds_in_free_play")

    def give_bye(self, state: State, wish: Pairing) -> None:
        raise Problem("no_byes_here")

    def admit(self, state: State, first: Side, second: Side, number: int) -> None:
        """Pair two sides who have played without a pairing, if the round has room for that."""

    def release(self, state: State, leaver: Player) -> None:
        """Take a leaver out of the pairings. Any that still wait for them will be forfeited."""

    def take_back(self, state: State, player: Player) -> None:
        """Undo what `release` did to the games of a player who returns."""

    def fixed_pairings(self, state: State) -> list[Pairing]:
        """The pairings that stay whoever comes or goes."""
        return state.pairings

    def is_complete(self, state: State) -> bool:
        return bool(state.pairings) and not state.open_pairings

    def byes(self, state: State) -> list[Bye]:
        """The first stage's rounds without a game, by player id. A round counts from its first result."""
        byes = [pairing for pairing in state.pairings if pairing.second_id is None and not pairing.stage]
        rounds, scoring = rounds_begun(state) if byes else 0, state.event.scoring
        worth = {None: scoring.win, 1: scoring.win, 0.5: scoring.draw, 0: 0}
        return [
            Bye(pairing.first_id, pairing.round, worth[pairing.requested], pairing.requested is not None)
            for pairing in byes
            if pairing.round <= rounds
        ]


def rounds_begun(state: State, stage: int = 0) -> int:
    """The last round of a stage in which somebody has reported a result, or 0."""
    games = state.games.by_slot.values() if state.pairings else ()
    return max((g.round or 0 for g in games if g.stage == stage and g.reporter_id != THE_RULES), default=0)


def seeded(state: State) -> list[int]:
    """Those who are playing: by Elo, then the rest by the chat's ladder, then by entry."""
    players = state.active
    ladder = state.ladder(players) if sum(not player.elo for player in players) > 1 else {}
    return [p.id for p in sorted(players, key=lambda p: (-(p.elo or 0), -ladder.get(p.id, 0)))]


def refill(state: State) -> None:
    """Let each game, oldest first, fill a pairing that waits for its sides. The others become extras."""
    waiting: dict[object, list[Pairing]] = {}
    for pairing in reversed(state.pairings):
        waiting.setdefault(pairing.pair, []).append(pairing)
    for game in state.games.counted():
        own = waiting.get(game.pair)
        state.games.put(game._replace(round=own.pop().round if own else None, leg=0))


class FreePlay(Format):
    """Anybody plays anybody. The rounds of an interrupted Swiss are kept, with the points for their byes."""

    has_rounds = False

    def leave(self, state: State) -> None:
        pass

    def is_complete(self, state: State) -> bool:
        return False

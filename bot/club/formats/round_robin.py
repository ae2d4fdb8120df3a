"""A round robin, laid out around the games already played."""

from collections import Counter, defaultdict
from itertools import count

from bot.club.formats.base import Format
from bot.club.model import Pair, Pairing
from bot.club.state import State
from rating.pairings import berger_rounds


class RoundRobin(Format):
    max_players = 50

    def __init__(self, cycles: int) -> None:
        self._cycles = cycles

    def _berger(self, state: State) -> list[Pairing]:
        seats = [player.id for player in state.players.values() if not player.withdrawn]
        rounds = berger_rounds(len(seats), self._cycles) if len(seats) > 1 else []
        return [Pairing(0, n, seats[a], seats[b]) for n, boards in enumerate(rounds, 1) for a, b in boards]

    def adopt(self, state: State) -> None:
        state.pairings = []
        state.add_pairings(self._berger(state))
        free: dict[Pair, list[int]] = defaultdict(list)
        for pairing in state.pairings:
            free[pairing.pair].append(pairing.round)
        for game in state.games.counted():
            state.games.put(game._replace(round=rounds.pop(0) if (rounds := free[game.pair]) else None))

    def leave(self, state: State) -> None:
        state.pairings = []

    def follow_roster(self, state: State) -> None:
        """The round under way is left alone."""
        self.check_size(state)
        played = state.games.by_slot
        if not played:
            self.adopt(state)
            return
        current = state.current_round
        active = {player.id for player in state.players.values() if not player.withdrawn}
        kept = {
            pairing.slot: pairing
            for pairing in state.pairings
            if pairing.slot in played or (pairing.round <= current and pairing.pair <= active)
        }
        busy = {(number, player) for number, pair, _ in kept for player in pair}
        placed = Counter(pair for _, pair, _ in kept)
        added = []
        for pairing in sorted(self._berger(state), key=lambda pairing: pairing.round <= current):
            if placed[pairing.pair] < self._cycles:
                placed[pairing.pair] += 1
                first, second = pairing.first_id, pairing.second_id
                number = next(n for n in count(current) if (n, first) not in busy and (n, second) not in busy)
                busy.update(((number, first), (number, second)))
                added.append(pairing._replace(round=number))
        state.pairings = list(kept.values())
        state.add_pairings(added)

    def fixed_pairings(self, state: State) -> list[Pairing]:
        return []

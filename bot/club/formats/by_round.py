"""What the formats share whose rounds the organiser pairs one at a time."""

from bot.club.formats.base import Format, Ranking
from bot.club.model import Pairing
from bot.club.state import State
from bot.problems import Problem


class ByRound(Format):
    is_paired_by_round = True

    def _paired(self, state: State, number: int, ranking: Ranking) -> list[Pairing]:
        """A round, with all that the arbiter has planned for it."""
        raise NotImplementedError

    def _change_round(self, state: State, wish: Pairing) -> None:
        """Make room for a pair or a bye in a round that is already paired."""
        raise NotImplementedError

    def follow_options(self, state: State) -> None:
        if state.last_round > (state.event.stage.rounds or self.max_rounds):
            raise Problem("rounds_paired", number=state.last_round)

    def pairable_round(self, state: State) -> int | None:
        last = state.last_round
        if not state.open_pairings:
            return None if self.is_complete(state) else last + 1
        return None if any(map(state.game_at, state.boards(last))) else last

    def is_complete(self, state: State) -> bool:
        return state.last_round == state.event.stage.rounds and not state.open_pairings

    def pair_round(self, state: State, number: int, ranking: Ranking) -> None:
        """Pair the next round, or the last one again if it has no result yet."""
        is_unplayed = number == state.last_round and not any(map(state.game_at, state.boards(number)))
        if number != state.last_round + 1 and not (number and is_unplayed):
            raise Problem("stale_button")
        if waiting := [pairing for pairing in state.open_pairings if pairing.round < number]:
            raise Problem("round_unfinished", number=waiting[0].round, count=len(waiting))
        self._check_number(state, number)
        state.pairings = [pairing for pairing in state.pairings if pairing.round < number]
        paired = self._paired(state, number, ranking)
        if not any(pairing.second_id for pairing in paired):
            raise Problem("too_few_for_doubles" if self.has_partners else "too_few_players")
        state.add_pairings(paired)

    def _check_number(self, state: State, number: int) -> None:
        if number > self.max_rounds:
            raise Problem("too_many_rounds", limit=self.max_rounds)
        if (last := state.event.stage.rounds) and number > last:
            raise Problem("past_last_round", number=last, more=last + 1)

    def fix_pair(self, state: State, wish: Pairing) -> None:
        self._check_number(state, wish.round)
        if wish.round < state.last_round:
            raise Problem("round_is_past", number=wish.round)
        if wish.round == state.last_round:
            self._change_round(state, wish)
        state.plan(wish)

    def give_bye(self, state: State, wish: Pairing) -> None:
        self.fix_pair(state, wish)

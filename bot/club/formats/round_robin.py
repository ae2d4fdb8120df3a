"""A round robin, or several side by side, laid out around the games already played."""

from collections import Counter
from itertools import count

from bot.club.formats.base import Format, refill, rounds_begun, seeded
from bot.club.model import MAX_GROUPS, THE_RULES, Pairing, Player, with_sides
from bot.club.state import State
from bot.problems import Problem
from rating import Outcome
from rating.pairings import berger_rounds

_MOST_IN_A_GROUP = 25
_USUAL_GROUP = 6  # groups are halved when they would reach this size


class RoundRobin(Format):
    max_players = 50

    def __init__(self, cycles: int) -> None:
        self._cycles = cycles

    def _circles(self, state: State) -> list[list[int]]:
        """Those who all play each other."""
        return [[player.id for player in state.active]]

    def _berger(self, state: State) -> list[Pairing]:
        pairings = [
            Pairing(0, number, seats[a], seats[b])
            for seats in self._circles(state)
            if len(seats) > 1
            for number, boards in enumerate(berger_rounds(len(seats), self._cycles), 1)
            for a, b in boards
        ]
        return sorted(pairings, key=lambda pairing: pairing.round)

    def adopt(self, state: State) -> None:
        state.pairings = []
        state.add_pairings(self._berger(state))
        state.event.change_stage(is_announced=False)
        refill(state)

    def leave(self, state: State) -> None:
        super().leave(state)
        for player in list(state.players.values()):
            self.take_back(state, player)

    def follow_roster(self, state: State) -> None:
        """A latecomer fills the gaps in the schedule, unless laying out the later rounds anew is shorter."""
        self.check_size(state)
        seated = {player for pairing in state.pairings for player in pairing.players}
        is_fixed = state.event.stage.is_announced and all(player.id in seated for player in state.active)
        if not (state.games.by_slot or is_fixed):
            self.adopt(state)
            return
        self._place_latecomers(state)
        current, played = state.current_round, state.games.by_slot
        begun = [pairing for pairing in state.pairings if pairing.round <= current or pairing.slot in played]
        kept, added = state.pairings, self._missing(state, state.pairings)
        if added and _length(anew := self._missing(state, begun)) < _length(added + kept):
            kept, added = begun, anew
        state.pairings = kept
        state.add_pairings(added)

    def _place_latecomers(self, state: State) -> None:
        pass

    def _missing(self, state: State, kept: list[Pairing]) -> list[Pairing]:
        """The other games, each in the first round from the current one in which its players are free."""
        current = state.current_round
        busy = {(pairing.round, player) for pairing in kept for player in pairing.players}
        placed = Counter(pairing.pair for pairing in kept)
        added = []
        for pairing in sorted(self._berger(state), key=lambda pairing: pairing.round <= current):
            if placed[pairing.pair] < self._cycles:
                placed[pairing.pair] += 1
                first, second = pairing.players
                number = next(n for n in count(current) if (n, first) not in busy and (n, second) not in busy)
                busy.update(((number, first), (number, second)))
                added.append(pairing._replace(round=number))
        return added

    def release(self, state: State, leaver: Player) -> None:
        """FIDE's rule: with half of the games played the rest are forfeited, and with fewer none count."""
        own = [
            (pairing, state.game_at(pairing)) for pairing in state.pairings if leaver.id in pairing.players
        ]
        waiting = {pairing.id for pairing, game in own if game is None}
        # A win by forfeit is no reason to lose one's games.
        played = [
            g
            for _, g in own
            if g and (g.result.outcome is not Outcome.FORFEIT or g.result_for(leaver.id).share)
        ]
        if waiting and 2 * len(played) < len(own):
            state.change_player(leaver, annulled=len(waiting) < len(own))
            state.pairings = [pairing for pairing in state.pairings if pairing.id not in waiting]

    def take_back(self, state: State, player: Player) -> None:
        state.change_player(player, annulled=False)
        for game in list(state.games.by_slot.values()):
            if game.reporter_id == THE_RULES and player.id in game.players:
                state.games.put(game._replace(void=True))

    def fix_pair(self, state: State, wish: Pairing) -> None:
        """Everybody meets anyway, so the round in which these two do changes places with the one named."""
        if (own := next((p for p in state.open_pairings if p.pair == wish.pair), None)) is None:
            raise Problem("no_game_left", names=[state.name_of(side) for side in wish.sides])
        circle = next(seats for seats in self._circles(state) if wish.first_id in seats)
        exchange = {own.round: wish.round, wish.round: own.round}
        moved = [p for p in state.pairings if p.round in exchange and not set(p.players).isdisjoint(circle)]
        if wish.round > state.last_round or any(map(state.game_at, moved)):
            raise Problem(
                "meet_in_round", names=[state.name_of(side) for side in wish.sides], number=own.round
            )
        state.pairings = [pairing for pairing in state.pairings if pairing not in moved]
        state.add_pairings(
            (with_sides(pairing, *wish.sides) if pairing is own else pairing)._replace(
                round=exchange[pairing.round]
            )
            for pairing in moved
        )

    def fixed_pairings(self, state: State) -> list[Pairing]:
        return []


def _length(pairings: list[Pairing]) -> int:
    return max((pairing.round for pairing in pairings), default=0)


class Groups(RoundRobin):
    max_players = 128
    options = ("groups",)
    is_seeded = True

    def __init__(self) -> None:
        super().__init__(cycles=1)

    def _circles(self, state: State) -> list[list[int]]:
        return [[one for one in group if not state.players[one].withdrawn] for group in state.groups]

    def adopt(self, state: State) -> None:
        if not state.event.stage.is_drawn_by_hand:
            _deal(state)
        self._place_latecomers(state)
        super().adopt(state)

    def leave(self, state: State) -> None:
        super().leave(state)
        for player in list(state.players.values()):
            state.change_player(player, group=None)

    def follow_options(self, state: State) -> None:
        if rounds_begun(state) and _number_of_groups(state, len(state.active)) != len(state.groups):
            raise Problem("groups_begun")
        if not rounds_begun(state):
            self.adopt(state)

    def _place_latecomers(self, state: State) -> None:
        for player in state.active:
            if player.group is None:
                sizes = [len(circle) for circle in self._circles(state)] or [0]
                state.change_player(player, group=sizes.index(min(sizes)))
        _check_groups(state)


def _deal(state: State) -> None:
    """The seeds go out in a snake: A, B, B, A and so on."""
    seeds = seeded(state)
    number = _number_of_groups(state, len(seeds))
    seeds += [player.id for player in state.players.values() if player.withdrawn]
    for at, player in enumerate(seeds):
        lap, step = divmod(at, number)
        state.change_player(state.players[player], group=number - 1 - step if lap % 2 else step)


def _number_of_groups(state: State, players: int) -> int:
    stage, usual = state.event.stage, 2
    while players >= usual * _USUAL_GROUP and 2 * usual <= MAX_GROUPS:
        usual *= 2
    wanted = stage.groups or (-(-players // stage.group_size) if stage.group_size else usual)
    return max(1, min(wanted, players // 2, MAX_GROUPS))


def _check_groups(state: State) -> None:
    if any(len(group) > _MOST_IN_A_GROUP for group in state.groups):
        raise Problem("group_too_large", limit=_MOST_IN_A_GROUP)

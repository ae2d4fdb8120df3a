"""A Swiss, paired one round at a time."""

from collections import defaultdict

from bot.club.formats import seating
from bot.club.formats.base import Ranking, rounds_begun
from bot.club.formats.by_round import ByRound
from bot.club.model import Pairing, Side, with_sides
from bot.club.state import State
from bot.problems import Problem
from rating import Bye, Result
from rating.pairings import Board, swiss_round

MAX_ROUNDS = 19


class Swiss(ByRound):
    max_players = 200
    max_rounds = MAX_ROUNDS
    options = ("rounds",)
    uses_buchholz = True

    def adopt(self, state: State) -> None:
        if state.pairings:
            self._resume(state)
            return
        # Each game goes in its own round if it has one, and never before its players' earlier games.
        reached: dict[int, int] = defaultdict(int)
        pairings = []
        for game in sorted(state.games.counted(), key=lambda game: game.round or MAX_ROUNDS + 1):
            if game.first_partners:
                state.games.put(game._replace(round=None))
                continue
            number = max(reached[game.first_id] + 1, reached[game.second_id] + 1, game.round or 0)
            if number > MAX_ROUNDS:
                raise Problem("too_many_rounds", limit=MAX_ROUNDS)
            reached[game.first_id] = reached[game.second_id] = number
            state.games.put(game._replace(round=number, leg=0))
            pairings.append(Pairing(0, number, game.first_id, game.second_id))
        state.add_pairings(pairings)

    @staticmethod
    def _resume(state: State) -> None:
        """Games of a spell of free play fill the pairings that were waiting for them. Others are extras."""
        for pairing in state.open_pairings:
            if extra := next(
                (game for game in state.games.between(pairing.pair) if game.round is None), None
            ):
                state.games.put(extra._replace(round=pairing.round))

    def leave(self, state: State) -> None:
        pass

    def _paired(self, state: State, number: int, ranking: Ranking) -> list[Pairing]:
        seeds = sorted(state.players.values(), key=lambda player: -(player.elo or 0))
        seat = {player.id: index for index, player in enumerate(seeds)}
        planned = state.planned_for(number)
        placed = {player for pairing in planned for player in pairing.players}
        free = [player.id for player in state.active if player.id not in placed]
        if len(free) < 2:
            return planned + [Pairing(0, number, player, None) for player in free]

        def board(pairing: Pairing) -> Board:
            if pairing.second_id is None:
                share = pairing.requested
                return Board(
                    seat[pairing.first_id], None, None if share is None else Result(share, 1 - share)
                )
            result = state.games.by_slot[pairing.slot].result_for(pairing.first_id)
            return Board(seat[pairing.first_id], seat[pairing.second_id], result)

        history = [[board(pairing) for pairing in state.in_round(past)] for past in range(1, number)]
        absent = {seat[player] for player in seat.keys() - free}
        is_last = number == state.event.stage.rounds
        boards = state.compute(swiss_round, len(seeds), history, absent, state.event.scoring, is_last)
        if boards is None:
            raise Problem("no_pairing")
        paired = [
            Pairing(0, number, seeds[new.first].id, None if new.second is None else seeds[new.second].id)
            for new in boards
        ]
        order = ranking() if planned and number > 1 else list(seat)
        for wish in planned:  # it goes where its better player belongs
            best = min(map(order.index, wish.players))
            below = (at for at, board in enumerate(paired) if min(map(order.index, board.players)) > best)
            paired.insert(next(below, len(paired)), wish)
        return paired

    def _change_round(self, state: State, wish: Pairing) -> None:
        boards = seating.with_singles(state.in_round(wish.round), wish)
        boards = [
            board._replace(requested=wish.requested) if board.pair == wish.pair else board for board in boards
        ]
        unpaired = [board for board in boards if board.second_id is None and board.requested is None]
        if len(unpaired) > 1:  # two who have no opponent have each other
            boards = [board for board in boards if board not in unpaired]
            boards.append(with_sides(unpaired[0], *(board.players for board in unpaired)))
        if not any(board.second_id for board in boards):
            raise Problem("too_few_players")
        seating.reseat(state, wish.round, boards)

    def admit(self, state: State, first: Side, second: Side, number: int) -> None:
        """A latecomer may take on the holder of a round's bye, who then has that game instead."""
        own = [p for p in state.in_round(number) if not set(p.players).isdisjoint(first + second)]
        is_playing = not any(state.players[player].withdrawn for player in first + second)
        if len(first) == 1 and is_playing and own and all(pairing.second_id is None for pairing in own):
            self._change_round(state, Pairing(0, number, first[0], second[0]))

    def byes(self, state: State) -> list[Bye]:
        """An absence counts as a bye without points, which the tie-breaks need."""
        present = {(pairing.round, player) for pairing in state.pairings for player in pairing.players}
        return super().byes(state) + [
            Bye(player, number, 0, True)
            for number in range(1, rounds_begun(state) + 1)
            for player in state.players
            if (number, player) not in present
        ]

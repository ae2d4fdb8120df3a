"""Rearranging one round as an arbiter asks, with as few others moved as can be."""

from collections.abc import Collection
from itertools import zip_longest

from bot.club.model import Pairing, with_players, with_sides
from bot.club.state import State
from bot.problems import Problem


def require_unplayed(state: State, number: int, players: Collection[int]) -> None:
    for board in state.boards(number):
        if any(player in players for player in board.players) and (game := state.game_at(board)):
            raise Problem("already_played", number=game.number, game=state.describe(game))


def with_singles(boards: list[Pairing], wish: Pairing) -> list[Pairing]:
    """The round with two players on one board. Those whom they leave meet each other, or one has a bye."""
    own = [board for board in boards if not set(board.players).isdisjoint(wish.players)]
    left = [(player,) for board in own for player in board.players if player not in wish.players]
    new = [wish.sides, *([(left[0], left[1] if left[1:] else ())] if left else [])]
    # A board keeps its place in the round, which in a knockout is its place in the bracket.
    places = [*own, wish, wish]
    filled = [
        with_sides(place, *sides)._replace(requested=None) for place, sides in zip(places, new, strict=False)
    ]
    replaced = dict(zip(own, filled, strict=False))
    return [replaced.get(board, board) for board in boards if board in replaced or board not in own] + filled[
        len(own) :
    ]


def with_doubles(courts: list[Pairing], wish: Pairing) -> list[Pairing]:
    """The round with two partners together, and their opponents too if those are named.

    Each takes a seat in exchange for their own, or for their rest.
    """
    courts, wanted = list(courts), wish.players
    home = max(range(len(courts)), key=lambda at: len(set(courts[at].players).intersection(wanted)))
    if len(set(wanted[:2]).intersection(courts[home].sides[1])) > len(
        set(wanted[:2]).intersection(courts[home].sides[0])
    ):
        courts[home] = with_sides(courts[home], *courts[home].sides[::-1])
    for side, team in enumerate(wish.sides):
        for player in team:
            seated = courts[home].sides[side]
            if player not in seated:
                holder = next(other for other in seated if other not in team)
                courts = [with_players(court, {holder: player, player: holder}) for court in courts]
    return courts


def reseat(state: State, number: int, boards: list[Pairing]) -> None:
    """Make these the round. A board with other players or colours is new, so its old buttons lapse."""
    before = {pairing.slot: pairing for pairing in state.in_round(number)}
    after = {board.slot for board in boards}
    require_unplayed(
        state, number, {p for slot, old in before.items() if slot not in after for p in old.players}
    )
    state.pairings = [pairing for pairing in state.pairings if pairing.round != number]
    is_renumbered = False  # boards are numbered in the order of their ids
    for board, old in zip_longest(boards, list(before.values())[: len(boards)]):
        is_renumbered |= old is None or board.sides != old.sides
        state.pairings.append(
            state.numbered(board) if is_renumbered else board._replace(id=before[board.slot].id)
        )
    state.pairings.sort(key=lambda pairing: pairing.round)

"""Finding a knockout's draw again from its games and their rounds."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.club.model import RecordedGame

# Neighbouring matches of the first round, each with its one or two players.
_Part: TypeAlias = list[tuple[int, ...]]


def draw_behind(players: Sequence[int], games: Sequence[RecordedGame]) -> _Part | None:
    """A first round from which these games follow, or None if there is none.

    Each game between two who are unbeaten joins their parts of the bracket.
    """
    parts: dict[int, _Part] = {}  # by the player who has come out of each, or may yet
    beaten: set[int] = set()
    for game in sorted((game for game in games if game.round), key=lambda game: game.round or 0):
        first, second = game.first_id, game.second_id
        if game.result.share == 0.5 or not beaten.isdisjoint(game.players):
            continue
        one, other = (parts.pop(player, [(player,)]) for player in (first, second))
        if game.round != 1 and not len(one) == len(other) == 2 ** ((game.round or 0) - 2):
            return None
        winner, loser = (first, second) if game.result.share else (second, first)
        parts[winner] = [(first, second)] if game.round == 1 else one + other
        beaten.add(loser)
    placed = sorted(parts.values(), key=len, reverse=True)
    rest = [player for player in players if player not in parts and player not in beaten]
    room = 2 ** (len(players) - 1).bit_length() // 2 - sum(map(len, placed))
    if not (placed and room <= len(rest) <= 2 * room):
        return None
    byes = 2 * room - len(rest)
    unplayed = [*((one,) for one in rest[:byes]), *zip(rest[byes::2], rest[byes + 1 :: 2], strict=True)]
    return [match for part in placed for match in part] + unplayed

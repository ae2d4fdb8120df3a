"""Results over several tournaments: a table of points, and two people's games with each other."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.club.ladder import Played, between_members, membership
from bot.club.model import Player
from bot.club.position import Position
from bot.club.standings import work_out
from rating import Result

PLACE_POINTS = 10, 8, 6, 5, 4, 3, 2, 1


class SeasonLine(NamedTuple):
    """`points` has an entry for each tournament played, by its index."""

    place: int
    name: str
    points: dict[int, float]


def goes_by_places(events: Sequence[Position]) -> bool:
    """A knockout's points mean nothing: a bye costs a win, and a runner-up can have as many as the winner."""
    return any(position.knockouts and position.is_over for position in events)


def season_table(
    everybody: Sequence[Player], events: Sequence[Position], by_places: bool
) -> list[SeasonLine]:
    """The points scored in each tournament, or those for the place in it. Both of a fixed pair get them."""
    members, sides = membership(everybody)
    earned: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for index, position in enumerate(events):
        table = work_out(position)
        stages = (*table.groups.values(), *(lines for _, lines in table.knockouts))
        scored: dict[int, float] = defaultdict(float)
        entered = position.all_games.players  # a forfeit too is taking part
        for line in (line for lines in stages for line in lines if line.player in entered or line.points):
            scored[line.player] += line.points
        if by_places:
            places, worth = table.places(), dict(enumerate(PLACE_POINTS, 1))
            scored = {player: worth.get(places.get(player, 0), 0) for player in scored}
        for player, points in scored.items():
            for member in sides[position.players[player].id]:
                earned[member][index] += points
    totals = {member: sum(points.values()) for member, points in earned.items()}
    first_with: dict[float, int] = {}
    return [
        SeasonLine(first_with.setdefault(totals[member], at), members[member].name, dict(earned[member]))
        for at, member in enumerate(sorted(totals, key=lambda member: (-totals[member], member)), 1)
    ]


class Meeting(NamedTuple):
    """A game as one person saw it."""

    own: list[str]
    others: list[str]
    result: Result
    event_id: int
    at: float


def meetings(
    everybody: Sequence[Player], games: Sequence[Played], one: int, other: int
) -> tuple[list[Meeting], list[Meeting]]:
    """The games of one member against another, and those beside that one, oldest first."""
    members, sides = membership(everybody)
    against: list[Meeting] = []
    beside: list[Meeting] = []
    for first, second, game in between_members(sides, games):
        if {one, other} <= {*first, *second}:
            own, others, result = (
                (first, second, game.result) if one in first else (second, first, game.result.reversed())
            )
            names = [[members[member].name for member in side] for side in (own, others)]
            (beside if other in own else against).append(
                Meeting(names[0], names[1], result, game.event_id, game.at)
            )
    return against, beside

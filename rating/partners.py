"""Doubles with changing partners: the Americano's schedule and the Mexicano's rounds."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import combinations, cycle, islice, product
from math import gcd
from random import Random
from typing import TypeAlias, TypeVar

from rating.pairings import berger_rounds

T = TypeVar("T")
Team: TypeAlias = tuple[int, int]
Court: TypeAlias = tuple[Team, Team]

_EFFORT = 40_000  # small schedules are tried in several orders, until about so many teams have been weighed
_MOST_TRIES = 60
# First rounds of cyclic whist tournaments, by the number of players. Turned through all their positions,
# they give everybody each other player once as a partner and twice as an opponent.
_WHIST: dict[int, list[Court]] = {
    8: [((0, 7), (1, 3)), ((2, 6), (4, 5))],
    12: [((0, 11), (1, 3)), ((2, 9), (6, 7)), ((4, 10), (5, 8))],
    13: [((1, 4), (2, 7)), ((3, 12), (6, 8)), ((5, 11), (9, 10))],
    16: [((0, 15), (1, 2)), ((3, 6), (9, 11)), ((4, 13), (8, 12)), ((5, 10), (7, 14))],
    17: [((1, 2), (3, 8)), ((4, 15), (10, 12)), ((5, 9), (6, 13)), ((7, 16), (11, 14))],
    20: [((0, 19), (1, 2)), ((3, 5), (9, 15)), ((4, 14), (12, 17)), ((6, 18), (10, 13)), ((7, 11), (8, 16))],
}


def courts_in_use(players: int, courts: int | None) -> int:
    return min(players // 4, courts or players)


def americano_length(players: int, courts: int | None) -> int:
    """The rounds that give everybody equally many games, and come nearest to one with each partner.

    >>> americano_length(8, None), americano_length(8, 1), americano_length(5, None)
    (7, 14, 5)
    """
    seats = 4 * courts_in_use(players, courts)
    step = players // gcd(players, seats)
    return step * max(1, int(players * (players - 1) / (seats * step) + 0.5))


class _Record:
    """How often players have played, and with and against whom."""

    def __init__(self, played: Iterable[Court]) -> None:
        self.games: Counter[int] = Counter()
        self.together: Counter[Team] = Counter()
        self.against: Counter[Team] = Counter()
        self.add(played)

    def add(self, courts: Iterable[Court]) -> None:
        for one, other in courts:
            self.games.update((*one, *other))
            self.together.update((one, other, one[::-1], other[::-1]))
            self.against.update((*product(one, other), *product(other, one)))

    def rivalry(self, one: Team, other: Team) -> int:
        return sum(self.against[two] for two in product(one, other))

    @property
    def repetition(self) -> tuple[int, ...]:
        return tuple(sum(times**2 for times in counts.values()) for counts in (self.together, self.against))


def americano_rounds(
    present: Sequence[Collection[int]], courts: int | None, played: Sequence[Court] = ()
) -> list[list[Court]]:
    """A round for each set of players who are `present`, to follow the games already `played`.

    Those with the fewest games play first. Partners repeat as little as was found possible, and then
    opponents.
    """
    players, random = sorted(set().union(*present)), Random(0)
    size, in_use = len(players), courts_in_use(len(players), courts)
    is_regular = not played and all(len(available) == size for available in present)
    if is_regular and size in _WHIST and size // 4 % in_use == 0:
        games = cycle(_whist(players))
        return [list(islice(games, in_use)) for _ in present]
    tries: list[tuple[tuple[int, ...], list[list[Court]]]] = []
    for _ in range(max(1, min(_MOST_TRIES, _EFFORT // max(1, len(present) * size**2)))):
        # In the order of a round robin, each run of teams takes in every player once.
        teams = [(players[a], players[b]) for boards in berger_rounds(size) for a, b in boards]
        record, rounds = _Record(played), []
        for available in present:
            chosen = _next_teams(teams, available, 4 * courts_in_use(len(available), courts), record)
            random.shuffle(chosen)
            rounds.append(_improved(list(zip(chosen[::2], chosen[1::2], strict=True)), record.rivalry))
            record.add(rounds[-1])
            teams = teams if not tries else _stirred(teams, size, random)
        tries.append((record.repetition, rounds))
    return min(tries, key=lambda found: found[0])[1]


def _whist(players: Sequence[int]) -> Iterator[Court]:
    """In an even field, the last player stays in one place."""
    moving = len(players) - 1 + len(players) % 2
    for turn, (one, other) in product(range(moving), _WHIST[len(players)]):
        a, b, c, d = (players[(seat + turn) % moving if seat < moving else seat] for seat in (*one, *other))
        yield (a, b), (c, d)


def _stirred(teams: list[Team], size: int, random: Random) -> list[Team]:
    """The same runs of teams, each in another order."""
    runs = (teams[at : at + size // 2] for at in range(0, len(teams), size // 2))
    return [team for run in runs for team in random.sample(run, len(run))]


def _next_teams(teams: Sequence[Team], available: Collection[int], seats: int, record: _Record) -> list[Team]:
    if not seats:
        return []
    most = sorted(record.games[player] for player in available)[seats - 1]
    due = {player for player in available if record.games[player] < most}
    spare = {player for player in available if record.games[player] == most}
    spare_seats, chosen = seats - len(due), []
    waiting = due | spare
    for team in sorted(teams, key=record.together.__getitem__):
        if waiting.issuperset(team) and (needed := len(spare.intersection(team))) <= spare_seats:
            chosen.append(team)
            waiting.difference_update(team)
            spare_seats -= needed
            if 2 * len(chosen) == seats:
                break
    return _improved(chosen, lambda one, other: record.together[one, other])


def _improved(pairs: list[tuple[T, T]], cost: Callable[[T, T], int]) -> list[tuple[T, T]]:
    """Exchange members between two pairs for as long as that lowers their cost."""
    is_better = True
    while is_better:
        is_better = False
        for at, to in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[at], pairs[to]
            ways = ((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))
            best = min(ways, key=lambda way: cost(*way[0]) + cost(*way[1]))
            if best is not ways[0]:
                (pairs[at], pairs[to]), is_better = best, True
    return pairs


def mexicano_round(ranking: Sequence[int], rests: Counter[int], courts: int | None) -> list[Court]:
    """Each four in the ranking share a court, the first and fourth against the other two.

    Those who have rested least sit out, from the bottom of the ranking up.

    >>> mexicano_round([4, 0, 1, 2, 3], Counter({3: 1}), None)
    [((4, 3), (0, 1))]
    """
    playing = set(
        sorted(ranking, key=lambda player: -rests[player])[: 4 * courts_in_use(len(ranking), courts)]
    )
    order = [player for player in ranking if player in playing]
    return [((order[at], order[at + 3]), (order[at + 1], order[at + 2])) for at in range(0, len(order), 4)]

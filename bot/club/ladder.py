"""The running Elo of a chat over all its tournaments."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from statistics import fmean
from typing import NamedTuple

from bot.club.model import Player, Side
from bot.language.names import fold
from rating import Outcome, Result
from rating.elo import expected_score

START, K = 1500, 20


class Played(NamedTuple):
    """A game of any of a chat's tournaments, between players named by their ids."""

    first: Side
    second: Side
    result: Result
    event_id: int = 0
    at: float = 0


@dataclass
class Member:
    """One person across tournaments. Scores of 1, ½ and 0 are counted in all, by opponent and by partner."""

    name: str
    user_id: int | None = None
    username: str | None = None
    events: int = 0
    history: list[float] = field(default_factory=lambda: [START])
    record: Counter[float] = field(default_factory=Counter)
    beside: dict[int, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))
    against: dict[int, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))


def _identities(players: Sequence[Player]) -> list[int | str]:
    """An account for each player, or else a name. A guest is the one account that has had that name."""
    accounts = defaultdict(set)
    for player in players:
        if player.user_id:
            accounts[fold(player.name)].add(player.user_id)

    def named(name: str) -> int | str:
        owners = accounts[fold(name)]
        return next(iter(owners)) if len(owners) == 1 else fold(name)

    heirs: dict[int | str, int | str] = {}

    def latest(identity: int | str) -> int | str:
        while identity in heirs:
            identity = heirs[identity]
        return identity

    own = [player.user_id or named(player.name) for player in players]
    for player, identity in zip(players, own, strict=True):
        for name in player.merged:
            if (double := latest(named(name))) != (heir := latest(identity)):
                heirs[double] = heir
    return [latest(identity) for identity in own]


def membership(players: Sequence[Player]) -> tuple[list[Member], dict[int, Side]]:
    """Everybody who has played here, and who each player of a tournament is: two people, if a fixed pair.

    `players` are those of every tournament, oldest first.
    """
    people = [
        (player.id, person)
        for player in players
        for person in (map(Player, player.members) if player.members else [player])
    ]
    index: dict[int | str, int] = {}
    members: list[Member] = []
    sides: dict[int, Side] = defaultdict(tuple)
    for (player_id, person), identity in zip(people, _identities([one for _, one in people]), strict=True):
        if (number := index.setdefault(identity, len(members))) == len(members):
            members.append(Member(person.name))
        sides[player_id] += (number,)
        member = members[number]
        member.name, member.events = person.name, member.events + 1
        member.user_id, member.username = person.user_id or member.user_id, person.username or member.username
    return members, sides


def between_members(sides: dict[int, Side], games: Sequence[Played]) -> Iterator[tuple[Side, Side, Played]]:
    """The games that were really played, with the members on each side."""
    people = cache(lambda side: tuple(member for player in side for member in sides[player]))
    for game in games:
        first, second = people(game.first), people(game.second)
        if game.result.outcome is not Outcome.FORFEIT and set(first).isdisjoint(second):
            yield first, second, game


def build_ladder(players: Sequence[Player], games: Sequence[Played]) -> list[Member]:
    """In doubles a side plays at the mean of its ratings, and each partner gets the whole change."""
    members, sides = membership(players)
    for first, second, game in between_members(sides, games):
        means = (sum(members[one].history[-1] for one in side) / len(side) for side in (first, second))
        share = game.result.share
        change = K * (share - expected_score(*means))
        for side, others, score, gain in (
            (first, second, share, change),
            (second, first, 1 - share, -change),
        ):
            for number in side:
                member = members[number]
                member.history.append(member.history[-1] + gain)
                member.record[score] += 1
                for other in others:
                    member.against[other][score] += 1
                for partner in side:
                    if partner != number:
                        member.beside[partner][score] += 1
    return members


def ratings_of(
    players: Sequence[Player], everybody: Sequence[Player], games: Sequence[Played]
) -> dict[int, float]:
    """The running Elo of those `players` who have one, by id. A fixed pair has the mean of its members'."""
    own = {player.id for player in players}
    everybody = [*(player for player in everybody if player.id not in own), *players]
    members, sides = build_ladder(everybody, games), membership(everybody)[1]
    return {
        player: fmean(members[number].history[-1] for number in sides[player])
        for player in own
        if any(members[number].record for number in sides[player])
    }

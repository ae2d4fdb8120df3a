"""A newer copy of a tournament's spreadsheet: how it differs, and bringing the tournament into line."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.club import changes, results
from bot.club.claims import Claim, Upheaval
from bot.club.formats import format_of
from bot.club.importing import as_games
from bot.club.model import Actor, Pair, Pairing, Player, RecordedGame, Side, pair_of, with_sides
from bot.club.names import Names
from bot.club.rights import require_manager, require_open
from bot.club.roster import enter
from bot.club.state import State
from bot.language.names import fold
from bot.problems import Phrase, Problem, phrase
from bot.reading.reading import Reason
from bot.subject import Subject, read_subject
from rating import Bye, Outcome, Result
from rating.tournament import DRAW, LOSS, WIN


class Entry(NamedTuple):
    """A game of the copy. A new player stands for now as minus their number among the new ones."""

    first: Side
    second: Side
    result: Result
    round: int | None

    def result_for(self, player_id: int) -> Result:
        return self.result if player_id in self.first else self.result.reversed()


@dataclass
class Differences:
    """`missing` are the games that the copy lacks, and `same` counts those that it confirms."""

    new_players: list[Player] = field(default_factory=list)
    added: list[Entry] = field(default_factory=list)
    changed: list[tuple[RecordedGame, Entry]] = field(default_factory=list)
    missing: list[RecordedGame] = field(default_factory=list)
    byes: list[Bye] = field(default_factory=list)
    same: int = 0
    known_players: int = 0
    unread: list[Phrase] = field(default_factory=list)

    @property
    def brings_news(self) -> bool:
        return bool(self.new_players or self.added or self.changed)

    def __bool__(self) -> bool:
        return self.brings_news or bool(self.missing)

    @property
    def is_a_copy(self) -> bool:
        """Whether it is mostly the same players and, if there are any yet, mostly the same games."""
        has_the_players = self.known_players > max(1, len(self.new_players))
        return has_the_players and self.same >= len(self.changed) + len(self.missing)


def compare(subject: Subject, players: Sequence[Player], games: Sequence[RecordedGame]) -> Differences:
    reading = read_subject(subject)
    if reading.played is not None:
        raise Problem("copy_without_games")
    table = as_games(subject).tournament
    found = Differences()
    ids = _identified(
        table.players, players, lambda at: Player(table.players[at], elo=table.elos.get(at)), found
    )
    entries = [Entry((ids[a],), (ids[b],), result, number) for a, b, result, number in table.games]
    found.byes = [bye._replace(player=ids[bye.player]) for bye in table.byes if bye.points]
    unread = [item.text for item in reading.left_out if item.reason in (Reason.UNREAD, Reason.OUTSIDE)]
    found.unread = [phrase("copy.unread", count=len(unread), line=unread[0])] if unread else []

    by_pair: dict[Pair, tuple[list[RecordedGame], list[Entry]]] = defaultdict(lambda: ([], []))
    for game in games:
        by_pair[game.pair][0].append(game)
    for entry in entries:
        by_pair[pair_of(entry.first, entry.second)][1].append(entry)
    tells_forfeits = any(entry.result.outcome is Outcome.FORFEIT for entry in entries)
    for old, new in by_pair.values():
        if not reading.tournament.games and _add_up_alike(old, new):
            found.same += len(old)
            continue
        lacking = _match_up(old, new, found)
        found.missing += (g for g in lacking if tells_forfeits or g.result.outcome is not Outcome.FORFEIT)
    order = {id(entry): at for at, entry in enumerate(entries)}
    found.added.sort(key=lambda entry: (entry.round or 0, order[id(entry)]))
    found.changed.sort(key=lambda change: change[0].number)
    found.missing.sort()
    return found


def _identified(
    names: Sequence[str], players: Sequence[Player], newcomer: Callable[[int], Player], found: Differences
) -> list[int]:
    """By the whole name, a pair's in either order, or else by a form of it that fits only one."""

    def key(name: str) -> frozenset[str]:
        return frozenset(map(fold, re.split("[+/&]", name)))

    exact, roster = {key(player.name): player.id for player in players}, Names(players)
    taken, ids = {exact.get(key(name)) for name in names}, []
    for at, name in enumerate(names):
        if (own := exact.pop(key(name), None)) is None:
            like = roster.plain(name).player
            own = players[like].id if like is not None and players[like].id not in taken else None
            taken.add(own)
        if own is None:
            found.new_players.append(newcomer(at))
        found.known_players += own is not None
        ids.append(own or -len(found.new_players))
    return ids


def _add_up_alike(old: Sequence[RecordedGame], new: Sequence[Entry]) -> bool:
    """A table of wins does not say which games made it up."""
    if not (old and new):
        return False
    player = old[0].first_id

    def total(games: Sequence[RecordedGame | Entry], count_sets: bool) -> list[float]:
        return [sum(game.result_for(player).wins(count_sets)[side] for game in games) for side in (0, 1)]

    return total(new, False) in (total(old, False), total(old, True))


def _agrees(game: RecordedGame, entry: Entry) -> bool:
    """A bare win takes nothing away from a score."""
    old, new = game.result, entry.result_for(game.first_id)
    if Outcome.FORFEIT in (old.outcome, new.outcome):
        return old == new
    return old[:2] == new[:2] or (new in (WIN, DRAW, LOSS) and new.share == old.share)


def _match_up(old: list[RecordedGame], new: list[Entry], found: Differences) -> list[RecordedGame]:
    """Pair off the games of two sides, the surest likeness first. Returns the old ones left over."""

    def same_round(game: RecordedGame, entry: Entry) -> bool:
        return game.round is not None and game.round == entry.round

    likenesses: list[Callable[[RecordedGame, Entry], bool]] = [
        lambda game, entry: same_round(game, entry) and _agrees(game, entry),
        same_round,
        lambda game, entry: game.result == entry.result_for(game.first_id).as_game(),
        _agrees,
        lambda game, entry: game.round is None or entry.round is None or len(old) == len(new),
    ]
    for is_like in likenesses:
        left = []
        for game in old:
            if (at := next((at for at, entry in enumerate(new) if is_like(game, entry)), None)) is None:
                left.append(game)
            elif _agrees(game, entry := new.pop(at)):
                found.same += 1
            else:
                found.changed.append((game, entry))
        old = left
    found.added += new
    return old


def apply(state: State, actor: Actor, found: Differences, takes_back: bool) -> None:
    """A change that would undo later games of a knockout is refused, since that needs its own consent."""
    require_open(state)
    require_manager(state, actor)
    newcomers = enter(state, actor, found.new_players).new if found.new_players else []
    heirs = {-number: player.id for number, player in enumerate(newcomers, 1)}
    if len(heirs) < len(found.new_players):
        raise Problem("stale_button")
    revised = [game._replace(void=True) for game in reversed(found.missing)] if takes_back else []
    revised += [
        game._replace(result=entry.result_for(game.first_id).as_game(), sets=None)
        for game, entry in found.changed
    ]
    for game in revised:
        [current] = state.games.numbered(range(game.number, game.number + 1))
        game = game._replace(round=current.round)
        if not current.void and isinstance(changes.change(state, actor, game), Upheaval):
            raise Problem("copy_upsets", number=game.number)
    paired_before = state.last_round
    for entry in found.added:
        first, second = (tuple(heirs.get(player, player) for player in side) for side in entry[:2])
        board = with_sides(Pairing(0, entry.round or 0, 0, 0), first, second)
        _seat(state, board, paired_before)
        claim = replace(Claim.at(board, entry.result.as_game()), round=entry.round, leg=None)
        results.record(state, actor, claim)
    for player, number, points, requested in found.byes:
        share = (0.5 if points < 1 else 1) if requested else None
        if number <= state.last_round:
            _seat(state, Pairing(0, number, heirs.get(player, player), None, share), paired_before)


def _seat(state: State, pairing: Pairing, paired_before: int) -> None:
    """A round that was paired in the spreadsheet, after the bot's last, becomes a round here too."""
    rules = format_of(state.event)
    is_next = (
        paired_before
        < pairing.round
        <= min(state.last_round + 1, state.event.stage.rounds or rules.max_rounds)
    )
    busy = {player for other in state.in_round(pairing.round) for player in other.players}
    if rules.is_paired_by_round and is_next and busy.isdisjoint(pairing.players):
        state.add_pairings([pairing])

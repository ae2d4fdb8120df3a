"""A newer copy of a tournament's spreadsheet: how it differs, and bringing the tournament into line."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.club import changes, results
from bot.club.claims import Claim, Upheaval
from bot.club.formats import format_of
from bot.club.importing import as_games
from bot.club.model import MAX_GAMES, Actor, Pair, Pairing, Player, RecordedGame, Side, pair_of, with_sides
from bot.club.names import Names
from bot.club.rights import require_manager, require_open
from bot.club.roster import enter, members_of
from bot.club.state import State
from bot.club.talk.sets import sets_in, turned_round
from bot.language.names import fold
from bot.problems import Phrase, Problem, phrase
from bot.reading.exported import Exported, find_exported
from bot.reading.log import GameLog
from bot.reading.reading import Reason
from bot.sources import open_file, sheets_of_text
from bot.subject import Subject, read_subject
from rating import Bye, Game, Outcome, Result, Scoring
from rating.tournament import DRAW, LOSS, WIN

_PARTNERS = re.compile(r" ?[+/&] ?")


class Entry(NamedTuple):
    """A game of the copy. A new player stands for now as minus their number among the new ones."""

    first: Side
    second: Side
    result: Result
    round: int | None
    sets: str | None

    def result_for(self, player_id: int) -> Result:
        return self.result if player_id in self.first else self.result.reversed()

    def sets_for(self, player_id: int) -> str | None:
        return self.sets if player_id in self.first else self.sets and turned_round(self.sets)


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
    remarks: list[Phrase] = field(default_factory=list)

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


class _Copy(NamedTuple):
    """A table's names, and its games and byes by their indices. A name may be that of two partners."""

    names: Sequence[str]
    elos: Mapping[int, int]
    games: list[tuple[Game, str | None]]  # with their sets
    byes: Sequence[Bye]
    remarks: list[Phrase]
    has_single_games: bool = True


def _read(subject: Subject) -> _Copy:
    content = subject.texts[0] if subject.file is None else open_file(subject.file)
    if exported := find_exported(sheets_of_text(content) if isinstance(content, str) else content or ()):
        return _own_copy(exported)
    reading = read_subject(subject)
    unread = [item.text for item in reading.left_out if item.reason in (Reason.UNREAD, Reason.OUTSIDE)]
    remarks = [phrase("copy.unread", count=len(unread), line=unread[0])] if unread else []
    if reading.doubles:
        log, names = GameLog(), reading.tournament.players
        for first, second, result in reading.doubles:
            one, other = (log.player(" + ".join(names[at] for at in side)) for side in (first, second))
            log.add(one, other, result)
        return _Copy(log.players, {}, [(game, None) for game in log.games], (), remarks)
    if reading.played is not None:
        raise Problem("copy_without_games")
    table = as_games(subject).tournament
    win = (table.scoring or Scoring()).win
    byes = [bye._replace(points=1 if bye.points >= win else 0.5) for bye in table.byes if bye.points]
    games = [(game, None) for game in table.games]
    return _Copy(table.players, table.elos, list(games), byes, remarks, bool(reading.tournament.games))


def _own_copy(exported: Exported) -> _Copy:
    log, games = GameLog(), []
    for number, first, second, result, share, text, _ in exported.rows:
        if result:
            games.append(
                (Game(log.player(first), log.player(second), result, number), sets_in(text, [result]))
            )
        elif share:
            log.add_bye(log.player(first), number, share, requested=share < 1)
        for name in filter(None, (first, second)):
            log.player(name)
    remarks = [phrase("copy.one_sheet", name=exported.sheet)] if exported.sheet else []
    return _Copy(log.players, {}, games, log.byes, remarks)


def compare(
    subject: Subject, players: Sequence[Player], games: Sequence[RecordedGame], doubles: bool
) -> Differences:
    """With `doubles`, partners may change, so a pair that is not entered is two players."""
    copy = _read(subject)
    if len(copy.games) > MAX_GAMES:
        raise Problem("too_many_games", limit=MAX_GAMES)
    found = Differences(remarks=copy.remarks)
    sides = _identified(copy, players, doubles, found)
    entries = [Entry(sides[a], sides[b], result, number, sets) for (a, b, result, number), sets in copy.games]
    for entry in entries:
        if not set(entry.first).isdisjoint(entry.second) or len(entry.first) != len(entry.second):
            raise Problem("copy_bad_sides", name=copy.names[sides.index(entry.first)])
    found.byes = [bye._replace(player=sides[bye.player][0]) for bye in copy.byes]

    by_pair: dict[Pair, tuple[list[RecordedGame], list[Entry]]] = defaultdict(lambda: ([], []))
    for game in games:
        by_pair[game.pair][0].append(game)
    for entry in entries:
        by_pair[pair_of(entry.first, entry.second)][1].append(entry)
    tells_forfeits = any(entry.result.outcome is Outcome.FORFEIT for entry in entries)
    for old, new in by_pair.values():
        if not copy.has_single_games and _add_up_alike(old, new):
            found.same += len(old)
            continue
        lacking = _match_up(old, new, found)
        found.missing += (g for g in lacking if tells_forfeits or g.result.outcome is not Outcome.FORFEIT)
    order = {id(entry): at for at, entry in enumerate(entries)}
    found.added.sort(key=lambda entry: (entry.round or 0, order[id(entry)]))
    found.changed.sort(key=lambda change: change[0].number)
    found.missing.sort()
    return found


def _key(name: str) -> frozenset[str]:
    """The same for a pair in either order."""
    return frozenset(map(fold, _PARTNERS.split(name)))


def _identified(copy: _Copy, players: Sequence[Player], doubles: bool, found: Differences) -> list[Side]:
    """Whom each name stands for: by the whole name, or else by a form of it that fits only one."""
    ids, roster = {_key(player.name): player.id for player in players}, Names(players)
    people = [_PARTNERS.split(name) if doubles and _key(name) not in ids else [name] for name in copy.names]
    taken = {ids.get(_key(name)) for names in people for name in names} - {None}
    for at, names in enumerate(people):
        for name in (name for name in names if _key(name) not in ids):
            like = roster.plain(name).player
            if like is not None and players[like].id not in taken:
                taken.add(ids.setdefault(_key(name), players[like].id))
            else:
                found.new_players.append(Player(name, elo=copy.elos.get(at), members=members_of(name)))
                ids[_key(name)] = -len(found.new_players)
    found.known_players = len(taken)
    return [tuple(ids[_key(name)] for name in names) for names in people]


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
    if entry.sets and entry.sets_for(game.first_id) != game.sets:
        return False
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


def apply(state: State, actor: Actor, found: Differences, takes_back: bool) -> list[int]:
    """Returns the numbers of the new games that fill no pairing, in a format that has them.

    A change that would undo later games of a knockout is refused, since that needs its own consent.
    """
    require_open(state)
    require_manager(state, actor)
    newcomers = enter(state, actor, found.new_players).new if found.new_players else []
    heirs = {-number: player.id for number, player in enumerate(newcomers, 1)}
    if len(heirs) < len(found.new_players):
        raise Problem("stale_button")
    revised = [game._replace(void=True) for game in reversed(found.missing)] if takes_back else []
    revised += [
        game._replace(result=entry.result_for(game.first_id).as_game(), sets=entry.sets_for(game.first_id))
        for game, entry in found.changed
    ]
    for game in revised:
        [current] = state.games.numbered(range(game.number, game.number + 1))
        game = game._replace(round=current.round)
        if not current.void and isinstance(changes.change(state, actor, game), Upheaval):
            raise Problem("copy_upsets", number=game.number)
    paired_before, last = state.last_round, state.games.last_number
    for entry in found.added:
        first, second = (tuple(heirs.get(player, player) for player in side) for side in entry[:2])
        board = with_sides(Pairing(0, entry.round or 0, 0, 0), first, second)
        _seat(state, board, paired_before)
        claim = replace(Claim.at(board, entry.result.as_game()), round=entry.round, leg=None, sets=entry.sets)
        results.record(state, actor, claim)
    for player, number, points, requested in found.byes:
        share = points if requested else None
        if number <= state.last_round:
            _seat(state, Pairing(0, number, heirs.get(player, player), None, share), paired_before)
    new = state.games.numbered(range(last + 1, state.games.last_number + 1))
    return [game.number for game in new if game.round is None and format_of(state.event).has_rounds]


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

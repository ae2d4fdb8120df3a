"""Going on from a table that was pasted or sent as a file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from bot.club.formats import FORMATS, format_of
from bot.club.formats.knockout import Knockout
from bot.club.formats.swiss import MAX_ROUNDS
from bot.club.lifecycle import MAX_WIN_POINTS, set_format
from bot.club.model import (
    MAX_GAMES,
    MAX_PLAYERS,
    Actor,
    FormatName,
    Pairing,
    Player,
    RecordedGame,
    with_players,
    with_sides,
)
from bot.club.restoring import draw_behind
from bot.club.results import REPEAT_SECONDS
from bot.club.roster import distinct_name, members_of
from bot.club.state import State
from bot.club.talk.sets import sets_in
from bot.problems import Phrase, Problem, ask, phrase
from bot.reading import Reading
from bot.reading.exported import Row, find_exported
from bot.reading.reading import Reason
from bot.sources import open_file, sheets_of_text
from bot.subject import Subject, read_subject
from rating import Bye, Game, Outcome, Result, Scoring, Tournament, WinTable

_FORMAT_OF_LAYOUT = {
    "round_robin": FormatName.ROUND_ROBIN,
    "double_round_robin": FormatName.DOUBLE_ROUND_ROBIN,
    "swiss": FormatName.SWISS,
}


class Imported(NamedTuple):
    """A table in a form that a tournament can go on from, and what of it could not be taken over."""

    tournament: Tournament
    format: FormatName
    left_out: list[Phrase]
    doubles: Sequence[RecordedGame] = ()  # all the games, where partners change; players are counted from 1
    sets: Sequence[str | None] = ()  # of each game, if known


def as_games(subject: Subject) -> Imported:
    reading = read_subject(subject)
    tournament = reading.tournament
    if len(tournament.players) > MAX_PLAYERS:
        raise Problem("too_many_players", limit=MAX_PLAYERS)
    rows = _own_rows(subject)
    if reading.doubles:
        lost = Counter(item.reason for item in reading.left_out)
        notes = [phrase(f"note.{reason}", count=count) for reason, count in lost.items()]
        return Imported(tournament, FormatName.FREE, notes, _doubles(reading, rows))
    if (shared := _two_points_a_pair(tournament)) and ask(
        dict(subject.answers), Problem("two_points_a_pair"), "one_game_each", "two_games_each"
    ) == 0:
        tournament = replace(tournament, games=shared, scoring=Scoring(2, 1))
    games = _single_games(tournament)
    if len(games) > MAX_GAMES:
        raise Problem("too_many_games", limit=MAX_GAMES)
    name = _format(reading)
    has_byes = FORMATS[name].is_paired_by_round
    if has_byes and not tournament.has_colours:
        games = _with_even_colours(games)
    kept = {Reason.FORFEIT} if tournament.games else set()
    kept |= {Reason.BYE} if has_byes else set()
    lost = Counter(item.reason for item in reading.left_out if item.reason not in kept)
    notes = [phrase(f"note.{reason}", count=count) for reason, count in lost.items()]
    sets = [sets_in(row.text, [row.result]) for row in rows if row.result]
    return Imported(
        replace(tournament, games=games),
        name,
        notes,
        (),
        sets if not has_byes or tournament.has_colours else (),
    )


def _own_rows(subject: Subject) -> list[Row]:
    """The games of one of the bot's own exports, which hold more than a reading does."""
    content = (
        open_file(subject.file) if subject.file is not None else subject.texts[0] if subject.texts else ""
    )
    exported = find_exported(sheets_of_text(content) if isinstance(content, str) else content or ())
    return [row for row in exported.rows if row.result] if exported and not subject.corrections else []


def _doubles(reading: Reading, rows: list[Row]) -> list[RecordedGame]:
    if len(reading.doubles) > MAX_GAMES:
        raise Problem("too_many_games", limit=MAX_GAMES)
    played = [row for row in rows if row.result and row.result.outcome is not Outcome.FORFEIT]
    games = []
    for (first, second, result), row in zip_longest(reading.doubles, played):
        if len(first) != len(second):
            raise Problem("not_games")
        sets = sets_in(row.text, [result]) if row else None
        game = RecordedGame(0, 0, 0, result.as_game(), row and row.round, False, 0, None, None, 0, sets)
        games.append(with_sides(game, *(tuple(player + 1 for player in side) for side in (first, second))))
    return games


def _counts(table: WinTable) -> list[Game]:
    """The counts of each pair as one result that is taken as it stands."""
    pairs = sorted({(min(i, j), max(i, j)) for i, row in enumerate(table.beaten) for j in row})
    return [Game(i, j, Result(float(table[i, j]), float(table[j, i]))) for i, j in pairs]


def _two_points_a_pair(tournament: Tournament) -> list[Game]:
    """The games of a table whose counts of wins could just as well be points of 2, 1 and 0."""
    games = [] if tournament.games or tournament.wins.scale > 1 else _counts(tournament.wins)
    return games if len(games) > 2 and all(sum(game.result[:2]) == 2 for game in games) else []


def _format(reading: Reading) -> FormatName:
    tournament = reading.tournament
    has_byes = tournament.rounds and any(bye.points for bye in tournament.byes)
    name = FormatName.SWISS if has_byes else _FORMAT_OF_LAYOUT.get(reading.layout, FormatName.FREE)
    fits = len(tournament.players) <= FORMATS[name].max_players and len(tournament.rounds) < MAX_ROUNDS
    return name if fits else FormatName.FREE


def _single_games(tournament: Tournament) -> Sequence[Game]:
    if tournament.games:
        scoring = tournament.scoring or Scoring()
        return [game._replace(result=_as_club_result(game.result, scoring)) for game in tournament.games]
    if (games := tournament.single_games(MAX_GAMES)) is not None:
        return games
    if tournament.wins.scale > 2:
        raise Problem("not_games")
    return _counts(tournament.wins)


def _as_club_result(result: Result, scoring: Scoring) -> Result:
    """A club keeps who won apart from what that is worth, so 2-0 under 2-1-0 is one win."""
    one_game = (scoring.win, 0), (scoring.draw, scoring.draw), (0, scoring.win)
    if result.outcome is Outcome.POINTS and result[:2] in one_game:
        return Result(result.share, 1 - result.share)
    return result.as_game() if result.outcome is Outcome.SHOOT_OUT else result


def _with_even_colours(games: Sequence[Game]) -> list[Game]:
    """Without this, whoever is listed higher would seem to have had White in every round."""
    whites: Counter[int] = Counter()
    coloured = []
    for game in sorted(games, key=lambda game: game.round or 0):
        if whites[game.first] > whites[game.second]:
            game = Game(game.second, game.first, game.result.reversed(), game.round)
        whites.update({game.first: 1, game.second: -1})
        coloured.append(game)
    return coloured


def fill(state: State, actor: Actor, imported: Imported) -> None:
    """Give a new tournament the players, games and byes of a table."""
    tournament, name, _, doubles, sets = imported
    taken: set[str] = set()
    ids = [
        state.add_player(
            Player(distinct_name(player, taken), elo=tournament.elos.get(index), members=members_of(player))
        ).id
        for index, player in enumerate(tournament.players)
    ]
    # Dated before the time in which a like result would be taken for a second report.
    at = actor.at - 2 * REPEAT_SECONDS
    for number, (first, second, result, played_in) in enumerate(tournament.games, 1):
        source = actor.id, None, None, at, sets[number - 1] if len(sets) == len(tournament.games) else None
        state.games.put(RecordedGame(number, ids[first], ids[second], result, played_in, False, *source))
    for number, game in enumerate(doubles, 1):
        own = game._replace(number=number, reporter_id=actor.id, created_at=at)
        state.games.put(with_players(own, dict(enumerate(ids, 1))))
    scoring = tournament.scoring or Scoring()
    if 0 <= scoring.draw < scoring.win <= MAX_WIN_POINTS and not (2 * scoring.draw) % 1:
        state.event.win_points, state.event.draw_points = scoring.win, scoring.draw
    state.note(actor, "imported", str(state.games.last_number))
    set_format(state, name)
    if FORMATS[name].is_paired_by_round:
        seated = {(pairing.round, player) for pairing in state.pairings for player in pairing.pair}
        state.add_pairings(
            Pairing(0, bye.round, ids[bye.player], None, _requested_share(bye, scoring))
            for bye in tournament.byes
            if bye.points and bye.round <= state.last_round and (bye.round, ids[bye.player]) not in seated
        )


def fit(state: State, games: Sequence[RecordedGame]) -> int:
    """After a format was named, give a knockout the draw that these imported games came from.

    Returns how many of them belong to none of its rounds.
    """
    rules = format_of(state.event)
    if isinstance(rules, Knockout) and (draw := draw_behind(list(state.players), games)):
        rules.restore(state, draw)
    return sum(game.round is None for game in state.games.counted()) if rules.has_rounds else 0


def _requested_share(bye: Bye, scoring: Scoring) -> float | None:
    if bye.points < scoring.win:
        return 0.5
    return 1 if bye.requested else None

"""Which columns of a table with a game in each row hold the result, and how to read them."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeAlias

from bot.language.lexicon import lexicon
from bot.language.names import fold
from bot.reading.games.columns import Cells, Players, Table
from bot.reading.games.headings import Heading, Holds, Side
from bot.reading.games.result_cells import first_players_share, read_result_cell, unescaped, why_unplayed
from bot.reading.numbers import parse_number, parse_score
from bot.reading.scores import as_forfeit, read_scores
from bot.reading.spellings import is_slip
from rating import Outcome, Result

# The games in a row: none if the match was not played, and None if its result cannot be read.
Games: TypeAlias = tuple[Result, ...] | None
ResultReader: TypeAlias = Callable[[Cells], Games]

# What a column headed "winner" says, though a log may put one of two level sides there.
_NAMED_FIRST = Result(1, 0)
_WINNER_HEAD = lexicon.winner | lexicon.board | lexicon.player
_MOST_GOALS = 800  # larger numbers are ratings or years


def find_result(table: Table, players: Players) -> ResultReader | None:
    """The first way to read the result that fits most rows, the surest ways first."""
    rows = [row for row in table.body if row[players.first[0]] and row[players.second[0]]]

    def fits(reader: ResultReader) -> bool:
        read = [reader(row) for row in rows]
        return sum(map(bool, read)) > 2 * read.count(None)

    reader = next(filter(fits, _readers(table, players)), None)
    named = [at for at in table.headed(Holds.UNKNOWN, Holds.PLAYER) if table.headings[at].side is Side.WINNER]
    # "Match winner" before "toss winner".
    named = sorted(named, key=lambda at: sum(word not in _WINNER_HEAD for word in table.headings[at].words))
    winners = (_by_winner(at, table, players) for at in named if at not in players.columns)
    if players.winner_first:
        reader = _as_won(lambda _: (_NAMED_FIRST,), reader)
    elif winner := next(filter(fits, winners), None):
        reader = _as_won(winner, reader)
    elif reader is None:
        return None
    if flags := [at for at in table.headed(Holds.DRAWS) if table.headings[at].side is None]:
        reader = _unless_drawn(reader, flags[0]) if not by_side(table, players, Holds.WINS) else reader
    return _with_shoot_outs(reader, table, players)


def by_side(table: Table, players: Players, *kinds: Holds) -> tuple[int, int] | None:
    """Two columns of numbers with such headings, the first player's before the second's."""
    columns = [at for at in table.headed(*kinds) if table.is_numeric(at)]
    own_side, other_side = (table.headings[side[0]].side for side in (players.first, players.second))
    if own_side is None or own_side is other_side:
        own_side, other_side = Side.FIRST, Side.SECOND
    for sides in ((own_side, other_side), (Side.FIRST, Side.SECOND)):
        own, other = ([at for at in columns if table.headings[at].side is side] for side in sides)
        if own and other:
            return own[0], other[0]
    if len(columns) != 2 or any(table.headings[at].side in (Side.WINNER, Side.LOSER) for at in columns):
        return None
    return (columns[0], columns[1]) if players.first < players.second else (columns[1], columns[0])


def _readers(table: Table, players: Players) -> Iterator[ResultReader]:
    headings, first, second = table.headings, players.first[-1], players.second[-1]
    scores = [at for at in table.score_columns if at not in players.columns]
    whole = [at for at in scores if headings[at].holds not in (Holds.PART, Holds.SHOOT_OUT)]
    results = [at for at in table.headed(Holds.RESULT, Holds.GOALS) if at not in players.columns]
    free = [at for at in table.headed(Holds.UNKNOWN, Holds.PLAYER) if at not in players.columns]

    if sum(_flank((first, second), at) for at in whole) > 1 and not _are_numbered_alike(table, whole):
        return  # each side has a score of its own, as in hurling
    # A score follows the order of the columns, except that White's or Player 1's comes first.
    turned = first > second and not (headings[first].is_colour or "1" in headings[first].words)
    yield from (
        _record_in(at, order) for at in range(len(headings)) if (order := _order_of_record(headings[at]))
    )
    goals, wins = by_side(table, players, Holds.GOALS, Holds.RESULT), by_side(table, players, Holds.WINS)
    # Further right than the goals, wins are a team's form.
    if wins and not players.winner_first and not (goals and max(goals) + 2 < min(wins)):
        yield _counts_of_wins(*wins, next(iter(table.headed(Holds.DRAWS)), None))
    yield from (_scores_in([at], turned) for at in whole if at in results)
    if not goals or not _are_running_points(table, goals):
        yield from [_two_numbers(*goals)] if goals and not (whole and _flank(goals, whole[0])) else []
    parts = [at for at in scores if headings[at].holds is Holds.PART]
    extra = [at for at in whole if " ".join(headings[at].words) in lexicon.overtime]
    if len(parts) > 1 and whole == extra:
        are_sets = any(word in lexicon.game_of_its_own for word in headings[parts[0]].words)
        yield _parts_in(parts + extra, are_sets)
    if len(whole) > 2 or (len(whole) == 2 and _are_numbered_alike(table, whole)):
        yield _scores_in(whole, turned)
    yield from (_scores_in([at], turned) for at in sorted(whole, key=lambda at: at < first))
    yield from (_by_winner(at, table, players) for at in results)
    numbers = [at for at in free if table.is_numeric(at)]
    # In a language that the lexicon lacks, the goals are still headed with the words that head the teams.
    named = [
        [at for at in numbers if set(headings[side].words) < set(headings[at].words)]
        for side in (first, second)
    ]
    if all(len(columns) == 1 for columns in named) and named[0] != named[1]:
        yield _two_numbers(named[0][0], named[1][0])
    yield from (_slashed_scores(at) for at in free if at > second)
    for own, other in (
        (first + 1, second + 1),
        (first + 1, first + 2),
        (first + 1, first + 3),
        (second + 1, second + 2),
        (second + 1, second + 3),
    ):
        if (
            own in numbers
            and other in numbers
            and all(not table.is_numeric(at) for at in range(own + 1, other))
        ):
            yield _two_numbers(own, other)
    if not players.winner_first:
        yield from (_by_winner(at, table, players) for at in free if at > first and not headings[at].side)


def _are_numbered_alike(table: Table, columns: list[int]) -> bool:
    """Game 1 and Game 2."""
    words = [table.headings[at].words for at in columns]
    stems = {tuple(word for word in own if not word.isdecimal()) for own in words}
    return len(stems) == 1 and len(set(words)) == len(words)


def _flank(pair: tuple[int, int], middle: int) -> bool:
    return min(pair) < middle < max(pair)


def _are_running_points(table: Table, pair: tuple[int, int]) -> bool:
    """Points before the round stand beside a column for the result."""
    return any(table.headings[at].side is None and _flank(pair, at) for at in table.headed(Holds.RESULT))


def _scores_in(columns: list[int], turned: bool) -> ResultReader:
    """Three or more cells may be the sets of one match. Otherwise each is a game of its own."""

    @cache
    def parse(*cells: str) -> Games:
        if len(cells) < 3 or not (
            whole := read_result_cell(" ".join(cell for cell in cells if cell.strip("- ")))
        ):
            parts = list(map(read_result_cell, cells))
            games = (
                None if None in parts else tuple(result for part in parts if part for result in part.results)
            )
        else:
            games = whole.results
        return games and tuple(result.reversed() for result in games) if turned else games

    if len(columns) == 1:
        return lambda row: parse(row[columns[0]])
    return lambda row: parse(*(row[at] for at in columns))


def _parts_in(columns: list[int], are_sets: bool) -> ResultReader:
    """Sets are counted, and the goals of periods are added up."""

    def read(row: Cells) -> Games:
        sets = [read_result_cell(row[at]) for at in columns]
        parts = [result for scored in sets if scored for result in scored.results]
        if None in sets or not parts:
            return None if None in sets else ()
        won = [(part.share == 1, part.share == 0) if are_sets else part[:2] for part in parts]
        return (Result(sum(own for own, _ in won), sum(other for _, other in won), Outcome.SCORE),)

    return read


def _slashed_scores(column: int) -> ResultReader:
    def read(row: Cells) -> Games:
        cell = row[column]
        score = parse_score(cell.replace("/", ":")) if len(cell) == 3 and cell != "1/2" else None
        return (score,) if score and "/" in cell else None if cell else ()

    return read


def _two_numbers(first: int, second: int, outcome: Outcome = Outcome.SCORE) -> ResultReader:
    @cache
    def parse(own: str, other: str) -> Games:
        own, other = unescaped(own), unescaped(other)
        if {own, other} in ({"+", "-"}, {"1", "F"}, {"F"}):
            return (Result(float(own in "+1"), float(other in "+1"), Outcome.FORFEIT),)
        if own == other and own in ("X", "="):
            return (Result(0.5, 0.5, outcome),)
        if why_unplayed(own) and why_unplayed(other):
            return ()
        a, b = parse_number(own), parse_number(other)
        if a is None or b is None:
            scored = read_result_cell(f"{own}-{other}")
            return (scored and scored.results) or None
        if min(a, b) < 0 or (2 * a) % 1 or (2 * b) % 1 or min(a, b) >= _MOST_GOALS:
            return None
        return (Result(float(a), float(b), outcome),)

    return lambda row: parse(row[first], row[second])


def _counts_of_wins(first: int, second: int, draws: int | None) -> ResultReader:
    counts = _two_numbers(first, second, Outcome.POINTS)

    def read(row: Cells) -> Games:
        games = counts(row)
        half = float(parse_number(row[draws]) or 0) / 2 if draws is not None else 0
        return games and (games[0]._replace(first=games[0].first + half, second=games[0].second + half),)

    return read


def _order_of_record(heading: Heading) -> list[float]:
    """What each count under a heading such as W-D-L gives the first player."""
    shares = [share for word in heading.words if (share := first_players_share(word)) is not None]
    is_record = bool(shares) and heading.words[0] in lexicon.win and heading.words[-1] not in lexicon.win
    return shares if is_record and sorted(shares) in ([0, 1], [0, 0.5, 1]) else []


def _record_in(column: int, order: list[float]) -> ResultReader:
    def read(row: Cells) -> Games:
        counts = re.split(r" ?[-/:] ?", row[column])
        if len(counts) != len(order) or not all(count.isdecimal() and len(count) < 7 for count in counts):
            return None if row[column] else ()
        own = sum(int(count) * share for count, share in zip(counts, order, strict=True))
        return (Result(own, sum(map(int, counts)) - own, Outcome.POINTS),)

    return read


def _by_winner(column: int, table: Table, players: Players) -> ResultReader:
    """A column with the winner's name or side, or with the first player's result."""
    heading, cells = table.headings[column], set(table.column(column))
    are_numbered = "2" in cells and {cell for cell in cells if cell.isdecimal()} <= {"0", "1", "2"}
    own_side = table.headings[players.first[0]].side
    is_turned = heading.side in (Side.FIRST, Side.SECOND) and heading.side is not (own_side or Side.FIRST)

    def read(row: Cells) -> Games:
        cell = row[column]
        won = [fold(cell) in (fold(row[at]) for at in side) for side in players.sides]
        if not any(won) and heading.side is Side.WINNER:
            won = [any(is_slip(cell, row[at]) for at in side) for side in players.sides]
        share: float | None
        if cell and sum(won) == 1:
            share = float(won[0])
        elif are_numbered and cell in ("0", "1", "2", "X", "x"):
            share = {"1": 1.0, "2": 0.0}.get(cell, 0.5) if heading.side is Side.WINNER else None
        elif cell.isdecimal() and heading.side is Side.WINNER and len(heading.words) == 1:
            share = None  # nothing says whose 1 it is
        elif (share := first_players_share(cell)) is None:
            return () if why_unplayed(cell) else None
        elif is_turned:
            share = 1 - share
        return None if share is None else (Result(share, 1 - share),)

    return read


def _as_won(winner: ResultReader, scores: ResultReader | None) -> ResultReader:
    """The `winner` says who won, whichever way round the score is written."""

    def read(row: Cells) -> Games:
        won, games = winner(row), scores(row) if scores else None
        if not won:
            return games or won
        if games == () and any(lexicon.forfeit.search(cell) for cell in row if len(cell) < 12):
            return (as_forfeit(won[0]),)
        if not games or len(games) > 1 or any(lexicon.retired.search(cell) for cell in row if " " in cell):
            return won
        fitting = (side for side in (games[0], games[0].reversed()) if side.share == won[0].share)
        is_draw = games[0].share == 0.5 and won[0] is _NAMED_FIRST
        return (next(fitting, games[0] if is_draw else won[0]),)

    return read


def _unless_drawn(reader: ResultReader, column: int) -> ResultReader:
    def read(row: Cells) -> Games:
        games, flag = reader(row), row[column]
        is_drawn = flag in lexicon.affirmative or flag in lexicon.draw
        return (Result(0.5, 0.5),) if is_drawn and not (games and games[0].share == 0.5) else games

    return read


def _with_shoot_outs(reader: ResultReader, table: Table, players: Players) -> ResultReader:
    columns = by_side(table, players, Holds.SHOOT_OUT) or tuple(table.headed(Holds.SHOOT_OUT)[:1])
    if not columns:
        return reader

    def read(row: Cells) -> Games:
        games, kicks = reader(row), ":".join(row[at].removesuffix(".0") for at in columns)
        if not games or games[0].share != 0.5 or not parse_score(kicks):
            return games
        scored = read_scores("{:g}:{:g}".format(*games[0][:2]), f"pen {kicks}")
        return scored and scored.results

    return read

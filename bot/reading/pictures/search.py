"""Looking for a table in pictures: each way up, each run of lines, each way to cut it, each family."""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import islice

from bot.language.lexicon import lexicon
from bot.problems import Problem, attempt
from bot.reading.pictures import album
from bot.reading.pictures.listed import read_list
from bot.reading.pictures.roster import Roster, Row, numbered_columns, rosters
from bot.reading.pictures.square import read_square
from bot.reading.pictures.swiss import read_swiss
from bot.reading.pictures.table import Table
from bot.reading.pictures.transcript import Transcript
from bot.sources.pictures.columns import blocks, grids
from bot.sources.pictures.loading import Pixels, grey_pages
from bot.sources.pictures.orienting import scans
from bot.sources.pictures.phrases import ragged_rows
from bot.sources.pictures.scan import Scan

_MOST_RUNS = 4
_MOST_ROSTERS = 3
# When nothing can be read, the complaint that says most comes first.
_COMPLAINTS = [
    "picture_cut_off",
    "no_games",
    "picture_round",
    "picture_line",
    "picture_illegible",
    "standings_only",
    "picture_crowded",
]


def table_in(pictures: Sequence[bytes]) -> Transcript:
    """Raises a `Problem` that says why there is none."""
    gc.collect()  # an earlier picture's complaints hold its pixels in cycles, which a worker seldom collects
    pages = [page for picture in pictures for page in grey_pages(picture)]
    return _on_page(pages[0]) if len(pages) == 1 else _in_album(pages)


def _on_page(page: Pixels) -> Transcript:
    complaints = []
    for scan in scans(page):
        if isinstance(outcome := attempt(partial(_in_scan, scan)), Transcript):
            return outcome
        complaints.append(outcome)
        if outcome.code != "picture_without_table":
            break
    raise _plainest(complaints)


def _plainest(complaints: Sequence[Problem]) -> Problem:
    known = (problem for code in _COMPLAINTS for problem in complaints if problem.code == code)
    return next(known, Problem("picture_without_table"))


def _in_scan(scan: Scan) -> Transcript:
    """All its tables, if it has several."""
    complaints: list[Problem] = []
    tables: list[Table] = []
    for run in blocks(scan)[:_MOST_RUNS]:
        tables += _tables((grid.rows for grid in grids(scan, run)), tables, complaints)
    tables = tables or _tables([ragged_rows(scan)], (), complaints)
    if tables:
        tables.sort(key=lambda table: table.cells[0][0].place.top)
        return reduce(Transcript.followed_by, (table.transcript() for table in tables))
    listed = attempt(partial(read_list, [scan]))
    if isinstance(listed, Transcript):
        return listed
    raise _plainest([*complaints, listed] if listed else complaints)


def _tables(cuts: Iterable[Sequence[Row]], known: Sequence[Table], complaints: list[Problem]) -> list[Table]:
    """Those of the first cut that leaves no doubt, or else of that which leaves least."""
    outcomes = []
    for rows in cuts:
        found: list[Table] = []
        for roster in islice(rosters(rows), _MOST_ROSTERS):
            if any(_overlaps(roster, table.roster) for table in (*known, *found)):
                continue
            outcome = attempt(partial(_table, roster))
            if isinstance(outcome, Problem):
                complaints.append(outcome)
            elif outcome and (
                outcome.is_framed or all(fault.code != "picture_cut_off" for fault in complaints)
            ):
                found.append(outcome)
        trouble = sum(table.trouble for table in found)
        if found and not trouble:
            return found
        outcomes += [(trouble, found)] * bool(found)
    return min(outcomes, key=lambda outcome: outcome[0], default=(0, []))[1]


def _overlaps(one: Roster, other: Roster) -> bool:
    return bool({row[0].place.top for row in one.rows} & {row[0].place.top for row in other.rows})


def _table(roster: Roster) -> Table | None:
    table = read_swiss(roster) or read_square(roster)
    heads = lexicon.standings | lexicon.total
    if not table and any(roster.is_headed(at, heads) for at in roster.totals(range(0))):
        has_games = any(map(numbered_columns, roster.above[-1:]))
        raise Problem("picture_illegible" if has_games else "standings_only")
    return table


def _in_album(pages: Sequence[Pixels]) -> Transcript:
    """One table in parts, or else a table in each."""
    parts = [scan for page in pages for scan in islice(scans(page), 1)]
    ways: list[Callable[[], Transcript | None]] = [
        lambda: _in_parts(parts),
        lambda: read_list(parts),
        lambda: reduce(Transcript.followed_by, map(_in_scan, parts)),
    ]
    complaints = []
    for way in ways if parts else ():
        if isinstance(outcome := attempt(way), Transcript):
            return outcome
        complaints += [outcome] if outcome else []
    raise _plainest(complaints)


def _in_parts(parts: Sequence[Scan]) -> Transcript | None:
    """The parts are cut alike if they can be, and otherwise each in its likeliest way."""
    cuts = [list(_rosters(scan)) for scan in parts]
    if not all(cuts):
        return None
    by_shape = [{roster.shape: roster for roster in reversed(own)} for own in cuts]
    shapes = dict.fromkeys(r.shape for own in cuts for r in own if all(r.shape in one for one in by_shape))
    alike = [[own[shape] for own in by_shape] for shape in sorted(shapes, key=lambda shape: not shape[0])]
    complaints = []
    for way in (*alike, [own[0] for own in cuts]):
        if isinstance(outcome := attempt(partial(_table, album.joined(way))), Table):
            return outcome.transcript()
        complaints += [outcome] if outcome else []
    raise _plainest(complaints)


def _rosters(scan: Scan) -> Iterator[Roster]:
    """The likeliest of each cut of its largest run of lines."""
    for run in blocks(scan)[:1]:
        for grid in grids(scan, run):
            yield from islice(rosters(grid.rows), 1)

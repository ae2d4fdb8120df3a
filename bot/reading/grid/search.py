"""Finding the tables in a text: the rows that form one, and the reading of them that holds."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.limits import check_players
from bot.problems import Answers, Problem, ask, phrase
from bot.reading.grid.diagnosis import Fault, diagnose
from bot.reading.grid.edges import is_most_of_the_text, is_whole_table, resembles_a_row
from bot.reading.grid.evidence import Candidate, weigh
from bot.reading.grid.header import Header, is_totals, numbered_columns
from bot.reading.grid.layouts import propose_layouts
from bot.reading.grid.rows import Layout, Row
from bot.reading.grid.settle import settle
from bot.reading.grid.totals import misses
from bot.reading.grid.windows import may_hold_a_square, propose_windows
from bot.reading.labels import read_labels
from bot.reading.reading import Reading
from rating import MAX_PLAYERS

_MOST_STRAY_LINES = 3
_MOST_TABLES = 8


def read_grid(text: str, answers: Answers) -> Reading:
    """The square table in a text. Raises a `Problem` that says what is wrong if there is none."""
    _check_outline(text)
    found: Fault | None = None
    unsupported = None
    for layout in propose_layouts(text):
        # Once the lines plainly form a damaged table, no other cut may make a smaller one of them.
        least = found.size if found and not found.problem.tentative else 0
        if least and found and (layout.blanks or layout.reflowed) and found.in_fields:
            continue
        tables, faults = _search(layout)
        tables = [
            table
            for table in tables
            if not least or (len(table[0].window.rows) >= least and table[0].is_beyond_doubt)
        ]
        if tables and all(table[0].needs_consent for table in tables):
            unsupported = unsupported or tables
        elif tables:
            return _choose([table for table in tables if not table[0].needs_consent], faults, answers)
        elif faults:
            found = min([*filter(None, [found]), *faults], key=lambda fault: fault.problem.tentative)
            if not found.problem.tentative and len(text) > 100_000:
                break
    if unsupported and (found is None or found.problem.tentative):
        return _choose(unsupported, [], answers)
    raise found.problem if found else Problem("no_table").unless_chatter()


def _check_outline(text: str) -> None:
    """Refuse what is too large, or too tall for a square, before any of it is split into tokens."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) < 60:
        return
    if wide := [line for line in lines if len(line) > 2 * MAX_PLAYERS - 2]:
        has_header = sum(map(str.isalpha, wide[0])) > MAX_PLAYERS or re.search(r"\b11\W+12\W+13\b", wide[0])
        check_players(len(wide) - bool(has_header))
    lengths = sorted(map(len, lines))
    has_a_line_for_each_cell = lengths[len(lines) // 2] < 7 and len(text) < 100_000
    if len(lines) > 4 * lengths[-1] and not has_a_line_for_each_cell:
        raise Problem("no_table").unless_chatter()


def _choose(tables: list[list[Candidate]], faults: list[Fault], answers: Answers) -> Reading:
    broken = any(not fault.problem.tentative for fault in faults)
    chosen = 0
    if len(tables) > 1 or broken:
        options = [
            phrase("option.table", number=number, names=", ".join(filter(None, table[0].margins.names[:3])))
            for number, table in enumerate(tables, 1)
        ]
        chosen = ask(answers, Problem("several_tables" if len(tables) > 1 else "one_table_broken"), *options)
    rivals = tables[chosen]
    if len(rivals) > 1:
        options = [
            phrase(
                "option.first_row",
                cells=" ".join(token.text or "×" for token in rival.content.square[0][:12]),
            )
            for rival in rivals
        ]
        rivals = [rivals[ask(answers, Problem("several_readings"), *options)]]
    return settle(rivals[0], answers)


def _search(layout: Layout) -> tuple[list[list[Candidate]], list[Fault]]:
    """The tables of a layout, each as its equally good readings, and the faults of the other blocks."""
    rows = layout.rows
    tables: list[list[Candidate]] = []
    faults: list[Fault] = []
    for has_values, group in groupby(range(len(rows)), lambda index: rows[index].size > 0):
        block = list(group)
        if not has_values or len(tables) >= _MOST_TABLES or max(rows[index].size for index in block) < 2:
            continue
        first, last = block[0], block[-1] + 1
        if found := _table_within(layout, first, last):
            # The few lines left out as talk may be a second, small table.
            start = next(index for index in range(len(rows)) if rows[index] is found[0].window.rows[0])
            above, below = (first, start), (start + len(found[0].window.rows), last)
            others = [
                _table_within(layout, *part) if part[1] - part[0] > 1 else [] for part in (above, below)
            ]
            tables += filter(None, (others[0], found, others[1]))
            continue
        parts = list(_parts(rows, first, last))
        inner = [_table_within(layout, *part) for part in parts] if 1 < len(parts) <= 3 * _MOST_TABLES else []
        tables += filter(None, inner)
        failed = (
            [part for part, found in zip(parts, inner, strict=True) if not found]
            if any(inner)
            else [(first, last)]
        )
        faults += filter(None, (diagnose(layout, *part) for part in failed if not layout.guessed))
    return tables, faults


def _parts(rows: Sequence[Row], first: int, last: int) -> Iterator[tuple[int, int]]:
    """A block cut at its empty lines and at further headers."""
    for index in range(first + 1, last):
        if rows[index].after_gap or numbered_columns(rows[index].tokens) > 2:
            yield first, index
            first = index
    yield first, last


def _table_within(layout: Layout, first: int, last: int) -> list[Candidate]:
    """The best readings of a block, with as few lines as possible left out as header or talk."""
    rows = layout.rows
    longest = max(row.size for row in rows[first:last])
    strays = range(_MOST_STRAY_LINES + 1)
    spans = [(first + top, last - bottom) for top in strays for bottom in strays]
    # The first or the last row of a triangle may be a name alone.
    spans += [
        (start, last + 1) for start in range(first, first + 3) if last < len(rows) and rows[last - 1].size < 3
    ]
    spans += [(first - 1, last)] if first and rows[first].size < 3 and len(rows[first - 1].tokens) < 6 else []
    fallback: list[Candidate] = []  # a reading without a diagonal yields to any that has one
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        if not 2 <= end - start <= longest + 1 or not may_hold_a_square(layout, rows[start:end]):
            continue
        is_small_and_unmarked = end - start < 4 and not any(token.mark for token in rows[start].tokens)
        if is_small_and_unmarked and not is_most_of_the_text(layout, rows[start:end]):
            continue
        if not is_whole_table(rows, first, start, end):
            continue
        best = _best_readings(layout, start, end)
        if best and end < last and resembles_a_row(rows[end], rows[start:end]):
            best = [candidate for candidate in best if _check_column_totals(candidate, rows[end])]
        if best and best[0].window.shape.diagonal:
            return best
        if best and (not fallback or (fallback[0].needs_consent and not best[0].needs_consent)):
            fallback = best
    return fallback


def _check_column_totals(candidate: Candidate, line: Row) -> bool:
    """Whether the line under the table is a row of totals. A total that is off is noted."""
    square = candidate.content.square
    written = [token.figure for token in line.run if token.text]
    labelled = is_totals(line)
    if len(written) < len(square):
        return labelled
    written = written[: len(square)]
    lost = misses(
        written, [float(sum(token.number or 0 for token in column)) for column in zip(*square, strict=True)]
    )
    if labelled and 0 < len(lost) <= len(square) // 3:
        candidate.column_mismatch = lost[0]
    return labelled or not (lost or None in written)


def _best_readings(layout: Layout, start: int, end: int) -> list[Candidate]:
    rows = layout.rows[start:end]
    header = Header.above(layout.rows, start)
    candidates = []
    for order in _column_orders(layout, rows, header):
        for window in propose_windows(layout, rows, order):
            if candidate := weigh(window, header):
                settled = candidate.margins.bare and not header.has_total and candidate.window.shape.diagonal
                if settled or (candidate.marked and candidate.totals.confirmed and len(rows) > 6):
                    return [candidate]
                candidates.append(candidate)

    def merit(candidate: Candidate) -> tuple[bool, int, int]:
        return not candidate.needs_consent, candidate.weight, candidate.window.shape.cell

    top = max(map(merit, candidates), default=None)
    distinct = {
        tuple(tuple(token.text for token in row) for row in candidate.content.square): candidate
        for candidate in reversed(candidates)
        if merit(candidate) == top
    }
    return list(distinct.values())[::-1]


def _column_orders(layout: Layout, rows: Sequence[Row], header: Header) -> list[list[int]]:
    """Which column is whose: as the header names them, as the rows are numbered, or simply in order."""
    in_order = list(range(len(rows)))
    if not header.count and header.may_head(rows):
        names, _ = read_labels([row.tokens[: row.lead] for row in rows], layout.fields)
        if named := header.find_names(names):
            return [named.order]
    numbers = [row.tokens[0].text.rstrip(".)") for row in rows]
    numbered = [int(number) - 1 for number in numbers if number.isdecimal() and len(number) < 5]
    return [in_order, numbered] if numbered != in_order == sorted(numbered) and rows[0].lead else [in_order]

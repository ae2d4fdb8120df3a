"""Finding the tables in a text: the rows that form one, and the reading of them that holds."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.limits import check_players
from bot.problems import Answers, Problem, ask, phrase
from bot.reading.grid.diagnosis import diagnose
from bot.reading.grid.evidence import Candidate, weigh
from bot.reading.grid.header import Header, is_totals, numbered_columns
from bot.reading.grid.layouts import propose_layouts
from bot.reading.grid.rows import Layout, Row
from bot.reading.grid.settle import settle
from bot.reading.grid.totals import misses
from bot.reading.grid.windows import propose_windows
from bot.reading.labels import read_labels
from bot.reading.reading import Reading
from rating import MAX_PLAYERS

_MOST_STRAY_LINES = 3
_MOST_TABLES = 8


def read_grid(text: str, answers: Answers) -> Reading:
    """The square table in a text. Raises a `Problem` that says what is wrong if there is none."""
    if text.count("\n") >= MAX_PLAYERS:
        lines = [line for line in text.split("\n") if len(line) > 2 * MAX_PLAYERS - 2]
        check_players(len(lines) - 1)
        if not lines and len(text) > 100_000:
            raise Problem("no_table").unless_chatter()
    problem, unsupported = None, None
    for layout in propose_layouts(text):
        tables, faults = _search(layout)
        if tables and all(table[0].needs_consent for table in tables):
            unsupported = unsupported or tables
        elif tables:
            return _choose([table for table in tables if not table[0].needs_consent], faults, answers)
        elif faults and not layout.guessed:
            fault = min(faults, key=lambda fault: fault.tentative)
            problem = fault if problem is None or (problem.tentative and not fault.tentative) else problem
            if layout.fields and not fault.tentative and len(text) > 100_000:
                break
    if unsupported and (problem is None or problem.tentative):
        return _choose(unsupported, [], answers)
    raise problem or Problem("no_table").unless_chatter()


def _choose(tables: list[list[Candidate]], faults: list[Problem], answers: Answers) -> Reading:
    broken = next((fault for fault in faults if not fault.tentative and fault.code != "standings_only"), None)
    chosen = 0
    if len(tables) > 1 or broken:
        options = [
            phrase("option.table", number=number, names=", ".join(filter(None, table[0].names[:3])))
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


def _search(layout: Layout) -> tuple[list[list[Candidate]], list[Problem]]:
    """The tables of a layout, each as its equally good readings, and the faults of the other blocks."""
    rows = layout.rows
    tables: list[list[Candidate]] = []
    faults: list[Problem] = []
    for has_values, group in groupby(range(len(rows)), lambda index: rows[index].size > 0):
        block = list(group)
        if not has_values or len(tables) >= _MOST_TABLES or max(rows[index].size for index in block) < 2:
            continue
        first, last = block[0], block[-1] + 1
        if found := _table_within(layout, first, last):
            tables.append(found)
            continue
        parts = list(_parts(rows, first, last))
        inner = [_table_within(layout, *part) for part in parts] if 1 < len(parts) <= 3 * _MOST_TABLES else []
        tables += filter(None, inner)
        failed = (
            [part for part, found in zip(parts, inner, strict=True) if not found]
            if any(inner)
            else [(first, last)]
        )
        faults += filter(None, (diagnose(layout, *part) for part in failed))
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
    spans += [(first - 1, last)] if first and rows[first].size < 3 else []
    fallback: list[Candidate] = []  # a reading without a diagonal yields to any that has one
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        size = end - start
        if not 2 <= size <= longest + 1 or is_totals(rows[end - 1]):
            continue
        if numbered_columns(rows[start].tokens) >= max(4, size - 1):
            continue
        if (start > first and _is_lost_row(rows[start - 1], rows[start:end], True)) or (
            end < last and _is_lost_row(rows[end], rows[start:end], False) and not _may_be_totals(rows[end])
        ):
            continue
        if _header_names_a_neighbour(rows, start, end):
            continue
        best = _best_readings(layout, start, end)
        if best and end < last and _is_lost_row(rows[end], rows[start:end], False):
            best = [candidate for candidate in best if _check_column_totals(candidate, rows[end])]
        if best and best[0].window.shape.diagonal:
            return best
        if best and (not fallback or (fallback[0].needs_consent and not best[0].needs_consent)):
            fallback = best
    return fallback


def _header_names_a_neighbour(rows: Sequence[Row], start: int, end: int) -> bool:
    """Whether the line below has values and starts with a name that the header lists with the rows' names."""
    if not start or end == len(rows) or not rows[end].size or rows[end].after_gap or is_totals(rows[end]):
        return False
    heads = {token.text for token in rows[start - 1].tokens if token.word}
    return rows[end].tokens[0].text in heads and rows[end - 1].tokens[0].text in heads


def _is_lost_row(line: Row, table: Sequence[Row], above: bool) -> bool:
    """Whether a neighbouring line looks too much like a row to be passed over as header or talk."""
    size = len(table)
    values = [token for token in line.run if token.text]
    if above and numbered_columns(line.tokens):
        return False
    if re.fullmatch(
        rf"(?:.* )?{size} [xXхХ×*] {size}[.,:]?(?: -)?", " ".join(token.text for token in values[-5:])
    ):
        return False
    if (
        not above
        and line.tokens[0].text.rstrip(".)") == str(size + 1)
        and table[0].tokens[0].text.rstrip(".)") == "1"
    ):
        return line.lead > 0 or table[0].lead == 0
    if (
        line.tokens[0].word
        and sum(not t.word for t in line.tokens) >= size - 1
        and any(t.mark for t in line.tokens)
    ):
        return line.lead <= size and len(line.tokens) <= max(len(row.tokens) for row in table) + 1
    labelled_alike = line.lead <= max(row.lead for row in table) + 1
    ends_alike = line.end == len(line.tokens) or table[0].end < len(table[0].tokens)
    results = [
        token for token in values if token.mark or token.number is not None or token.games or token.scores
    ]
    return len(results) >= max(2, size - 1) and labelled_alike and ends_alike


def _may_be_totals(line: Row) -> bool:
    return not any(token.mark for token in line.run[:-1])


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
    return labelled or not lost


def _best_readings(layout: Layout, start: int, end: int) -> list[Candidate]:
    rows = layout.rows[start:end]
    header = Header.above(layout.rows, start)
    candidates = []
    for order in _column_orders(layout, rows, header):
        for window in propose_windows(layout, rows, order):
            if candidate := weigh(window, header):
                settled = candidate.bare and not header.has_total and candidate.window.shape.diagonal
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
    if len(header.heads) >= len(rows) and not header.count:
        names, _ = read_labels([row.tokens[: row.lead] for row in rows], layout.fields)
        if named := header.column_order(names):
            return [named]
    numbers = [row.tokens[0].text.rstrip(".)") for row in rows]
    numbered = [int(number) - 1 for number in numbers if number.isdecimal() and len(number) < 5]
    return [in_order, numbered] if numbered != in_order == sorted(numbered) and rows[0].lead else [in_order]

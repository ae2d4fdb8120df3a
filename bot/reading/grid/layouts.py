"""The ways in which a text might divide into rows and cells, the likeliest first."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.reading.fields import is_rule, separators, split_fields
from bot.reading.grid.glued import unglued
from bot.reading.grid.rows import Layout, make_rows, value_runs
from bot.reading.names import fold
from bot.reading.tokens import Token, Vocabulary, vocabulary_for

_GUESSING_LIMIT = 100_000  # characters; only typed text loses its line breaks and spaces
_SPACED_SCORE = re.compile(r"(?<=[\d½+]) : (?=[\d½+-])|(?<=-) : (?=\+)")
_TALLY = re.compile(r"\+(\d{1,6}) ?(?:-\d{1,6} ?=(\d{1,6})|=(\d{1,6}) ?-\d{1,6})")
_SCORE_WITH_POINTS = re.compile(r"(?<![\d:-])[0-3] ?\((\d{1,3}[-:]\d{1,3})\)|(\d[-:]\d{1,3}) ?\([0-3]\)")
_GAME_WITH_COLOUR = re.compile(r"(?<![^\s|])(?:[wbбч]([01½=])|([01½=])[wbбч])(?![^\s|])")
_WORD = re.compile(r"\S+")


def propose_layouts(text: str) -> Iterator[Layout]:
    text = _respelt(text)
    for layout in _cuts(text):
        if joined := _with_second_lines(layout):
            yield joined
        yield layout


def _respelt(text: str) -> str:
    """Cells that take several words or a picture, as the one value that they stand for."""
    if "✅" in text:
        text = text.translate(str.maketrans({"✅": " 1 ", "❌": " 0 ", "🤝": " ½ "}))
    text = (
        _TALLY.sub(lambda match: f"{int(match[1]) + int(match[2] or match[3]) / 2:.1f}", text)
        if "=" in text
        else text
    )
    if len(text) < _GUESSING_LIMIT and text.count("\n") > 1:
        text = re.sub(r"(?<=\d:\d) Б\b", "", text)
        text = _SCORE_WITH_POINTS.sub(r"\1\2", text)
        if len(_GAME_WITH_COLOUR.findall(text)) > 5:
            text = _GAME_WITH_COLOUR.sub(r"\1\2", text)
        text = re.sub(r"(?<=[ |\t])([WLВП]) ?(\d{1,3})[-:](\d{1,3})\b", _from_own_side, text)
    return text


def _from_own_side(match: re.Match[str]) -> str:
    """`L 3-1` and `L 1-3` are both a loss by one to three."""
    return "{}:{}".format(*sorted(match.groups()[1:], key=int, reverse=match[1] in "WВ"))


def _with_second_lines(layout: Layout) -> Layout | None:
    """Join the nameless line under each player's: it holds the second game, or the points for a score."""
    rows = layout.rows
    seconds = [
        at
        for at, (above, row) in enumerate(pairwise(rows), 1)
        if above.lead and above.size > 1 and row.lead == 0 < row.size == len(row.tokens) and not row.after_gap
    ]
    if len(seconds) < 3:
        return None
    lines = {at: [token.text for token in row.tokens] for at, row in enumerate(rows)}
    for at in seconds:
        above, below = rows[at - 1], rows[at].tokens
        del lines[at]
        if any(token.scores for token in above.run) and not any(token.scores for token in below):
            continue
        marks = [
            next((index for index, t in enumerate(row) if t.mark), None) for row in (above.tokens, below)
        ]
        start = (
            0
            if layout.fields
            else above.lead
            if marks[0] is None or marks[1] is None
            else marks[0] - marks[1]
        )
        if not layout.fields and marks[0] is not None and marks[1] is None:
            below = [*below[: marks[0] - start], above.tokens[marks[0]], *below[marks[0] - start :]]
        for index, token in enumerate(below, start):
            if 0 <= index < len(above.tokens) and token.text:
                lines[at - 1][index] += f" {token.text}"
    return replace(layout, rows=make_rows(lines.values(), layout.vocabulary))


def _cuts(text: str) -> Iterator[Layout]:
    vocabulary = vocabulary_for(text)
    lines = [line for line in text.split("\n") if not is_rule(line)]

    def layout(cells: Iterator[Sequence[str]] | Sequence[Sequence[str]], **kind: bool) -> Layout:
        return Layout(make_rows(cells, vocabulary), vocabulary, **kind)

    marks = separators(lines)
    # Commas are as likely to be decimal, unless most lines have more of them than spaces.
    commas_first = "," in marks and text.count(",") > text.count(" ")
    for mark in marks:
        if mark != "," or commas_first:
            yield layout((split_fields(line, mark) for line in lines), fields=True, blanks=True)
    spaced = [_SPACED_SCORE.sub(":", line).replace("|", " ").replace(";", " ") for line in lines]
    yield layout(line.split() for line in spaced)
    if "," in marks and not commas_first:
        yield layout((split_fields(line, ",") for line in lines), fields=True, blanks=True)
    if len(lines) > 1 and "  " in text:
        yield layout((line.split(" ") for line in spaced), blanks=True)
    if len(text) > _GUESSING_LIMIT:
        return
    if len(lines) > 1 and "  " in text:
        yield layout(_by_position(spaced, vocabulary), blanks=True)
    if len(lines) > 1 and re.search(r"\d - \d", text):
        yield layout(re.sub(r"(?<=[\d½]) - (?=[\d½])", "-", line).split() for line in spaced)

    flat = " ".join(lines)
    for mark in (";", " / ", "|"):
        if mark in flat and len(lines) < 4:
            pieces = re.split(rf"\n|:\s|{re.escape(mark)}", "\n".join(lines))
            yield layout([re.split(r",(?!5\b) ?|[\s|]+", piece.strip()) for piece in pieces])
    flat = " ".join(spaced)
    for stream in dict.fromkeys((flat, re.sub(r"[,()\[\]]", " ", flat) if flat.count(",") > 2 else flat)):
        for cells in _from_stream([vocabulary[word] for word in stream.split()]):
            yield layout(cells, reflowed=True)
    for cells in unglued(spaced):
        yield layout(cells, guessed=True)


def _by_position(lines: list[str], vocabulary: Vocabulary) -> list[list[str]]:
    """Monospace columns: values that overlap vertically are one column, and gaps are empty cells."""
    split = []
    for line in lines:
        words = list(_WORD.finditer(line))
        tokens = [vocabulary[word[0]] for word in words]
        lead, end = max(reversed(value_runs(tokens)), key=lambda run: run[1] - run[0], default=(0, 0))
        split.append((words[:lead], words[lead:end], words[end:]))
    widest = max(len(values) for _, values, _ in split)
    heads = [values for _, values, _ in split if [word[0] for word in values[:3]] == ["1", "2", "3"]]
    body = [
        values
        for label, values, _ in split
        if values and values not in heads[:1] and (label or 2 * len(values) > widest)
    ]
    occupied = {at for values in body for word in values for at in range(*word.span())}
    starts = sorted(at for at in occupied if at - 1 not in occupied)
    # A column that is empty throughout shows only as a gap twice the usual width.
    pitch = Counter(b - a for a, b in pairwise(starts)).most_common(1)
    if pitch and pitch[0][1] > 1:
        step = pitch[0][0]
        starts = sorted(
            {
                *starts,
                *(a + step for a, b in pairwise(starts) if b - a == 2 * step and a + step not in occupied),
            }
        )

    rows = []
    for label, values, rest in split:
        cells = [word[0] for word in values]
        if values in body:
            columns = [sum(start <= word.start() for start in starts) - 1 for word in values]
            cells = [""] * len(starts)
            for column, word in zip(columns, values, strict=True):
                cells[column] = f"{cells[column]} {word[0]}".strip()
        rows.append([*(word[0] for word in label), *cells, *(word[0] for word in rest)])
    return rows


def _from_stream(tokens: list[Token]) -> Iterator[list[list[str]]]:
    """Rows of a table whose line breaks are lost or misplaced."""
    runs = value_runs(tokens)
    longest = max((end - start for start, end in runs), default=0)
    if longest < 2:
        return
    for shortest in dict.fromkeys((max(2, (longest + 1) // 2), max(2, longest - 2), 1)):
        ends = [end for start, end in runs if end - start >= shortest]
        if len(ends) < 2:
            continue
        # The number that ends a run may be the next row's number.
        numbered = 2 * sum(tokens[end - 1].rank for end in ends) >= len(ends)
        for shift in (1, 0) if numbered and _counts_up([tokens[end - 1] for end in ends[:-1]]) else (0,):
            cuts = [0, *(end - shift * _numbers_next_row(tokens, end) for end in ends[:-1]), ends[-1]]
            rows = [tokens[start:end] for start, end in pairwise(cuts)]
            yield [[token.text for token in row] for row in (*_detach_header(rows), tokens[ends[-1] :])]

    start, end = max(runs, key=lambda run: run[1] - run[0])
    words = [token.text for token in tokens]
    size = math.isqrt(end - start)
    for width in (size, size + 1):  # a bare square, or one with row numbers
        first = end - size * width
        if size > 1 and first >= start and re.fullmatch(rf"(?:{size}\W*[xх]?)*", "".join(words[start:first])):
            yield [words[:start], *(words[at : at + width] for at in range(first, end, width))]


def _numbers_next_row(tokens: list[Token], end: int) -> bool:
    """Whether the value before `end` could be a row number, and not the last of the numbered heads."""
    previous = [token.text for token in tokens[max(0, end - 3) : end]]
    ends_header = all(map(str.isdecimal, previous)) and [
        int(text) - int(previous[0]) for text in previous
    ] == [0, 1, 2]
    first_row_follows = any(a.text.rstrip(".)") == "1" and b.word for a, b in pairwise(tokens[end : end + 9]))
    return tokens[end - 1].rank and not (ends_header and first_row_follows)


def _counts_up(tails: list[Token]) -> bool:
    """Whether these look like row numbers or places."""
    numbers = [int(match[0]) for token in tails if (match := re.search(r"\d{1,4}", token.text))]
    return 2 * sum(0 <= b - a <= 3 for a, b in pairwise(numbers)) >= len(numbers) - 2


def _detach_header(rows: list[list[Token]]) -> Iterator[list[Token]]:
    """Cut the talk and the column heads off the front of the first row."""

    def label(row: list[Token]) -> list[Token]:
        return row[: value_runs(row)[-1][0]] if value_runs(row) else row

    labels = [label(row) for row in rows]
    usual = Counter(map(len, labels[1:][-5:])).most_common(1)[0][0]
    for index, row in enumerate(rows):
        cut = 0
        if index < min(4, len(rows) - 1):
            own, following = labels[index], labels[index + 1]
            ones = [at for at, token in enumerate(own) if token.rank and re.fullmatch(r"=?1\D*", token.text)]
            if following and following[0].rank:
                cut = ones[-1] if ones and re.search("[12]", following[0].text) else 0
            elif len(own) > max(map(len, labels[index + 1 :])):
                cut = _repeated_name(own, following) or len(own) - usual
        if cut:
            yield row[:cut]
        yield row[cut:]


def _repeated_name(label: list[Token], following: list[Token]) -> int:
    """Where the first name starts, if the header before it lists it along with the second name."""
    words = [fold(token.text) for token in label]
    second = fold("".join(token.text for token in following))
    starts = range(max(1, len(words) - 4), len(words))
    return next((at for at in starts if "".join(words[at:]) + second in "".join(words[:at])), 0)

"""Parts of the working on their own: one step, the origin of one number, the check, the matrix form."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from bot.language.messages import MINUS, Language
from bot.problems import Problem
from bot.subject import Rated
from bot.views.comparisons import Claim
from bot.views.document import AugmentedMatrix, Block, Document, Formulas, Heading, Table, Text
from bot.views.explanation import changes_made, how_it_was_read
from bot.views.notation import MOST_PLAYERS_ELIMINATED, Notation
from bot.views.standings import standings
from bot.views.why import explain_player
from bot.views.working import Solved, StepHeading, Working
from rating.elimination import Combination, Equation

_MOST_CELLS_NAMED = 3
# Not the number of an equation, which stands alone in brackets.
_FIGURE = re.compile(r"(?<![\d.,])(?!(?<=\()\d+\))\d+(?:[.,]\d+)?")


class _Step(NamedTuple):
    heading: StepHeading
    blocks: list[Block]


class _Operation(NamedTuple):
    """One line of the elimination, with the two equations that went into it."""

    solved: Solved
    unknown: int
    combination: Combination
    own: Equation
    pivot: Equation


def _steps(working: Working) -> list[_Step]:
    steps: list[_Step] = []
    for block in working.blocks():
        if isinstance(block, StepHeading):
            steps.append(_Step(block, []))
        elif steps:
            steps[-1].blocks.append(block)
    return steps


def _legend(rated: Rated, write: Notation) -> list[Block]:
    lines = [f"{write.symbols[player]} — {write.names[player]}" for player in rated.rating.order]
    return [Text(", ".join(lines))] if write.has_own_symbols else []


def explain_step(rated: Rated, write: Notation, number: int | None, key: str | None) -> Document:
    working, say = Working(rated.rating, write), write.say
    steps = _steps(working)
    numbered = [step for step in steps if step.heading.number]
    keys = (key, "too_large") if key == "elimination" else (key,)
    if number == len(numbered) + 1:  # the check follows the last step
        keys, number = ("check",), None
    found = (
        numbered[-1:]
        if number == -1
        else [s for s in steps if (s.heading.number == number if number else s.heading.key in keys)]
    )
    if not found:
        raise Problem("no_such_step" if numbered else "no_steps", count=len(numbered))
    heading, blocks = found[0]
    lesson: list[Block] = [Text(say(f"lesson.{heading.key}"))]
    if heading.key == "elimination" and (first := next(_operations(working), None)):
        lesson += [
            Text(say("lesson.first_line"), caption=True),
            *_worked(first, write, range(len(first.solved.symbols) + 1)),
        ]
    return Document([heading, *lesson, *_legend(rated, write), *blocks])


def in_detail(document: Document, say: Language) -> Document:
    """An explanation with the reason for each step, and nothing collapsed."""
    blocks: list[Block] = [Text(say("lesson.title")), *document.answer]
    for block in document.working:
        blocks += [block, Text(say(f"lesson.{block.key}"))] if isinstance(block, StepHeading) else [block]
    return Document(blocks)


def _operations(working: Working) -> Iterator[_Operation]:
    for solved in working.solved:
        rows = list(solved.elimination.system)
        for stage in solved.elimination.stages:
            if (other := stage.swapped_with) is not None:
                rows[stage.unknown], rows[other] = rows[other], rows[stage.unknown]
            for combination in stage.combinations:
                yield _Operation(
                    solved, stage.unknown, combination, rows[combination.row], rows[stage.unknown]
                )
            rows = list(stage.system)


def _worked(operation: _Operation, write: Notation, columns: Sequence[int]) -> Iterator[Block]:
    """The arithmetic of these columns, of which the last is the right-hand side."""
    solved, unknown, combination, own, pivot = operation
    number = write.say.number

    def factor(value: int) -> str:
        return f"({number(value)})" if value < 0 else number(value)

    sums = []
    for at in columns:
        first, second, result = (
            (*row.coefficients, row.constant)[at] for row in (own, pivot, combination.result)
        )
        sign = MINUS if combination.other < 0 else "+"
        text = f"{number(combination.own)}·{factor(first)} {sign} {abs(combination.other)}·{factor(second)}"
        text = f"({text}) / {combination.divisor}" if combination.divisor > 1 else text
        label = solved.symbols[at] if at < len(solved.symbols) else write.say("origin.right_side")
        sums += [f"{label}: {text} = {number(result)}"] if first or second else []
    yield Formulas(
        [
            f"({combination.row + 1}) {write.equation(own, solved.symbols)}",
            f"({unknown + 1}) {write.equation(pivot, solved.symbols)}",
            write.operation(combination, unknown + 1),
            *sums,
        ]
    )


def explain_origin(rated: Rated, write: Notation, figure: Claim, step: int | None) -> Document:
    """Where a number of the working first appears, and by what arithmetic."""
    say, rating = write.say, rated.rating
    working = Working(rating, write)
    steps = [own for own in _steps(working) if step in (None, own.heading.number)]
    is_eliminated = any(own.heading.key == "elimination" for own in steps)
    blocks: list[Block] = (
        [] if step and is_eliminated else list(map(Text, _in_the_table(rated, write, figure.value)))
    )
    exact = (player for player in rating.order if abs(rating.ratings[player] - figure.value) <= figure.margin)
    if not blocks and figure.value and (player := next(exact, None)) is not None:
        return explain_player(rated, say, player)
    blocks = blocks or [*islice(_in_the_elimination(working, write, figure.value), 2 * is_eliminated)]
    blocks = (
        blocks
        or _first_line_with(steps, figure)
        or list(map(Text, _in_the_table(rated, write, figure.value)))
    )
    if not blocks:
        raise Problem("no_such_figure", value=figure.value)
    return Document([Heading(say("origin.title", value=figure.value)), *blocks, *_legend(rated, write)])


def _in_the_table(rated: Rated, write: Notation, value: Fraction) -> Iterator[str]:
    say, table, names = write.say, rated.rating.table, write.names
    if value == rated.total:
        yield say("origin.total")
    for key, own in (("origin.losses", table.transposed()), ("origin.wins", table)):
        for player in islice((p for p in rated.rating.order if own.wins[p] == value > 0), _MOST_CELLS_NAMED):
            terms = " + ".join(
                say.number(own[player, other]) for other in rated.rating.order if other in own.beaten[player]
            )
            yield say(
                key, name=names[player], formula=f"{terms} = {say.number(value)}" if "+" in terms else terms
            )
    cells = ((a, b) for a, row in enumerate(table.beaten) for b in row if table[a, b] == value)
    for winner, loser in islice(cells, _MOST_CELLS_NAMED):
        yield say("origin.cell", winner=names[winner], loser=names[loser])


def _in_the_elimination(working: Working, write: Notation, value: Fraction) -> Iterator[Block]:
    for operation in _operations(working):
        combination, symbols = operation.combination, operation.solved.symbols
        results = [*map(abs, combination.result.coefficients), abs(combination.result.constant)]
        if value in (abs(combination.own), abs(combination.other)):
            key, columns = "origin.factor", [operation.unknown]
        elif value in results:
            key, columns = "origin.coefficient", [results.index(int(value))]
        elif value == combination.divisor:
            key, columns = "origin.divisor", list(range(len(results)))
        else:
            continue
        yield Text(write.say(key, symbol=symbols[operation.unknown], row=combination.row + 1), caption=True)
        yield from _worked(operation, write, columns)


def _first_line_with(steps: Sequence[_Step], figure: Claim) -> list[Block]:
    for heading, blocks in steps:
        runs = (run for block in blocks if isinstance(block, Formulas) for run in block.runs())
        for run in runs:
            written = (
                Fraction(found.replace(",", "."))
                for found in _FIGURE.findall(" ".join(run))
                if len(found) < 100
            )
            if any(abs(value - figure.value) <= figure.margin for value in written):
                how = [block for block in blocks[:1] if isinstance(block, Text)]
                return [Text(heading.text), *how, Formulas(run)]
    return []


def verify(rated: Rated, write: Notation) -> Document:
    """The ratings, and the check of each equation in exact fractions."""
    say = write.say
    checks = [
        block
        for step in _steps(Working(rated.rating, write))
        if step.heading.key == "check"
        for block in step.blocks
    ]
    return Document(
        [
            Heading(say("verify.title")),
            standings(rated, write),
            Text(say("verify.holds" if checks else "verify.by_rule"), caption=bool(checks)),
            *checks,
            *map(Text, (how_it_was_read(rated, say), *changes_made(rated, say), say("verify.misread"))),
        ]
    )


def matrix_form(rated: Rated, write: Notation) -> Document:
    say, working = write.say, Working(rated.rating, write)
    matrices = [block for block in working.blocks() if isinstance(block, AugmentedMatrix)]
    if not matrices:
        raise Problem("no_matrix_form", limit=MOST_PLAYERS_ELIMINATED)
    blocks: list[Block] = [Heading(say("matrix.title")), Text(say("matrix.how"))]
    for symbols, elimination in working.solved:
        rows = [[*map(say.number, row.coefficients), say.number(row.constant)] for row in elimination.system]
        blocks.append(
            Table(
                [[*symbols, "b"], *rows], "r" * (len(symbols) + 1), True, if_too_wide=say("matrix.too_wide")
            )
        )
        blocks.append(
            Formulas(
                [
                    f"{symbol} {write.equals(value)}"
                    for symbol, value in zip(symbols, elimination.solution, strict=True)
                ]
            )
        )
    return Document([*blocks, *_legend(rated, write)])

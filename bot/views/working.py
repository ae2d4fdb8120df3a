"""The steps from a table of wins to its ratings: what was really solved, edge cases included."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import count
from typing import NamedTuple

from bot.views.document import AugmentedMatrix, Block, Formulas, Heading, Text
from bot.views.notation import MOST_PLAYERS_ELIMINATED, Notation
from rating import Rating, WinTable
from rating.elimination import Elimination, Equation, eliminate
from rating.erating import Share
from rating.insight import substitute
from rating.steadied import IMAGINARY_DRAWS


@dataclass(frozen=True)
class StepHeading(Heading):
    """`key` names the kind of step in the locales. The check has no number."""

    key: str
    number: int | None = None


class Solved(NamedTuple):
    symbols: list[str]
    elimination: Elimination


class Working:
    """Writes the steps of one rating. `section` is the part of the locale that words them."""

    def __init__(self, rating: Rating, notation: Notation, section: str = "step") -> None:
        self._rating, self._write, self._say, self._section = rating, notation, notation.say, section
        self._numbers = count(1)
        self.solved: list[Solved] = []  # the systems that `blocks` has eliminated
        self._rows = {player: row for row, player in enumerate(rating.order)}

    def _ordered(self, players: Iterable[int]) -> list[int]:
        """As they stand in the standings."""
        return sorted(players, key=self._rows.__getitem__)

    def blocks(self) -> list[Block]:
        return list(self._exact_steps() if self._rating.exact else self._approximate_check())

    def _words(self, key: str, **values: object) -> str:
        own = f"{self._section}.{key}"
        return self._say(own if own in self._say.messages else f"step.{key}", **values)

    def _step(self, key: str, **values: object) -> Iterator[Block]:
        number = next(self._numbers)
        yield StepHeading(self._say("step.heading", number=number, title=self._words(key)), key, number)
        yield Text(self._words(f"{key}_how", **values), caption=True)

    def _exact_steps(self) -> Iterator[Block]:
        rating = self._rating
        division, table = rating.division, rating.table
        if rating.added:
            yield from self._step("steadying", draws=IMAGINARY_DRAWS)
            yield Formulas([self._addition()])
            yield from self._system(division.groups[0])
            return
        set_aside = {player for share in division.unbeaten for player in share.players}
        links = [(a, b) for a, row in enumerate(table.beaten) if a not in set_aside for b in row]
        remaining = self._ordered({player for link in links for player in link})
        if division.unbeaten:
            yield from self._unbeaten(remaining)
        if len(division.groups) == 1:
            yield from self._system(Share(remaining, division.groups[0].amount))
        elif division.groups:
            yield from self._flow(remaining)
            for group in self._groups():
                if len(group.players) > 1:
                    yield Text(self._words("group", names=self._write.named(group.players)))
                    yield from self._system(group)

    def _addition(self) -> str:
        rating = self._rating
        return f"{IMAGINARY_DRAWS // 2} / ({len(rating.table)} − 1) = {self._say.number(rating.added)}"

    def _groups(self) -> list[Share]:
        groups = (Share(self._ordered(group.players), group.amount) for group in self._rating.division.groups)
        return sorted(groups, key=lambda group: self._rows[group.players[0]])

    def _unbeaten(self, remaining: list[int]) -> Iterator[Block]:
        write, division = self._write, self._rating.division
        yield from self._step("unbeaten")
        lines, left = [], self._rating.total
        for share in division.unbeaten:
            each = share.amount / len(share.players)
            symbols = " = ".join(write.symbols[player] for player in self._ordered(share.players))
            lines.append(f"{symbols} = {self._bracketed(left)} / {left / each} {write.equals(each)}")
            left = each
        yield Formulas(lines)
        rated = {*remaining, *(player for share in division.unbeaten for player in share.players)}
        if dropped := [p for p in self._rows if self._rating.places[p] and p not in rated]:
            yield Text(self._words("dropped", names=write.named(dropped)))
        if remaining:
            yield Text(self._words("remaining", names=write.named(remaining), amount=write.amount(left)))

    def _bracketed(self, value: Fraction) -> str:
        text = self._write.amount(value)
        return f"({text})" if "/" in text else text

    def _flow(self, remaining: list[int]) -> Iterator[Block]:
        write, division, table = self._write, self._rating.division, self._rating.table
        start = sum(group.amount for group in division.groups) / Fraction(len(remaining))
        yield from self._step("flow", start=write.amount(start), count=len(remaining))
        losses = dict(zip(remaining, table.among(remaining).losses, strict=True))

        def received(players: Sequence[int]) -> str:
            shares: dict[int, Fraction] = {}
            for player in players:
                for loser in table.beaten[player].keys() & division.per_loss.keys():
                    shares[loser] = shares.get(loser, 0) + table[player, loser] / losses[loser]
            own = f"{len(players)}·{self._bracketed(start)}" if len(players) > 1 else write.amount(start)
            terms = write.sum_of(
                (shares[loser], f"T({write.symbols[loser]})") for loser in self._ordered(shares)
            )
            return f"{own} + {terms}" if shares else own

        lines = []
        for player in self._ordered(division.per_loss):
            passed = start * division.per_loss[player] * losses[player] * table.scale
            lines.append((f"T({write.symbols[player]})", received([player]), passed))
        for group in self._groups():
            lines.append(
                (" + ".join(write.symbols[p] for p in group.players), received(group.players), group.amount)
            )
        yield Formulas(
            [
                f"{left} {write.equals(value)}"
                if right == write.amount(value)
                else f"{left} = {right} {write.equals(value)}"
                for left, right, value in lines
            ]
        )
        if division.per_loss:
            yield Text(self._words("flow_through"))

    def _system(self, share: Share) -> Iterator[Block]:
        write, players, added = self._write, self._ordered(share.players), self._rating.added
        table = self._rating.table.among(players)
        symbols = [write.symbols[player] for player in players]
        ratings = [self._rating.ratings[player] for player in players]
        sides = write.equations(table, symbols, self._rating)
        yield from self._step("losses")
        yield Formulas(list(self._losses(table, symbols)), in_columns=True)
        yield from self._step("equations")
        yield Formulas([f"{left} = {right}" for left, right in sides])
        yield from self._step("normalisation", total=write.amount(share.amount))
        if len(symbols) <= MOST_PLAYERS_ELIMINATED:
            yield from self._elimination(
                eliminate(table.plus(added) if added else table, share.amount), symbols
            )
        else:
            yield Formulas([f"{' + '.join(symbols)} = {write.amount(share.amount)}"])
            yield from self._step("too_large", count=len(symbols), limit=MOST_PLAYERS_ELIMINATED)
            yield Formulas(
                [f"{symbol} {write.equals(value)}" for symbol, value in zip(symbols, ratings, strict=True)]
            )

        lines, checked = [], substitute(table, ratings, added=added)
        for (left, right), values in zip(sides, checked, strict=True):
            width = max(len(left), len(right)) if len(right) < 20 else 0
            lines += [
                f"{left:{width}} {write.equals(values.left)}",
                f"{right:{width}} {write.equals(values.right)} {'✓' if values.holds else '✗'}",
            ]
        whole = sum(ratings, Fraction(0))
        lines.append(f"{' + '.join(symbols)} {write.equals(whole)} {'✓' if whole == share.amount else '✗'}")
        is_in_fractions = write.shows_fractions([side.left for side in checked])
        yield StepHeading(self._words("check_exact" if is_in_fractions else "check"), "check")
        yield Formulas(lines, together=2, in_columns=True)

    def _losses(self, table: WinTable, symbols: list[str]) -> Iterator[str]:
        number, imaginary = self._say.number, self._rating.added * (len(table) - 1)
        for player, lost_to in enumerate(table.transposed().beaten):
            terms = [*(table[winner, player] for winner in lost_to), *([imaginary] if imaginary else [])]
            added = f"{' + '.join(map(number, terms))} = " if len(terms) > 1 else ""
            yield f"L({symbols[player]}) = {added}{number(table.losses[player] + imaginary)}"

    def _elimination(self, steps: Elimination, symbols: list[str]) -> Iterator[Block]:
        self.solved.append(Solved(symbols, steps))
        written = partial(self._write.equation, symbols=symbols)

        def matrix(system: Sequence[Equation]) -> AugmentedMatrix:
            return AugmentedMatrix([[*coefficients, constant] for coefficients, constant in system])

        for factor in sorted(set(steps.multipliers) - {1}):
            rows = (f"({row})" for row, own in enumerate(steps.multipliers, 1) if own == factor)
            yield Text(self._words("cleared", factor=factor, rows=", ".join(rows)), caption=True)
        yield Formulas([f"({row}) {written(equation)}" for row, equation in enumerate(steps.system, 1)])
        yield matrix(steps.system)
        yield from self._step("elimination")
        for stage in steps.stages:
            pivot = stage.unknown + 1
            symbol, lines = symbols[stage.unknown], []
            yield Text(self._words("eliminate", symbol=symbol), caption=True)
            if stage.swapped_with is not None:
                other = stage.swapped_with + 1
                yield Text(self._words("swap", row=pivot, other=other, symbol=symbol), caption=True)
                lines.append(f"({pivot}) ↔ ({other})")
            for combination in stage.combinations:
                lines += [self._write.operation(combination, pivot), f"    {written(combination.result)}"]
            yield Formulas(lines)
            yield matrix(stage.system)
        yield Text(self._words("back"), caption=True)
        yield Formulas([self._solved(steps, unknown, symbols) for unknown in reversed(range(len(symbols)))])

    def _solved(self, steps: Elimination, unknown: int, symbols: list[str]) -> str:
        coefficients, constant = steps.triangle[unknown]
        lead, value = coefficients[unknown], steps.solution[unknown]
        sign = 1 if lead > 0 else -1
        known = [
            (-sign * coefficients[i], symbols[i]) for i in range(unknown + 1, len(symbols)) if coefficients[i]
        ]
        if not known:
            return f"{symbols[unknown]} {self._write.equals(value, with_fraction=True)}"
        right = self._write.sum_of([(sign * constant, ""), *known])
        if abs(lead) > 1:
            right = f"({right}) / {abs(lead)}" if " " in right else f"{right} / {abs(lead)}"
        return f"{symbols[unknown]} = {right} {self._write.equals(value)}"

    def _approximate_check(self) -> Iterator[Block]:
        rating = self._rating
        worst = 0.0
        for group in rating.division.groups:
            ratings = [Fraction(float(rating.ratings[player])) for player in group.players]
            for left, right, _ in substitute(rating.table.among(group.players), ratings, added=rating.added):
                worst = max(worst, float(abs(left - right) / max(left, rating.total / 10**200)))
        if rating.added:
            yield from self._step("steadying", draws=IMAGINARY_DRAWS)
            yield Formulas([self._addition()])
        yield StepHeading(self._words("check"), "check")
        digits = min(15, int(f"{worst or 1e-16:.0e}".partition("e")[2]) * -1 - 1)
        yield Text(self._words("check_large_how", count=len(rating.ratings), digits=digits))

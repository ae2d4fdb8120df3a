"""How a rated table's players and numbers are written in formulas."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from bot.language.messages import MINUS, Language, exact
from bot.language.names import fold
from bot.subject import Rated
from rating import Rating, Scoring, WinTable
from rating.elimination import Combination, Equation

# I, L and O would be taken for digits, or for the L of losses.
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
PLAIN_DIGITS = {subscript: digit for digit, subscript in _SUBSCRIPTS.items()}
_LONGEST_FRACTION = 60
MOST_PLAYERS_ELIMINATED = 12


def symbols_for(names: Sequence[str], order: Sequence[int]) -> list[str]:
    """The names themselves if each is one letter, or else symbols that run down the standings."""
    if all(len(name) == 1 and name.isalpha() for name in names) and len(set(map(fold, names))) == len(names):
        return list(names)
    symbols = [""] * len(names)
    for row, player in enumerate(order):
        symbols[player] = (
            _LETTERS[row] if len(names) <= len(_LETTERS) else f"R{row + 1}".translate(_SUBSCRIPTS)
        )
    return symbols


def scoring_text(scoring: Scoring, say: Language) -> str:
    """`3-1-0`."""
    return f"{say.points(scoring.win)}-{say.points(scoring.draw)}-0"


class Notation:
    """Names, symbols and the chosen precision of one explanation."""

    def __init__(
        self,
        say: Language,
        names: Sequence[str],
        rating: Rating,
        fractions: bool = False,
        places: int | None = None,
    ) -> None:
        self.say = say
        self.names = names
        self.symbols = symbols_for(names, rating.order)
        self.has_own_symbols = rating.exact and self.symbols != list(names)
        self.fractions = fractions and rating.exact
        usual = 2 if rating.total >= 100 else 4 if rating.total >= 1 else 8
        self._rating_places = usual if places is None else places
        self.places = max(usual, self._rating_places)  # the working must still add up when ratings are whole
        self._is_exact = rating.exact

    @classmethod
    def of(cls, rated: Rated, say: Language, fractions: bool = False) -> "Notation":
        return cls(say, rated.tournament.players, rated.rating, fractions, rated.decimals)

    def named(self, players: Iterable[int]) -> list[str]:
        return [self.names[player] for player in players]

    def equations(self, table: WinTable, symbols: Sequence[str], rating: Rating) -> list[tuple[str, str]]:
        """Both sides of each player's equation. Among many players, steadying is one term for them all."""
        added, size = rating.added, len(table)
        if added and size <= MOST_PLAYERS_ELIMINATED:
            table, added = table.plus(added), Fraction(0)
        sides = []
        for player, symbol in enumerate(symbols):
            wins = [(table[player, loser], symbols[loser]) for loser in sorted(table.beaten[player])]
            others = (added, f"({self.amount(rating.total)} {MINUS} {symbol})")
            left = self.sum_of([(table.losses[player] + added * (size - 1), symbol)])
            sides.append((left, self.sum_of([*wins, others])))
        return sides

    def equation(self, equation: Equation, symbols: Sequence[str]) -> str:
        left = self.sum_of(zip(equation.coefficients, symbols, strict=True))
        return f"{left} = {self.say.number(equation.constant)}"

    def operation(self, combination: Combination, pivot: int) -> str:
        """`(3) ← (21·(3) + 5·(1)) / 4`."""
        row = f"({combination.row + 1})"
        terms = [(combination.own, row), (combination.other, f"({pivot})")]
        combined = self.sum_of((factor, name if abs(factor) == 1 else f"·{name}") for factor, name in terms)
        return f"{row} ← " + (
            f"({combined}) / {combination.divisor}" if combination.divisor > 1 else combined
        )

    def rounded(self, value: Fraction) -> str:
        """A rating for a table. One that is not zero is never shown as zero."""
        text = self.say.fixed(value, self._rating_places)
        return f"<{text[:-1]}1" if value > 0 and not text.strip("0.,") else text

    def equals(self, value: Fraction, with_fraction: bool = False) -> str:
        """`= 2500`, `≈ 957.45` or, when fractions are wanted, `= 45000/47 ≈ 957.45`."""
        if self._is_exact and 10**self.places % value.denominator == 0:
            return f"= {self.say.number(value)}"
        is_short = value.denominator < 10**_LONGEST_FRACTION
        fraction = f"= {exact(value)} " if (self.fractions and is_short) or with_fraction else ""
        return f"{fraction}≈ {self.say.fixed(value, self.places)}"

    def shows_fractions(self, values: Sequence[Fraction]) -> bool:
        """Whether `equals` writes all of these exactly, and some as fractions."""
        are_short = all(value.denominator < 10**_LONGEST_FRACTION for value in values)
        return self.fractions and are_short and any(10**self.places % value.denominator for value in values)

    def amount(self, value: Fraction) -> str:
        """An exact quantity, unless it is too long to be of use."""
        if 10**6 % value.denominator == 0:
            return self.say.number(value)
        return exact(value) if value.denominator < 10**_LONGEST_FRACTION else self.say.fixed(value, 6)

    def sum_of(self, terms: Iterable[tuple[Fraction | int, str]], times: str = "") -> str:
        """`21A − 28C + 5` from coefficients and symbols; an empty symbol makes a constant."""
        text = ""
        for coefficient, symbol in terms:
            factor = self.say.number(coefficient)
            if factor == "0":
                continue
            sign, factor = (MINUS, factor[1:]) if factor[0] == MINUS else ("+", factor)
            if symbol:
                factor = "" if factor == "1" and not times else f"({factor})" if "/" in factor else factor
            text += f" {sign} " if text else sign.strip("+")
            text += f"{factor}{times if symbol else ''}{symbol}"
        return text or "0"

"""Builders of the requests that change how the ratings are scaled, counted and written."""

from fractions import Fraction

from bot import changes
from bot.problems import Problem
from bot.requests import kinds
from bot.requests.clause import Clause, NoFit, count_of, value_of
from bot.requests.kinds import Request
from bot.requests.tokens import Token
from rating import DEFAULT_TOTAL

MOST_DECIMALS = 12
_MORE_DECIMALS = 6
_USUAL_DECIMALS = 2


def total(clause: Clause) -> list[Request]:
    return [changes.Total(clause.amount("total", "scale"))]


def average(clause: Clause) -> list[Request]:
    return [changes.Average(clause.amount("average"))]


def percent(clause: Clause) -> list[Request]:
    clause.use(token for token in clause.left("NUMBER") if token.value == 100)
    return [changes.Percent()]


def no_percent(_: Clause) -> list[Request]:
    return [changes.Total(Fraction(DEFAULT_TOTAL))]


def pin(clause: Clause) -> list[Request]:
    people = clause.people(1)
    is_leader = all("ORDINAL" in token and token.value == 1 for token in people)
    names = clause.take_names(people)
    if len(names) > 1:
        raise NoFit
    return [changes.Pin(clause.amount(), None if is_leader else names[0])]


def decimals(clause: Clause) -> list[Request]:
    if named := clause.left("PLACES"):
        clause.use([*named, *(token for token in clause.left("NUMBER") if token.value == 1)])
        places = count_of(named[0])
    elif clause.has("whole") and not clause.has("decimal"):
        places = 0
    elif ordinals := [token for token in clause.left("ORDINAL") if clause.is_beside(token, 1, "decimal")]:
        clause.use(ordinals)
        places = count_of(ordinals[0])
    elif clause.left("NUMBER"):
        places = _places(clause.number("decimal", "rounding"), is_counted=clause.has("decimal"))
    else:
        places = _MORE_DECIMALS if clause.has("more") else 1 if clause.has("less") else 0
    if not 0 <= places <= MOST_DECIMALS:
        raise Problem("too_many_decimals", limit=MOST_DECIMALS)
    return [changes.Decimals(places)]


def _places(value: Fraction, is_counted: bool) -> int:
    """`to 0.01` is two places, and `to 10` is none that we offer."""
    if value.denominator > 1:
        digits = str(value.denominator)
        if value.numerator > 1 or digits.rstrip("0") != "1":
            raise NoFit
        return len(digits) - 1
    if value >= 10 and not is_counted:
        raise NoFit
    return int(value)


def no_fractions(_: Clause) -> list[Request]:
    return [kinds.Fractions(shown=False), changes.Decimals(_USUAL_DECIMALS)]


def overtime(clause: Clause) -> list[Request]:
    """One share is the winner's. Two are the winner's and the loser's, or points."""
    numbers = clause.left("NUMBER")
    clause.use(numbers)
    values = [value_of(token) / (100 if clause.is_beside(token, 1, "percent") else 1) for token in numbers]
    if not values:
        is_whole = clause.has("plain", "whole", "working") and not clause.has("less", "not")
        return [
            changes.WeighOvertime(
                Fraction(1, 2) if clause.has("draws") else Fraction(1 if is_whole else "2/3")
            )
        ]
    if len(values) > 2 and clause.has("points"):  # the points for a win in normal time, and perhaps a loss
        values = sorted(set(values) - {max(values), Fraction(0)})
    if len(values) == 1 and values[0] <= 1:
        return [changes.WeighOvertime(max(values[0], 1 - values[0]))]
    if (
        len(values) != 2
        or not any(values)
        or (max(values) < 1 and abs(values[0] + values[1] - 1) > Fraction(1, 50))
    ):
        raise Problem("overtime_usage")
    return [changes.WeighOvertime(max(values) / (values[0] + values[1]))]


def elo_scale(clause: Clause) -> list[Request]:
    return [kinds.EloScale(clause.amount("average") if clause.left("NUMBER") else None)]


def _counts_players(number: Token, clause: Clause) -> bool:
    is_followed = clause.is_beside(number, 1, "place", "standings", "player")
    is_few = value_of(number) <= len(clause.field.names)
    return is_few and (is_followed or any(clause.is_beside(number, step, "top") for step in (-1, 1)))


def prizes(clause: Clause) -> list[Request]:
    numbers = sorted(clause.left("NUMBER"), key=value_of)
    if len(numbers) == 1 and clause.left("ORDINAL") and not clause.has("prize", "money", "who"):
        raise NoFit  # "first place 1000 and the rest in proportion" is a scale
    among = None
    if len(numbers) > 1 and value_of(numbers[0]) <= len(clause.field.names):
        clause.use(numbers[:1])
        among = count_of(numbers[0])
    if among == 0 or not numbers or _counts_players(numbers[-1], clause):
        raise NoFit
    among = None if among == len(clause.field.names) else among
    clause.use(token for token in clause.left("ORDINAL") if among)
    return [kinds.Prizes(clause.amount("prize", "money", "split"), among, clause.has("points"))]


BUILDERS = total, average, percent, no_percent, pin, decimals, no_fractions, overtime, elo_scale, prizes

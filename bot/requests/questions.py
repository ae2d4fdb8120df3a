"""Builders of the questions about a table."""

import re
from fractions import Fraction

from bot.problems import Problem
from bot.reading.numbers import parse_number
from bot.requests import kinds
from bot.requests.clause import Clause, NoFit, count_of, value_of
from bot.requests.kinds import Request
from bot.requests.tokens import Token
from bot.views.comparisons import Claim
from rating import Rules, Scoring

_STEPS = {"losses_step": "losses", "normalisation_step": "normalisation", "elimination_step": "elimination"}


def why(clause: Clause) -> list[Request]:
    """A place is a second player only where the two are compared: not in `why is Bob first`."""
    people = clause.people(2 if clause.has("above", "than", "compare", "versus") else 1)
    if not clause.has("above", "than", "compare", "versus", "not", "and", "or") and clause.has(
        "beats", "loses"
    ):
        people = people[:1]
    names = clause.take_names(people)
    # In "why is Ann above Bbo", explaining Ann alone would answer another question.
    rivals = [clause.beside(word, step) for word in clause.left("above", "than") for step in (-1, 1)]
    if not names or (len(names) == 1 and any(rival and not rival.concepts for rival in rivals)):
        raise NoFit
    if len(names) > 2 and clause.has("above"):
        return [kinds.Why((names[0], other)) for other in names[1:]]
    return [kinds.Why(names)] if len(names) < 3 else [kinds.Why((name,)) for name in names]


def one_player(clause: Clause) -> list[Request]:
    return [kinds.Why(clause.take_names(clause.left("PLAYER")))]


def _pair(clause: Clause) -> tuple[str, str]:
    names = clause.take_names(clause.people(2))
    if len(names) != 2:
        raise NoFit
    return names


def predict(clause: Clause) -> list[Request]:
    return [kinds.Predict(*_pair(clause))]


def meetings(clause: Clause) -> list[Request]:
    return [kinds.Meetings(*_pair(clause))]


def opponents(clause: Clause) -> list[Request]:
    if not (names := clause.take_names(clause.left("PLAYER"))):
        raise NoFit
    return list(map(kinds.Opponents, names))


def race(clause: Clause) -> list[Request]:
    numbers = clause.left("NUMBER") if clause.has("cycles", "times") else []
    clause.use(numbers)
    cycles = (
        count_of(numbers[0])
        if numbers
        else 2
        if clause.has("double")
        else 1
        if clause.has("cycles")
        else None
    )
    if cycles not in (None, 1, 2):
        raise NoFit
    return [kinds.Race(cycles)]


def standing(clause: Clause) -> list[Request]:
    if named := clause.left("PLAYER"):
        clause.use(clause.places())
        return [kinds.Standing(clause.take_names(named))]
    ordinals, numbers = clause.places(), clause.left("NUMBER")[:1]
    clause.use(ordinals)
    if numbers and clause.has("top", "ORDINAL"):
        sign = -1 if any(token.value == -1 for token in ordinals) else 1
        count = max(1, min(clause.count_of_players(), len(clause.field.names)))
        return [kinds.Standing(places=tuple(sign * place for place in range(1, count + 1)))]
    clause.use(numbers)
    places = tuple(map(count_of, [*ordinals, *numbers]))
    if any(place > 2 * len(clause.field.names) for place in places):
        raise NoFit
    is_podium = clause.has("top") and not ordinals
    return [
        kinds.Standing(places=places or ((1, 2, 3) if is_podium else (-1,) if clause.has("loses") else (1,)))
    ]


def claim_of(token: Token) -> Claim:
    """A fraction is exact, and any other figure may have been rounded at its last digit."""
    return Claim(value_of(token), Fraction(0 if "/" in token.text else 1, 2 * 10**token.decimals))


def check(clause: Clause) -> list[Request]:
    """Ratings in the table's order, or each beside its player's name."""
    names = clause.field.names
    usage = Problem("check_usage", count=len(names), names=list(names))
    people = [token for token in clause.left("PLAYER") if "NUMBER" not in token]
    numbers = clause.left("NUMBER")
    clause.use([*numbers, *people])
    figures = [
        token
        for token in numbers
        if not re.match(r"[.)] +\D", clause.text[token.end :]) or len(token.text) > 2
    ]
    figures = [token for token in figures if not clause.is_beside(token, -1, "total")]
    if not people:
        if len(figures) != len(names):
            raise usage
        return [kinds.Check(tuple(map(claim_of, figures)))]
    claimed = clause.take_names(people)
    if len(figures) != len(claimed):
        raise usage
    return [kinds.Check(tuple(map(claim_of, figures)), claimed)]


def all_ratings(clause: Clause) -> list[Request]:
    """As many figures as there are players, with nothing to say what they are."""
    if len(clause.left("NUMBER")) != len(clause.field.names) or len(clause.field.names) < 3:
        raise NoFit
    return check(clause)


def step(clause: Clause) -> list[Request]:
    numbers = clause.left("NUMBER", "ORDINAL")
    clause.use(numbers)
    if numbers and not clause.has("equation"):
        return [kinds.Step(count_of(token)) for token in numbers]
    clause.use(clause.left("PLAYER"))
    return [
        kinds.Step(key=next((key for concept, key in _STEPS.items() if clause.has(concept)), "equations"))
    ]


def origin(clause: Clause) -> list[Request]:
    numbers = clause.left("NUMBER", "ORDINAL")
    of_a_step = [
        n for n in numbers if clause.is_beside(n, 1 if "ORDINAL" in n else -1, "step", "equation", "row")
    ]
    figures = [
        token for token in numbers if token not in of_a_step and "NUMBER" in token and not token.is_word
    ]
    if not figures:
        raise NoFit
    clause.use([*figures, *of_a_step])
    people = clause.left("PLAYER")
    if (
        people
        and value_of(figures[0])
        and not clause.has("step", "equation", "loses")
        and people[0].start != figures[0].end
    ):
        return [kinds.Why(clause.take_names(people)[:2])]
    clause.use(people)
    number = count_of(of_a_step[0]) if of_a_step and not clause.has("equation", "row") else None
    return [kinds.Origin(claim_of(token), number) for token in figures]


def by_round(clause: Clause) -> list[Request]:
    numbers = [
        token
        for token in clause.left("NUMBER", "ORDINAL")
        if clause.is_beside(token, 1, "round") or clause.is_beside(token, -1, "round")
    ]
    clause.use(numbers)
    number = count_of(numbers[0]) if len(numbers) == 1 and not clause.has("progress") else None
    return [kinds.ByRound(number, clause.take_names(clause.left("PLAYER")))]


def chart(clause: Clause) -> list[Request]:
    return [
        kinds.File("date_chart" if clause.has("date") else "round_chart" if clause.has("round") else "chart")
    ]


def points_table(clause: Clause) -> list[Request]:
    if written := clause.left("SCORING"):
        clause.use(written)
        win, draw = (float(parse_number(part) or 0) for part in re.split("[-/:]", written[0].text)[:2])
    else:
        if not (numbers := clause.left("NUMBER")):
            raise NoFit
        clause.use(numbers)
        win, draw, *_ = (*sorted((float(value_of(token)) for token in numbers), reverse=True), 1.0)
    if not draw <= win <= 100 or 2 * win % 1 or 2 * draw % 1:
        raise NoFit
    return [kinds.Points(Scoring(win, draw))]


def elo_table(clause: Clause) -> list[Request]:
    return [kinds.EloChanges(Rules.FIDE) if clause.has("fide") else kinds.CompareWithElo()]


def language(clause: Clause) -> list[Request]:
    """Of two languages, the one that is neither refused nor left behind."""
    wanted = [
        token
        for token in clause.left("english", "russian")
        if not clause.is_beside(token, -1, "not", "from", "instead_of")
    ]
    if len({token.concepts for token in wanted}) != 1:
        raise NoFit
    return [kinds.InLanguage("en" if "english" in wanted[0] else "ru", clause.has("always"))]


BUILDERS = (
    why,
    one_player,
    predict,
    meetings,
    opponents,
    race,
    standing,
    check,
    step,
    origin,
    by_round,
    chart,
    points_table,
    elo_table,
    language,
)

"""An Elo rating change, with its working."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from bot.elo_query import Detail, EloGame, EloQuery
from bot.language.messages import MINUS, Language
from bot.problems import Problem
from bot.views.document import Block, Document, Formulas, Heading, Table, Text
from bot.views.refusal import left_out_note
from rating import EloChange, Rules, elo_change, first_rating, performance_rating
from rating.elo import (
    MAX_FIRST_RATING,
    MIN_GAMES_FOR_FIRST_RATING,
    MOST_WINS,
    RATING_FLOOR,
    RatedGame,
    default_k,
    wins_to_reach,
)

_SURPRISE = Fraction(1, 4)
_NO_SURPRISE = Fraction(1, 8)


def explain_elo(query: EloQuery, say: Language, remembered_k: bool = False) -> Document:
    lead = [say("elo.national_instead")] if query.is_national else [say.say(query.lead)] if query.lead else []
    notes = [*map(say.say, query.notes), *([left_out_note(query.left_out, say)] if query.left_out else [])]
    return Document([*map(Text, lead), *_explained(query, say, remembered_k).answer, *map(Text, notes)])


def _explained(query: EloQuery, say: Language, remembered_k: bool) -> Document:
    if query.rating is None:
        return Document(list((_performance if query.performance else _first_rating)(query, say)))
    if query.target:
        return Document(list(_wins_needed(query, say, remembered_k)))
    if (outcomes := possible_outcomes(query)) is not None:
        return Document([*_outcomes(outcomes, say), Text(_about_k(query, outcomes[0], say, remembered_k))])
    change = elo_change(query.rating, query.counted, query.k, query.rules)
    title = say("elo.title", rating=change.new_rating, change=say.signed(change.new_rating - change.rating))
    is_single = len(query.games) == len(change.games) == 1 and change.games[0].expected is not None
    blocks: list[Block] = [
        Heading(title),
        *(
            _one_game(change, say)
            if is_single
            else _event(query, change, say)
            if query.detail is Detail.EACH
            else _by_total(query, change, say)
        ),
    ]
    remarks = [
        _why(change, say),
        _about_k(query, change, say, remembered_k),
        _other_rules(query, change, say),
    ]
    if query.rules is not Rules.CLASSIC and change.new_rating < RATING_FLOOR <= change.rating:
        remarks.append(say("elo.below_floor", floor=RATING_FLOOR))
    return Document([*blocks, *(Text(remark) for remark in remarks if remark)])


def elo_figures(query: EloQuery) -> dict[str, object]:
    """The answer as plain data."""

    def figures(change: EloChange) -> dict[str, object]:
        sums = {
            "score": float(change.score),
            "expected": float(change.expected),
            "change": float(change.change),
        }
        return {
            "rating": change.rating,
            "rules": change.rules,
            "k": change.k,
            **sums,
            "new_rating": change.new_rating,
        }

    if query.performance:
        return {
            "rating": None,
            "change": None,
            "new_rating": None,
            "performance": performance_rating(query.counted).rating,
        }
    if query.rating and query.target:
        wins = wins_to_reach(query.rating, query.target, query.counted[0][0], query.k, query.rules)
        return {
            "rating": query.rating,
            "change": None,
            "new_rating": None,
            "target": query.target,
            "wins": wins,
        }
    if query.rating is None:
        return {"rating": None, "change": None, "new_rating": first_rating(query.counted).rating}
    if outcomes := possible_outcomes(query):
        return {"change": None, "new_rating": None, "outcomes": [figures(change) for change in outcomes]}
    performance = performance_rating(query.counted).rating if query.counted else None
    return figures(elo_change(query.rating, query.counted, query.k, query.rules)) | {
        "performance": performance
    }


def possible_outcomes(query: EloQuery) -> list[EloChange] | None:
    """A win, a draw and a loss, if the query gives an opponent and no result."""
    opponent, score, forfeit = query.games[0]
    if query.rating is None or opponent is None or score is not None or forfeit:
        return None
    return [elo_change(query.rating, [(opponent, score)], query.k, query.rules) for score in (1, 0.5, 0)]


def _places(change: EloChange) -> int:
    return 3 if change.rules is Rules.CLASSIC else 2


def _expectation(change: EloChange, game: RatedGame, say: Language) -> Iterator[Block]:
    if game.expected is None:
        yield Text(say("elo.gap_not_rated"))
    elif change.rules is Rules.CLASSIC:
        yield Text(say("elo.expected"), caption=True)
        formula = f"E = 1/(1+10^(({game.opponent}{MINUS}{change.rating})/400))"
        yield Formulas([formula, f"  ≈ {say.fixed(game.expected, 3)} ≈ {say.fixed(game.expected)}"])
    else:
        gap = change.rating - game.opponent
        yield Text(say("elo.expected_fide" if gap == game.gap else "elo.expected_limited"), caption=True)
        limited = f" → {say.number(game.gap)}" if gap != game.gap else ""
        yield Formulas(
            [
                f"D = {change.rating} {MINUS} {game.opponent} = {say.number(gap)}{limited}",
                f"E = {say.fixed(game.expected)}",
            ]
        )


def _change(change: EloChange, say: Language) -> Iterator[Block]:
    sign = "≈" if change.rules is Rules.CLASSIC else "="
    difference = f"{say.number(change.score)} {MINUS} {say.fixed(change.expected, _places(change))}"
    rounded = change.new_rating - change.rating
    yield Text(say("elo.change"), caption=True)
    yield Formulas(
        [
            f"{change.k} × ({difference}) {sign} {say.signed(change.change, 2)}",
            f"{change.rating} {MINUS if rounded < 0 else '+'} {abs(rounded)} = {change.new_rating}",
        ]
    )


def _outcome_name(score: Fraction, say: Language) -> str:
    return say(("elo.loss", "elo.draw", "elo.win")[int(2 * score)])


def _one_game(change: EloChange, say: Language) -> Iterator[Block]:
    game = change.games[0]
    yield Text(
        say("elo.actual", outcome=_outcome_name(game.score, say), opponent=game.opponent, score=game.score)
    )
    yield from _expectation(change, game, say)
    yield from _change(change, say)


def _outcomes(changes: list[EloChange], say: Language) -> Iterator[Block]:
    first = changes[0]
    yield Heading(say("elo.outcomes_title", rating=first.rating, opponent=first.games[0].opponent))
    rows = [
        [_outcome_name(c.games[0].score, say), str(c.new_rating), say.signed(c.new_rating - c.rating)]
        for c in changes
    ]
    heads = [say(f"column.{key}") for key in ("result", "rating", "change")]
    yield Table([heads, *rows], "lrr", header=True, elastic=0)
    yield from _expectation(first, first.games[0], say)
    yield Text(say("elo.outcomes_how"))


def _uncounted(game: EloGame, say: Language) -> str:
    return say("elo.forfeit" if game.forfeit else "elo.unrated" if game.opponent is None else "elo.not_rated")


def _event(query: EloQuery, change: EloChange, say: Language) -> Iterator[Block]:
    rated = iter(change.games)
    heads = ["", *(say(f"column.{key}") for key in ("opponent", "score", "expected", "change"))]
    rows, left_out, counted = [heads], [], []
    for number, game in enumerate(query.games, 1):
        is_counted = game.opponent is not None and game.score is not None and not game.forfeit
        figures = next(rated) if is_counted else None
        cells = [
            str(number),
            str(game.opponent or "—"),
            "—" if game.score is None else say.points(game.score),
        ]
        if figures is None or figures.expected is None:
            rows.append([*cells, "—", "—"])
            left_out.append(say("elo.left_out", game=number, reason=_uncounted(game, say)))
            continue
        cells[1] += "*" * (figures.gap != change.rating - figures.opponent)
        delta = change.k * (figures.score - figures.expected)
        rows.append([*cells, say.fixed(figures.expected, _places(change)), say.signed(delta, 2)])
        counted.append((figures.opponent, float(figures.score)))
    rows.append(
        [
            "Σ",
            "",
            say.points(change.score),
            say.fixed(change.expected, _places(change)),
            say.signed(change.change, 2),
        ]
    )
    yield Table(rows, "rrrrr", header=True)
    source = "elo.event_classic" if change.rules is Rules.CLASSIC else "elo.event_fide"
    limited = [say("elo.limited")] if any("*" in row[1] for row in rows) else []
    yield Text("\n".join([say(source), *limited, *left_out]))
    if counted:
        yield from _change(change, say)
        yield _performance_text(counted, say)


def _performance_text(games: Sequence[tuple[int, float]], say: Language) -> Text:
    rating, average, percent, difference = performance_rating(games)
    figures = {"average": say.fixed(average, 0), "percent": percent, "difference": say.signed(difference)}
    return Text(say("elo.performance", rating=rating, **figures))


def _performance(query: EloQuery, say: Language) -> Iterator[Block]:
    games = query.counted
    yield Heading(say("elo.performance_title", rating=performance_rating(games).rating))
    yield Text(say("elo.scored", score=sum(score for _, score in games), count=len(games)))
    yield _performance_text(games, say)
    yield from _uncounted_games(query, say)


def _by_total(query: EloQuery, change: EloChange, say: Language) -> Iterator[Block]:
    """Only the points are known, and they are all that the change depends on."""
    games, places = change.games, _places(change)
    if any(game.expected is None for game in games):
        raise Problem("elo_needs_each_result")
    each = [say.fixed(game.expected or 0, places) for game in games]
    if query.detail is Detail.AVERAGE:
        yield Text(say("elo.scored_against", score=change.score, count=len(games), average=games[0].opponent))
        yield from _expectation(change, games[0], say)
        yield Formulas([f"{len(games)} × {each[0]} ≈ {say.fixed(change.expected, places)}"])
    else:
        yield Text(say("elo.scored", score=change.score, count=len(games)))
        rows = [[str(game.opponent), expected] for game, expected in zip(games, each, strict=True)]
        heads = [say("column.opponent"), say("column.expected")]
        yield Table([heads, *rows, ["Σ", say.fixed(change.expected, places)]], "rr", header=True)
        yield Text(say("elo.event_classic" if change.rules is Rules.CLASSIC else "elo.event_fide"))
    yield from _change(change, say)
    yield _performance_text(query.counted, say)
    if query.detail is Detail.AVERAGE:
        yield Text(say("elo.by_average"))


def _wins_needed(query: EloQuery, say: Language, remembered_k: bool) -> Iterator[Block]:
    rating, target, opponent = query.rating or 0, query.target or 0, query.counted[0][0]
    one = elo_change(rating, query.counted, query.k, query.rules)
    at_once, one_by_one = (
        wins_to_reach(rating, target, opponent, query.k, query.rules, updated) for updated in (False, True)
    )
    count = at_once or one_by_one
    if count is None:
        raise Problem("elo_out_of_reach", opponent=opponent, target=target, limit=MOST_WINS)
    yield Heading(say("elo.target_title", rating=rating, target=target, count=count))
    yield Text(say("elo.target_against", opponent=opponent))
    yield from _expectation(one, one.games[0], say)
    yield Text(say("elo.target_gain"), caption=True)
    wins = (target - rating) / one.change
    gain = f"{one.k} × (1 {MINUS} {say.fixed(one.expected, _places(one))}) ≈ {say.signed(one.change, 2)}"
    yield Formulas([gain, f"({target} {MINUS} {rating}) / {say.fixed(one.change)} ≈ {say.fixed(wins, 1)}"])
    if at_once:
        yield Text(say("elo.target_at_once"))
    if one_by_one != at_once or not at_once:
        yield Text(
            say("elo.target_one_by_one", count=one_by_one)
            if one_by_one
            else say("elo.target_never", limit=MOST_WINS)
        )
    yield Text(_about_k(query, one, say, remembered_k))


def _uncounted_games(query: EloQuery, say: Language) -> Iterator[Text]:
    for number, game in enumerate(query.games, 1):
        if game.forfeit or game.opponent is None:
            yield Text(say("elo.left_out", game=number, reason=_uncounted(game, say)))


def _why(change: EloChange, say: Language) -> str:
    games = sum(game.expected is not None for game in change.games)
    if not games:
        return say("elo.nothing_counted")
    surprise = change.score - change.expected
    if games > 1:
        key = (
            "elo.why_as_expected"
            if abs(surprise) < _SURPRISE
            else "elo.why_above"
            if surprise > 0
            else "elo.why_below"
        )
        return say(key, score=change.score, expected=say.fixed(change.expected))
    size = "small" if abs(surprise) < _NO_SURPRISE else "gain" if surprise > 0 else "drop"
    return say(
        f"elo.why_{size}",
        percent=say.fixed(100 * change.expected, 0),
        scored=say.fixed(100 * change.score, 0),
    )


def _about_k(query: EloQuery, change: EloChange, say: Language, remembered: bool) -> str:
    k = query.k or default_k(change.rating)
    source = "elo.k_remembered" if remembered else "elo.k_given" if query.k else "elo.k_default"
    capped = f" {say('elo.k_capped', k=k, used=change.k)}" if k != change.k else ""
    return f"{say(source, k=k)}{capped} {say(f'elo.rules_{change.rules.name.lower()}')}."


def _other_rules(query: EloQuery, change: EloChange, say: Language) -> str | None:
    """The other method's new rating and the reason, where the two differ."""
    is_classic = change.rules is Rules.CLASSIC
    other = elo_change(change.rating, query.counted, query.k, Rules.FIDE if is_classic else Rules.CLASSIC)
    if other.new_rating == change.new_rating:
        return None
    fide, classic = (other, change) if is_classic else (change, other)
    causes = {
        "elo.differs_unrated": any(game.expected is None for game in fide.games),
        "elo.differs_limit": any(game.gap != fide.rating - game.opponent for game in fide.games),
        "elo.differs_k": fide.k != classic.k,
    }
    reasons = [say(key) for key, applies in causes.items() if applies] or [say("elo.differs_table")]
    key = "elo.by_fide" if is_classic else "elo.by_formula"
    return " ".join(
        [say(key, rating=other.new_rating, change=say.signed(other.new_rating - other.rating)), *reasons]
    )


def _first_rating(query: EloQuery, say: Language) -> Iterator[Block]:
    games = query.counted
    rating, average, percent, difference = first_rating(games)
    score, count = sum(score for _, score in games), len(games)
    opponents = sum(opponent for opponent, _ in games)
    yield Heading(say("elo.first_title", rating=rating))
    yield Text(say("elo.first_how", count=count, score=score), caption=True)
    yield Formulas(
        [
            f"Ra = ({opponents} + 2 × 1800) / {count + 2} ≈ {say.fixed(average)}",
            f"p = ({say.number(score)} + 1) / {count + 2} ≈ {percent}%",
            f"dp = {say.number(difference)}",
            f"Ra + dp ≈ {say.fixed(average + difference, 0)}",
        ]
    )
    obstacles = {
        "elo.first_capped": average + difference > MAX_FIRST_RATING,
        "elo.first_too_few": count < MIN_GAMES_FOR_FIRST_RATING,
        "elo.first_no_points": not score,
        "elo.first_too_low": rating < RATING_FLOOR,
    }
    limits = {"top": MAX_FIRST_RATING, "floor": RATING_FLOOR, "needed": MIN_GAMES_FOR_FIRST_RATING}
    remarks = [say(key, **limits) for key, applies in obstacles.items() if applies]
    yield from map(Text, remarks)
    yield from _uncounted_games(query, say)

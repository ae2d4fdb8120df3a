"""A question about Elo, from a terse list to a chatty sentence."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.elo_query import Detail, EloGame, EloQuery, games_adding_up
from bot.problems import Problem, phrase
from bot.requests.elo.cards import is_a_card, read_card
from bot.requests.elo.games import results_in, take_games
from bot.requests.elo.sentence import OWN, VERBS, Sentence, apply_age, bad_rating, check_games, rating_of
from bot.requests.tokens import Token
from rating import Outcome

_LONGEST_SENTENCE = 600
_TWO_RATINGS = re.compile(r"(?<![\d.])(?:[1-3],?\d{3}|[1-9]\d\d)(?![\d.]\d)")
_CUES = (
    *VERBS,
    "versus",
    "opponent",
    "elo",
    "k_factor",
    "performance",
    "fide",
    "national",
    "gain",
    "reach",
    "chance",
)
_OF_A_TABLE = ("check", "total", "prize", "money", "whence")
_SIGNED_COUNTS = re.compile(r"(?<![\w-])([-+=])(\d{1,2})(?![\d.,]\d|\d)")


def is_about_elo(text: str) -> bool:
    """Whether a message without `/elo` asks for a rating change."""
    if is_a_card(text):
        return True
    if len(text) > _LONGEST_SENTENCE or not _TWO_RATINGS.search(text):
        return False
    if re.match(r"[1-3]\d{3}\s+[-+=]?[1-3]\d{3}\b(?![.,]\d\d\b)", text) and not re.fullmatch(
        r"(?:\s*\d{3,4}[.,]?\d*){3,}", text
    ):
        return True
    sentence = Sentence(text)
    ratings = sentence.left("RATING")
    rows = sum(bool(_TWO_RATINGS.search(line)) for line in text.split("\n"))
    is_a_row = sum(sentence.is_next(token, 1, "RATING") for token in ratings) > 1 and not sentence.has(
        "NUMBER"
    )
    is_a_row |= (len(ratings) > 2 and not sentence.has("NUMBER", "SCORE", "EQUALS", "PLUS")) or any(
        token.decimals for token in ratings
    )
    if (is_a_row or sentence.has(*_OF_A_TABLE)) and not sentence.has("gain", "k_factor", *VERBS):
        return False
    if sentence.has("elsewhere") and not sentence.has("gain", "elo", "rating", *VERBS):
        return False
    is_a_span = (
        len(ratings) == 2
        and sentence.is_next(ratings[0], -1, "from")
        and sentence.is_next(ratings[0], 1, "to")
    )
    if is_a_span and not sentence.has("gain", "elo", "rating", "how_many", *VERBS):
        return False  # of years
    is_personal = sentence.has(*OWN, "opponent", "elo", "performance")
    has_names = sum(not token.concepts and token.text[0].isupper() for token in sentence.tokens) > 1
    if (rows > 2 or has_names) and not is_personal:
        return False
    is_bare = all(not token.is_word for token in sentence.tokens) and len(ratings) == 2
    has_cues = (
        sentence.has(*_CUES)
        or sentence.has("pairings")
        or (sentence.has("out_of") and sentence.has("NUMBER", "rating"))
        or (sentence.has("average", "game", "over", "rating") and is_personal)
        or "/" in text
    )
    return (len(ratings) > 1 and (has_cues or is_bare)) or (
        sentence.has("performance") and sentence.has("NUMBER")
    )


def read_elo_query(text: str) -> EloQuery:
    if query := read_card(text):
        return query
    sentence = Sentence(text)
    query = EloQuery(None, is_of_another=sentence.is_of_another)
    sentence.take_settings(query)
    total = _signed_total(sentence) or sentence.take_total() or _points_alone(sentence)
    age = sentence.take_age()
    ratings = sentence.left("RATING")
    if first := _mistyped_rating(sentence):
        raise bad_rating(first.text, None)
    if not ratings:
        raise Problem("elo_incomplete")
    if asks_for_a_target(sentence) and len(ratings) > 1:
        take_target(sentence, query, own=None)
        is_for_the_opponent = False
    else:
        is_for_the_opponent = _asks_about_the_opponent(sentence)
        _take_event(sentence, query, total)
    apply_age(query, age)
    query.left_out = sentence.unknown_words
    return for_the_opponent(query) if is_for_the_opponent else query


def _asks_about_the_opponent(sentence: Sentence) -> bool:
    """`…, how much does the 1900 lose?` A rating that the question repeats is no new game."""
    ratings = sentence.left("RATING")
    asking = next(
        (
            token
            for token in sentence.left("how_many", "what")
            if token.start > ratings[-1].start or sum(r.start < token.start for r in ratings) > 1
        ),
        None,
    )
    if asking is None:
        return False
    repeated = [
        r
        for r in ratings
        if r.start > asking.start and any(o.value == r.value and o.start < asking.start for o in ratings)
    ]
    sentence.use(repeated)
    question = [token for token in sentence.tokens if token.start > asking.start]
    if (
        not sentence.left("RATING")
        or any(token.is_any(*OWN) for token in question)
        or any(r.start > asking.start for r in sentence.left("RATING"))
    ):
        return False
    own = own_rating(sentence.left("RATING"), sentence)
    return any(r.value != own.value for r in repeated) or any("opponent" in token for token in question)


def _mistyped_rating(sentence: Sentence) -> Token | None:
    first = next((token for token in sentence.tokens if token not in sentence.used), None)
    is_terse = not any(token.is_word for token in sentence.tokens if token not in sentence.used)
    return first if first and is_terse and "NUMBER" in first else None


def _signed_total(sentence: Sentence) -> tuple[float, int] | None:
    """`+3 =2 -1`, or the score of a match."""
    counts = list(_SIGNED_COUNTS.finditer(sentence.text))
    if (
        len(counts) > 1
        and len({count[1] for count in counts}) == len(counts)
        and not sentence.has("k_factor")
    ):
        sentence.use(t for t in sentence.tokens if any(c.start() <= t.start < c.end() for c in counts))
        score = sum(int(count[2]) * "-=+".index(count[1]) / 2 for count in counts)
        return score, sum(int(count[2]) for count in counts)
    for token in sentence.left("SCORE")[:1]:
        result = token.result
        if (
            result
            and result.outcome is not Outcome.FORFEIT
            and (games := result.first + result.second) > 1
            and games % 1 == 0
        ):
            sentence.use([token])
            has_lost = any(not one.score for one in results_in(sentence))
            return min(result[:2]) if has_lost else result.first, int(games)
    return None


def _points_alone(sentence: Sentence) -> tuple[float, int] | None:
    """`…played 1550, 1675 and 1730 and got 2 points`: a game against each."""
    numbers, count = sentence.left("NUMBER"), len(sentence.left("RATING")) - 1
    if (
        len(numbers) != 1
        or count < 2
        or sentence.has(*VERBS)
        or not sentence.is_next(numbers[0], 1, "points")
    ):
        return None
    if (score := numbers[0].value or 0) > count or 2 * score % 1:
        raise Problem("elo_bad_total", value=numbers[0].text)
    sentence.use(numbers)
    return float(score), count


def _claim_to_be_own(token: Token, sentence: Sentence) -> float:
    """How strongly the words around a rating say that it is the writer's."""
    claim = 0.0
    after = [other for other in sentence.run(token, 1) if not other.is_any("rating", "elo")][:1]
    if (
        after
        and after[0].is_any("opponent", "player")
        and not sentence.is_beside(after[0], 1, "RATING", "rating", "elo", "let", "COLON")
    ):
        claim -= 2 * (not any(other.is_any(*OWN) for other in list(sentence.run(token, -1))[:2]))
    if (
        sentence.is_next(token, 1, "COMMA")
        and sentence.is_next(token, 2, *OWN)
        and sentence.is_next(token, 3, "COMMA")
    ):
        return 3  # "1600 (me)"
    if (
        token is sentence.tokens[0]
        and sentence.is_next(token, 1, "me")
        and sentence.is_next(token, 3, "opponent")
    ):
        return 4  # "1600 me 1700 him"
    claim -= 3 * bool(
        after
        and "average" in after[0]
        and not sentence.is_beside(after[0], 1, "RATING", "rating", "opponent", "elo", "COLON")
    )
    is_apart = False
    for other in sentence.run(token, -1):
        if other.is_any("opponent", "versus", "average", "player") and not other.is_any("dependant"):
            return claim - 3
        if other.is_any(*OWN):
            return claim + 3 - is_apart
        claim += "own_start" in other
        if other.is_any(*VERBS, "game"):
            return claim - (0.5 if sentence.is_next(token, 1, "RATING", "versus", "DASH") else 0.7)
        claim += other.is_any("rating", "elo") - 0.5 * ("over" in other and not is_apart)
        is_apart |= "over" in other
    return claim


def own_rating(ratings: Sequence[Token], sentence: Sentence) -> Token:
    return max(ratings, key=lambda token: _claim_to_be_own(token, sentence) + 0.6 * (token is ratings[0]))


def _take_event(sentence: Sentence, query: EloQuery, total: tuple[float, int] | None) -> None:
    ratings = sentence.left("RATING")
    if not ratings:
        raise Problem("elo_incomplete")
    own: Token | None = own_rating(ratings, sentence)
    if own and sentence.has("performance") and _lacks_own_rating(sentence, own, total):
        own, query.performance = None, True
    if own:
        sentence.use([own])
        query.rating = rating_of(own, sentence)
    if total:
        query.games, query.detail = _by_total(sentence, *total)
    else:
        query.games = take_games(sentence, query, own)
        query.detail = (
            Detail.AVERAGE
            if sentence.has("average") and len(query.counted) > 1 and len(ratings) < 3
            else Detail.EACH
        )
    unfinished = [at for at, game in enumerate(query.games) if game.score is None and not game.forfeit]
    if unfinished and (len(query.games) > 1 or query.rating is None or query.games[0].opponent is None):
        opponent = query.games[unfinished[0]].opponent or "—"
        raise Problem("elo_no_result", game=unfinished[0] + 1, opponent=opponent)
    if not query.games or (query.rating is None and not query.counted):
        raise Problem("elo_incomplete")


def _lacks_own_rating(sentence: Sentence, own: Token, total: tuple[float, int] | None) -> bool:
    count, claim = len(sentence.left("RATING")), _claim_to_be_own(own, sentence)
    if total:
        return count in (1, total[1]) and claim < 2
    results = len(sentence.left("NUMBER", "SCORE", "EQUALS", "PLUS", "DASH", *VERBS)) + sum(
        len(t.text) == 1 and t.is_word for t in sentence.tokens
    )
    return claim < 0 or (claim < 2 and results >= count)


def _by_total(sentence: Sentence, score: float, count: int) -> tuple[list[EloGame], Detail]:
    tokens = sentence.left("RATING")
    sentence.use(tokens)
    opponents = [rating for at, token in enumerate(tokens, 1) if (rating := rating_of(token, sentence, at))]
    check_games(count)
    if not tokens:
        raise Problem("elo_incomplete")
    if len(opponents) == len(tokens) == 1:
        return games_adding_up(opponents * count, score), Detail.AVERAGE if count > 1 else Detail.EACH
    if not len(opponents) == len(tokens) == count:
        raise Problem("elo_unmatched", results=count, opponents=len(opponents))
    return games_adding_up(opponents, score), Detail.TOTAL


def asks_for_a_target(sentence: Sentence) -> bool:
    counts_games = any(
        sentence.is_beside(token, 1, "beats", "game", "times", "reach", "me", "more")
        for token in sentence.left("how_many")
    )
    is_a_way = sentence.has("reach") and any(
        sentence.is_next(token, -1, "from") and sentence.is_next(token, 1, "to")
        for token in sentence.left("RATING")
    )
    return (counts_games or is_a_way or sentence.has("aim")) and _target(sentence) is not None


def _target(sentence: Sentence) -> Token | None:
    for cue in ("to", "aim", "reach"):
        for token in reversed(sentence.left("RATING")):
            before = [
                other
                for other in sentence.run(token, -1)
                if not other.is_any("rating", "elo") and other.concepts != {"filler"}
            ]
            if any(cue in other for other in before[: 1 + (cue != "to")]) and not any(
                other.is_any(*VERBS, "versus", "from") for other in before[:1]
            ):
                return token
    return None


def take_target(sentence: Sentence, query: EloQuery, own: int | None) -> None:
    """`How many wins over 1800 take me from 1750 to 1800?` Without an opponent, one of the same rating."""
    target = _target(sentence)
    assert target is not None
    sentence.use([target])
    if own is None:
        if not (ratings := sentence.left("RATING")):
            raise Problem("elo_incomplete")
        starts = [
            token
            for token in ratings
            if sentence.is_beside(token, -1, "from")
            and not any(t.is_any("game", *VERBS) for t in list(sentence.run(token, -1))[1:2])
        ]
        token = (
            starts[0]
            if starts and _claim_to_be_own(own_rating(ratings, sentence), sentence) < 2
            else own_rating(ratings, sentence)
        )
        sentence.use([token])
        own = rating_of(token, sentence)
    others = sentence.left("RATING")[:1]
    sentence.use(others)
    query.rating, query.target = own, rating_of(target, sentence)
    opponent = (
        rating_of(others[0], sentence, 1) if others else query.games[0].opponent if query.games else own
    )
    if own is None or opponent is None or query.target is None:
        raise Problem("elo_incomplete")
    if query.target <= own:
        raise Problem("elo_target_reached", rating=own, target=query.target)
    query.games, query.detail = [EloGame(opponent, 1)], Detail.EACH


def for_the_opponent(query: EloQuery) -> EloQuery:
    [opponent, *others] = {game.opponent for game in query.games}
    if others or opponent is None or query.rating is None or query.target:
        raise Problem("elo_which_opponent")
    games = [
        EloGame(query.rating, None if score is None else 1 - score, forfeit)
        for _, score, forfeit in query.games
    ]
    lead = phrase("elo.for_opponent", rating=opponent) if query.is_own else None
    return replace(query, rating=opponent, games=games, is_own=not query.is_own, lead=lead)

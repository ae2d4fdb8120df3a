"""The tokens of a question about Elo, and the parts of it that may stand anywhere: K, the rules, an age."""

import re
from collections.abc import Iterator
from datetime import date
from fractions import Fraction

from bot.elo_query import MAX_GAMES, MAX_K, EloQuery
from bot.problems import Problem, phrase
from bot.reading.numbers import RATINGS
from bot.requests.clause import Clause
from bot.requests.mentions import Field
from bot.requests.tokens import Token, split, tagged
from bot.sources.cleaning import clean
from rating import Rules

VERBS = ("beats", "loses", "draws")
OWN = ("me", "mine", "we", "dependant")
STOPS = ("STOP", "COMMA", "QUESTION")
_RULES = {
    "rapid": Rules.FIDE_RAPID,
    "blitz": Rules.FIDE_BLITZ,
    "fide": Rules.FIDE,
    "by_formula": Rules.CLASSIC,
}
_BEFORE_K = (
    "EQUALS",
    "COLON",
    "DASH",
    "filler",
    "value",
    "let",
    "unreal",
    "future",
    "mine",
    "me",
    "k_factor",
    "to",
)
_JUNIOR_K, _JUNIOR_AGE, _JUNIOR_RATING = 40, 18, 2300
_SPACING = [
    (re.compile(r"(?m)^ *\d{1,2}[.)] +"), "\n"),  # a list's numbers
    (re.compile(r"(?<=\d{3})[,/](?=\d)|(?<=\d),(?=\d{4})"), ", "),
    (re.compile(r"(?<!\w)([01])[fkFK]\b"), r"\1 ff"),
]


class Sentence(Clause):
    def __init__(self, text: str, follows: EloQuery | None = None) -> None:
        text = clean(text)
        for pattern, replacement in _SPACING:
            text = pattern.sub(replacement, text)
        tokens = tagged(split(text, groups_digits=False), text)
        super().__init__(tokens, Field(), text)
        self._at = {token: at for at, token in enumerate(tokens)}
        # Where a child is spoken of, or the writer never is, "he" is not the opponent.
        self.is_of_another = self.has("dependant") or bool(
            follows and (follows.is_of_another or len({game.opponent for game in follows.games}) > 1)
        )
        self._born: int | None = None
        if self.is_of_another or not (follows or self.has(*OWN)):
            for token in self.left("pronoun"):
                token.concepts = token.concepts - {"opponent"} | (
                    {"dependant"} if self.is_of_another else set()
                )
        for token in self.left("NUMBER", "ORDINAL"):
            if self._is_a_birth_year(token):
                self._born = int(token.value or 0)
                self.use([token])
            elif self.is_next(token, 1, "age") and (token.value or 0) > MAX_K:
                self.use([token])  # a year
            elif (token.value or 0) > MAX_K or (
                token.value == MAX_K and not self.is_next(token, -1, *_BEFORE_K)
            ):
                token.concepts = frozenset(["RATING"])
        for token in self.left("unrated"):
            token.concepts |= {"RATING"}

    def _is_a_birth_year(self, token: Token) -> bool:
        is_a_year = 0 < date.today().year - (token.value or 0) < 100
        return (
            is_a_year
            and (self.is_beside(token, -1, "born") or self.is_next(token, 1, "born"))
            and not self._born
        )

    def next(self, token: Token, step: int) -> Token | None:
        at = self._at[token] + step
        return self.tokens[at] if 0 <= at < len(self.tokens) else None

    def is_next(self, token: Token, step: int, *concepts: str) -> bool:
        other = self.next(token, step)
        return other is not None and other.is_any(*concepts)

    def run(self, token: Token, step: int) -> Iterator[Token]:
        """The tokens before or after this one, as far as a rating or the end of the clause."""
        other = self.next(token, step)
        while other and not other.is_any("RATING", *STOPS):
            yield other
            other = self.next(other, step)

    def take_settings(self, query: EloQuery) -> None:
        """Put K and the rules into the query, where they are given."""
        for token in self.left("k_factor"):
            self._take_k(token, query)
        named = [rules for concept, rules in _RULES.items() if self.has(concept)]
        query.rules = named[0] if named else query.rules
        query.is_national = self.has("national", "other_system")
        self.use(self.left(*_RULES, "national", "other_system", "classical"))

    def _take_k(self, token: Token, query: EloQuery) -> None:
        value, is_assigned = self.next(token, 1), self.is_next(token, 1, "EQUALS")
        while value and value.is_any(*_BEFORE_K) and not value.is_any("NUMBER"):
            value = self.next(value, 1)
        if not is_assigned and not (value and "NUMBER" in value):
            value = self.next(token, -1)
            if not (value and "NUMBER" in value and (value.value or 0) >= 10):
                return
        number = value.value if value else None
        if (
            value is None
            or number is None
            or number.denominator > 1
            or not 1 <= number <= MAX_K
            or (
                self.is_next(value, -1, "DASH")
                and self.text[value.start - 2] in "= "
                and self.text[value.start - 1] == "-"
            )
        ):
            raise Problem("bad_k", value=value.text[:20] if value else "", limit=MAX_K)
        query.k = int(number)
        self.use(
            other
            for other in self.tokens
            if min(token.start, value.start) <= other.start < max(token.end, value.end)
        )

    def take_age(self) -> int | None:
        if self._born:
            return date.today().year - self._born
        for token in self.left("NUMBER"):
            is_bare = self.is_beside(token, -1, "me", "dependant", "age") and not self.is_next(
                token, 1, "out_of", "points", "game", *VERBS
            )
            if (
                token.value
                and token.value > 3
                and token.value.denominator == 1
                and (self.is_beside(token, 1, "age") or is_bare)
            ):
                self.use([token, *self.left("age")])
                return int(token.value)
        return _JUNIOR_AGE - 1 if self.has("junior") else None

    def take_total(self) -> tuple[float, int] | None:
        """The points and the games of `5,5 из 9`, `5.5/9` or `6 points in 9 rounds`."""
        numbers = self.left("NUMBER")
        for token, following in zip(numbers, [*numbers[1:], None], strict=False):
            score, games, taken = token.value, None, [token]
            if "/" in token.text and (token.text != "1/2" or self.has("average")):
                games = Fraction(token.text.rpartition("/")[2])
                score = (score or 0) * games
            elif following and (between := self.tokens[self._at[token] + 1 : self._at[following]]):
                is_linked = any(t.is_any("out_of") or t.text == "/" for t in between) and len(between) < 4
                if is_linked and not any("RATING" in other for other in between):
                    games, taken = following.value, [token, following]
                elif any("points" in t for t in (self.next(token, 1), self.next(following, 1)) if t):
                    count = next(
                        (t for t in (token, following) if self.is_beside(t, 1, "game", "round")), None
                    )
                    if count:
                        score, games, taken = (
                            (following if count is token else token).value,
                            count.value,
                            [token, following],
                        )
            if score is not None and games is not None:
                if (
                    games.denominator > 1
                    or not 0 <= score <= games
                    or (2 * score).denominator > 1
                    or not games
                ):
                    raise Problem("elo_bad_total", value=self.text[taken[0].start : taken[-1].end][:20])
                check_games(int(games))
                self.use(taken)
                return float(score), int(games)
        return None

    @property
    def unknown_words(self) -> list[str]:
        """Each run of words that mean nothing here, with any number that was not used. Names are expected."""
        runs: list[list[Token]] = [[]]
        for token in self.tokens:
            is_lost = token not in self.used and (
                ("NUMBER" in token and not token.is_word) or (not token.concepts and token.text.islower())
            )
            if is_lost:
                runs[-1].append(token)
            elif runs[-1]:
                runs.append([])
        return [self.text[run[0].start : run[-1].end][:60] for run in runs if run]


def apply_age(query: EloQuery, age: int | None) -> None:
    if age is not None and age <= _JUNIOR_AGE and query.k is None and (query.rating or 0) < _JUNIOR_RATING:
        query.k = _JUNIOR_K
        query.notes.append(phrase("elo.junior"))


def check_games(count: int) -> None:
    if count > MAX_GAMES:
        raise Problem("too_many_games", limit=MAX_GAMES)


def rating_of(token: Token, sentence: Sentence, game: int | None = None) -> int | None:
    """None for an unrated player."""
    if token.value is None or (game and not token.value):
        return None
    is_negative = game is None and sentence.text[: token.start].strip() == "-"
    if token.value.denominator == 1 and int(token.value) in RATINGS and not is_negative:
        return int(token.value)
    raise bad_rating("-" * is_negative + token.text, game)


def bad_rating(typed: str, game: int | None) -> Problem:
    values = {"value": typed[:20], "low": RATINGS[0], "high": RATINGS[-1]}
    return Problem("elo_bad_opponent", game=game, **values) if game else Problem("elo_bad_rating", **values)

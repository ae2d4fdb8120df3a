"""What a square of cells says, and whether the cells that face each other agree."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress
from operator import attrgetter
from typing import Literal, NamedTuple

from bot.limits import check_games
from bot.reading.tokens import Token
from rating import Game, Outcome, Result
from rating.tournament import DRAW, LOSS, WIN

Pair = tuple[int, int]
Square = Sequence[Sequence[Token]]

_RESULTS = {"1": WIN, "=": DRAW, "0": LOSS, "+": Result(1, 0, Outcome.FORFEIT)}
_SIGNS = {"+": "1", "-": "0", "=": "="}
_OPPOSITE = str.maketrans("10", "01")


@dataclass
class Content:
    """The cells read as single games, as scores or as plain numbers.

    `agreeing` pairs of cells mirror each other. `clashes` do not, in a table where most do.
    `one_half` means that a whole triangle is blank.
    """

    notation: Literal["games", "scores", "numbers"]
    square: Square
    pairs: list[Pair]
    one_half: bool
    agreeing: int = 0
    clashes: list[Pair] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    home_and_away: bool = False

    @property
    def mirrored(self) -> bool:
        """Whether enough cells mirror each other to rule out chance."""
        return self.agreeing >= (2 if self.notation == "scores" else 3)

    @property
    def has_overtime(self) -> bool:
        return any(
            token.scores and token.text[-1] not in "0123456789" for row in self.square for token in row
        )

    def admits(self, token: Token) -> bool:
        """Whether a token could be one more cell of this square."""
        if self.notation == "numbers":
            return token.empty or token.number is not None
        return token.empty or getattr(token, self.notation) is not None


def read_content(square: Square) -> Content | None:
    """Read the square in the one notation that fits all its cells, if there is one."""
    lower: set[Token] = set().union(*(row[:index] for index, row in enumerate(square)))
    upper: set[Token] = set().union(*(row[index + 1 :] for index, row in enumerate(square)))
    values = [token for token in lower | upper if not token.empty]
    if not values or any(token.word for token in values):
        return None
    as_scores = all(token.scores or token.text == "+" for token in values) and any(t.scores for t in values)
    as_games = all(token.games is not None for token in values)
    as_numbers = all(token.number is not None or token.text == "+" for token in values)
    if not (as_scores or as_games or as_numbers):
        return None

    one_half = any(all(token.empty for token in half) for half in (lower, upper))
    counts = (lambda token: not token.empty) if one_half else attrgetter("filled")
    columns = range(len(square))
    pairs = sorted(
        {(i, j) if i < j else (j, i) for i in columns for j in compress(columns, map(counts, square[i]))}
    )
    check_games(len(pairs))
    if not one_half and any(token.mark for token in lower | upper):
        marks = ((i, j) for i in columns for j in compress(columns, map(attrgetter("mark"), square[i])))
        if not all(square[j][i].empty for i, j in marks):
            return None  # a diagonal mark out of place

    if as_scores:
        return _as_scores(Content("scores", square, pairs, one_half))
    # Only "01" or "½0" prove that "10" is two games and not ten wins.
    glued = not as_numbers or any(len(token.games or "") > 1 and token.text[0] == "0" for token in values)
    if as_games and (glued or all(len(token.games or "") <= 1 for token in values)):
        content = _as_games(Content("games", square, pairs, one_half), values)
        if glued or not content.clashes:
            return content if 2 * len(content.clashes) <= content.agreeing or not content.clashes else None
        has_draws = any(token.games == "=" for token in values)
        if content.agreeing >= (5 if has_draws else 9) * len(content.clashes):
            return Content("numbers", square, pairs, one_half, content.agreeing, content.clashes)
    return _as_numbers(Content("numbers", square, pairs, one_half))


def _tally(results: Iterable[Result]) -> Counter[Result]:
    """Overtime may be marked in only one of a match's two cells."""
    return Counter(result._replace(in_overtime=False) for result in results)


def _as_games(content: Content, values: list[Token]) -> Content:
    # With no other result in the table, plus and minus are wins and losses, not forfeits.
    signs_only = all(set(token.text) <= set("+-= ") for token in values)
    square = content.square
    for i, j in content.pairs:
        facing = _facing_games(square[i][j], square[j][i], signs_only)
        content.games += [
            Game(j, i, result) if is_turned else Game(i, j, result) for result, is_turned in facing.results
        ]
        content.agreeing += facing.agreeing if len(square) == 2 else bool(facing.agreeing)
        if facing.clash and not content.one_half:
            content.clashes.append((i, j))
    return content


class _Facing(NamedTuple):
    """What two cells that face each other say. A result `is_turned` if it is the second row's forfeit win."""

    results: list[tuple[Result, bool]]
    agreeing: int
    clash: bool


@lru_cache(maxsize=1024)
def _facing_games(cell: Token, opposite: Token, signs_only: bool) -> _Facing:
    own, other = (
        "".join(_SIGNS.get(sign, "") for sign in token.text) if signs_only else token.games or ""
        for token in (cell, opposite)
    )
    forfeits = [(_RESULTS["+"], False)] * own.count("+") + [(_RESULTS["+"], True)] * other.count("+")
    own, other = _played(own, other), _played(other, own)
    mirror = other.translate(_OPPOSITE)
    results = forfeits + [(_RESULTS[mark], False) for mark in own or mirror]
    if own and other and sorted(own) == sorted(mirror):
        return _Facing(results, len(own), False)
    if forfeits and not own and not other:
        return _Facing(results, 1, False)
    return _Facing(results, 0, bool((own and other) or (own or other).strip("1")))


def _played(own: str, other: str) -> str:
    """A cell's games without its forfeit wins, and without the zeros that answer the other's."""
    played = own.replace("+", "")
    surplus = len(played) - len(other.replace("+", ""))
    return played.replace("0", "", max(0, min(other.count("+"), surplus)))


def _as_scores(content: Content) -> Content:
    two_sided, alike = [], 0
    for i, j in content.pairs:
        own, other = _scores(content.square[i][j]), _scores(content.square[j][i])
        if own and other:
            two_sided.append((i, j))
            alike += own == other
            if _tally(own) == _tally(result.reversed() for result in other):
                content.agreeing += 1
            else:
                content.clashes.append((i, j))
    one_sided = len(content.pairs) - len(two_sided)
    if content.agreeing <= 0.6 * len(two_sided) or content.agreeing < one_sided:
        if alike == len(two_sided) > 2:
            return content  # each score is repeated, not reversed, so every pair clashes
        content.home_and_away, content.agreeing, content.clashes = bool(two_sided), 0, []
    content.games = score_games(content, content.home_and_away)
    return content


def _scores(token: Token) -> Sequence[Result]:
    return [_RESULTS["+"]] if token.text == "+" else token.scores or ()


def score_games(content: Content, home_and_away: bool) -> list[Game]:
    """The games of a grid of scores: one for each cell, or one for each pair of cells."""
    games = []
    for i, j in content.pairs:
        own = [Game(i, j, result) for result in _scores(content.square[i][j])]
        other = [Game(j, i, result) for result in _scores(content.square[j][i])]
        games += own + other if home_and_away else own or other
    return games


def _as_numbers(content: Content) -> Content:
    square = content.square
    sums = Counter(
        (square[i][j].number or 0) + (square[j][i].number or 0)
        for i, j in content.pairs
        if square[i][j].number is not None and square[j][i].number is not None
    )
    if len(sums) == 1 or holds_league_points(content):
        content.agreeing = sums.total()
    return content


def holds_league_points(content: Content) -> bool:
    """Whether every pair is 2 and 1, or every pair is 3 and 0 or 1 and 1."""
    square = content.square
    kinds = {frozenset((square[i][j].number, square[j][i].number)) for i, j in content.pairs}
    football = {frozenset((3, 0)), frozenset((1,))}
    return len(square) >= 4 and (
        kinds == {frozenset((2, 1))} or (frozenset((3, 0)) in kinds and kinds <= football)
    )

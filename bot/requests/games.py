"""The results that a sentence tells of, in any tense: `D beats A twice`, «у A против B не 0, а 10»."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby, takewhile

from bot.limits import MAX_NUMBER
from bot.problems import Problem
from bot.requests.clause import Clause, NoFit, count_of, value_of
from bot.requests.tokens import Token
from rating import Outcome, Result

_VERBS = ("beats", "loses", "draws")
_VALUES = (*_VERBS, "SCORE", "NUMBER")
_SEPARATORS = ("COMMA", "STOP", "QUESTION", "and", "then")
_ASKS = ("consequence", "who", "what", "how", "how_many", "where", "define")
_PARTS = (
    *_VALUES,
    "instead_of",
    "instead",
    "times",
    "more",
    "versus",
    "passive",
    "in_favour",
    "overtime",
    "shoot_out",
)
_MOST_GAMES = 50


@dataclass
class Told:
    """What is told of one pair. `share` is the first one's, by the verb; `count` is any plain number."""

    first: Token
    second: Token
    share: float | None
    score: Result | None
    count: Fraction | None
    round: int | None = None

    @property
    def result(self) -> Result:
        if self.score is None:
            if self.share is None:
                raise NoFit
            return Result(self.share, 1 - self.share)
        # The verb says who won, whichever way round the score is written.
        for side in (self.score, self.score.reversed()):
            if self.share in (None, side.share):
                return side
        raise NoFit

    @property
    def results(self) -> tuple[Result, ...]:
        count = Fraction(1) if self.count is None else self.count
        if count.denominator > 1 or not count:
            raise NoFit
        if count <= _MOST_GAMES:
            return (self.result,) * int(count)
        if self.score or count > MAX_NUMBER:
            raise Problem("too_many_at_once", limit=_MOST_GAMES)
        return (Result(self.result.first * int(count), self.result.second * int(count)),)


@dataclass
class Telling:
    """`replaces` is set where an old result was named beside the new one."""

    games: list[Told] = field(default_factory=list)
    replaces: bool = False


def tell(clause: Clause) -> Telling:
    """Take all the results of a clause. The question that comes with a supposition is taken too."""
    number = take_round(clause)
    tokens = [token for token in clause.tokens if token not in clause.used]
    start = next((at for at, token in enumerate(tokens) if "suppose" in token), 0)
    if sum(token.is_any("PLAYER", "STRANGER", "ORDINAL") for token in tokens[start:]) > 1:
        clause.use(token for token in tokens[:start] if token.is_any("PLAYER", "ORDINAL", *_VERBS))
        tokens = tokens[start:]
    current = _without_old_values(tokens, clause)
    telling = Telling(replaces=len(current) < len(tokens))
    if any(_is_denied(token, clause) for token in current):
        raise Problem("which_result")
    parts = _parts(current)
    pending: list[Token] = []
    last: list[Token] = []
    for at, part in enumerate(parts):
        if telling.games and not pending and _is_a_question(part):
            clause.use(token for rest in parts[at:] for token in rest if token.concepts)
            break
        pending += part
        following = parts[at + 1] if at + 1 < len(parts) else []
        people, has_result = _people(pending, clause), any(token.is_any(*_VALUES) for token in pending)
        if telling.games and len(people) == 1 and not (_is_shared_draw(following) and not has_result):
            # "Ann beats Bob and Cat", "… and loses to Dan"
            verb = [] if has_result else [token for token in last if token.is_any(*_VERBS)]
            pending, has_result = [telling.games[-1].first, *verb, *pending], has_result or bool(verb)
            people = _people(pending, clause)
        if len(people) > 1 and has_result and not _only_adds_detail(following, clause):
            telling.games.append(replace(_told(pending, people, clause), round=number))
            clause.use(
                [*people, *(token for token in pending if token.is_any(*_PARTS) and "not" not in token)]
            )
            last, pending = pending, []
    if not telling.games or len(telling.games) > _MOST_GAMES:
        raise NoFit
    return telling


def take_round(clause: Clause) -> int | None:
    """`in round 3`, «в первом туре»."""
    for token in clause.left("NUMBER", "ORDINAL"):
        if clause.is_beside(token, -1 if "NUMBER" in token else 1, "round") or (
            token.text.isdecimal() and clause.is_beside(token, 1, "round")
        ):
            clause.use([token])
            return count_of(token)
    return None


def _without_old_values(tokens: Sequence[Token], clause: Clause) -> list[Token]:
    """Leave out what is being replaced: `not 0, but`, `from 2:1`, `instead of losing to him`."""
    values = [token for token in tokens if token.is_any(*_VALUES)]
    old: set[Token] = set()
    for at, token in enumerate(tokens):
        if "instead_of" not in token or token in old:
            continue
        rest = tokens[at + 1 :]
        if token.concepts == {"instead_of"} and any(value.start < token.start for value in values):
            end = next((end for end, other in enumerate(rest) if other.is_any(*_SEPARATORS)), len(rest))
            old |= {token, *rest[:end]}
        elif (value := clause.beside(token, 1)) in values and value and _has_a_successor(value, values, old):
            after = tokens[tokens.index(value) + 1 :]
            is_before_the_new = any(other in values for other in after)
            end = next((end for end, other in enumerate(after) if not other.is_any(*_SEPARATORS, "times")), 0)
            old |= {token, value, *after[: end * is_before_the_new]}
            if value.is_any(*_VERBS):  # the score that went with the old verb
                own = takewhile(lambda other: not other.is_any(*_SEPARATORS, *_VERBS), after)
                old |= {other for other in own if "SCORE" in other}
    clause.use(old)
    return [token for token in tokens if token not in old]


def _is_denied(token: Token, clause: Clause) -> bool:
    before = clause.beside(token, -1) if token.is_any(*_VERBS) else None
    return before is not None and "not" in before and before not in clause.used


def _has_a_successor(value: Token, values: Sequence[Token], old: set[Token]) -> bool:
    kinds = ("NUMBER",) if "NUMBER" in value else (*_VERBS, "SCORE")
    return any(other is not value and other not in old and other.is_any(*kinds) for other in values)


def _parts(tokens: Sequence[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = []
    for is_separator, run in groupby(tokens, key=lambda token: token.is_any(*_SEPARATORS)):
        parts.append([])
        for token in () if is_separator else run:
            if token.is_any(*_ASKS):
                parts.append([])
            parts[-1].append(token)
    return [part for part in parts if part]


def _is_a_question(part: Sequence[Token]) -> bool:
    opening = next((token for token in part if token.concepts != {"filler"}), part[0])
    is_of_a_game = any(token.is_any(*_VERBS, "SCORE") for token in part)
    about_places = any(token.is_any("ORDINAL", "place", "rating", "above", "champion") for token in part)
    return opening.is_any(*_ASKS) or (about_places and (not is_of_a_game or "future" in opening))


def _is_shared_draw(part: Sequence[Token]) -> bool:
    """The second half of `Cat and Dan draw`."""
    return (
        bool(part)
        and "PLAYER" in part[0]
        and any("draws" in token for token in part)
        and sum("PLAYER" in token for token in part) == 1
    )


def _only_adds_detail(part: Sequence[Token], clause: Clause) -> bool:
    """The `, 2:0` after `Ann beats Bob`."""
    return not _people(part, clause) and any(token.is_any("SCORE", "times") for token in part)


def _people(tokens: Sequence[Token], clause: Clause) -> list[Token]:
    named = [token for token in tokens if "PLAYER" in token]
    for others in ([token for token in tokens if "STRANGER" in token], clause.places()):
        if len({tuple(token.players) or token.text for token in named}) < 2:
            named = [token for token in tokens if token in named or token in others]
    return named


def _told(tokens: Sequence[Token], people: Sequence[Token], clause: Clause) -> Told:
    sides: dict[object, list[Token]] = {}
    for token in people:
        sides.setdefault(tuple(token.players) or token.text, []).append(token)
    scores = [token.result for token in tokens if token.result]
    numbers = [token for token in tokens if "NUMBER" in token and token not in people]
    verbs = sorted((token for token in tokens if token.is_any(*_VERBS)), key=lambda verb: "draws" not in verb)
    if (
        len(sides) != 2
        or len(scores) > 1
        or len(numbers) > 1
        or any(clause.is_beside(n, 1, "goal") for n in numbers)
    ):
        raise NoFit
    # "He beat Ann and Bob" has another subject, and "beat Ann and lost to Bob" tells of two games.
    between = [token for token in tokens if people[0].start < token.start < people[-1].start]
    is_headless = (
        verbs
        and "draws" not in verbs[0]
        and verbs[0].start < people[0].start
        and clause.is_beside(people[-1], -1, "and")
        and not between
    )
    if is_headless or len({token.concepts & frozenset(_VERBS) for token in verbs}) > 1:
        raise NoFit
    # In "Ann vs Bob, Bob wins" the one who is named twice is the subject.
    (first, *again), (second, *_) = sorted(sides.values(), key=len, reverse=True)
    share = None if not verbs else 0.5 if "draws" in verbs[0] else float("beats" in verbs[0])
    if winner := next((token for token in people if clause.is_beside(token, -1, "in_favour")), None):
        share = float(winner.players == first.players)
    elif verbs and not again and _is_object_first(first, second, verbs[0], clause):
        first, second = second, first
    score = scores[0] if scores else None
    if score and any(token.is_any("overtime", "shoot_out") for token in tokens) and score.share != 0.5:
        is_shoot_out = any("shoot_out" in token for token in tokens)
        score = (
            score._replace(outcome=Outcome.SHOOT_OUT) if is_shoot_out else score._replace(in_overtime=True)
        )
    return Told(first, second, share, score, value_of(numbers[0]) if numbers else None)


def _is_object_first(first: Token, second: Token, verb: Token, clause: Clause) -> bool:
    """«У A выиграет D», «Анну обыграл Борис», `Bob gets crushed by Ann`."""
    if clause.is_beside(second, -1, "passive"):
        return "beats" in verb
    is_oblique = first.is_declined or (clause.is_beside(first, -1, "over") and first.start < second.start)
    return is_oblique and not (second.is_declined or clause.is_beside(second, -1, "over", "DASH", "and"))

"""Cutting a message into clauses, and finding the intents that explain each."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.problems import Problem
from bot.requests.clause import Clause, NoFit
from bot.requests.intents import Intent, grammar, held_by
from bot.requests.kinds import Request
from bot.requests.mentions import Field
from bot.requests.tokens import Token

_BREAKS = ("STOP", "QUESTION", "COMMA", "COLON", "and", "then")
_ARGUMENTS = {"PLAYER", "STRANGER", "NUMBER", "SCORE", "SCORING"}
_MOST_JOINED = 5  # parts, unless they run to the end
_MOST_PARTS = 24


class Cost:
    """What speaks against a way to cut a message."""

    JOINED_PARTS = 0.4
    WEAK_INTENT = 0.35
    WEAKEST_INTENT = 0.9  # it allows no unknown word
    PROBLEM = 1.1
    UNUSED_WORD = 0.1
    UNUSED_CUE = 0.5
    SET_ASIDE = 2.0  # a name or a number in a clause that asks for nothing
    UNACCOUNTED = 3.0  # the same in a request


class Found(NamedTuple):
    intent: Intent
    requests: Sequence[Request]


@dataclass
class Parse:
    """One clause: its requests or the `problem` with them, and the tokens that nothing explains."""

    tokens: Sequence[Token]
    found: list[Found] = field(default_factory=list)
    problem: Problem | None = None
    unused: Sequence[Token] = ()
    rests_on_a_guess: bool = False

    @property
    def is_aside(self) -> bool:
        return not (self.found or self.problem)

    @property
    def unaccounted(self) -> list[Token]:
        is_courtesy = len(self.unused) == 1 and "suppose" in self.unused[0]  # "if you would"
        return [token for token in self.unused if grammar().binds(token) and not is_courtesy]

    @property
    def is_sure(self) -> bool:
        allowed = (
            0
            if self.rests_on_a_guess
            else max((found.intent.unknown_allowed for found in self.found), default=0)
        )
        return not self.unaccounted and len(self.unused) <= allowed

    @property
    def cost(self) -> float:
        words = sum(Cost.UNUSED_CUE if token.concepts else Cost.UNUSED_WORD for token in self.unused)
        if self.is_aside:
            return words + Cost.SET_ASIDE * sum(token.is_any(*_ARGUMENTS) for token in self.unused)
        is_weak = all(found.intent.is_weak for found in self.found)
        is_weakest = not any(found.intent.unknown_allowed for found in self.found)
        kind = (
            Cost.PROBLEM
            if self.problem
            else Cost.WEAKEST_INTENT
            if is_weakest
            else Cost.WEAK_INTENT * is_weak
        )
        return words + kind + Cost.UNACCOUNTED * len(self.unaccounted)


def parse_message(text: str, players: Field, situation: Collection[str]) -> list[Parse]:
    """The cut into clauses that explains the most."""
    parts = _parts(players.tokens(text))
    best: list[tuple[float, list[Parse]]] = [(0, [])]
    for end in range(1, len(parts) + 1):
        starts = range(0 if end == len(parts) else max(0, end - _MOST_JOINED), end)
        options: list[tuple[float, list[Parse]]] = []
        for start in reversed(starts):
            joining = Cost.JOINED_PARTS * (end - start - 1)
            if options and best[start][0] + joining >= min(cost for cost, _ in options):
                continue
            parse = parse_clause(
                Clause([token for part in parts[start:end] for token in part], players, text), situation
            )
            options.append((best[start][0] + joining + parse.cost, [*best[start][1], parse]))
        best.append(min(options, key=lambda option: option[0]))
    return best[-1][1]


def _parts(tokens: Sequence[Token]) -> list[list[Token]]:
    """The runs between commas and conjunctions. A reason that is given asks for nothing, and is dropped."""
    runs: list[list[Token]] = [[]]
    is_reason = False
    for token in tokens:
        is_reason = (is_reason and not token.is_any("STOP", "QUESTION", "COMMA")) or "reason" in token
        if (
            runs[-1]
            and runs[-1][-1].is_any(*_BREAKS)
            and not (token.is_any(*_BREAKS) or _is_paired(runs[-1], token))
        ):
            runs.append([])
        runs[-1] += [] if is_reason else [token]
    parts: list[list[Token]] = []
    for run in filter(None, runs):
        is_an_item = all(
            token.is_any("PLAYER", "NUMBER", "EQUALS", "DASH", "filler", *_BREAKS) for token in run
        )
        if parts and (is_an_item or len(parts) == _MOST_PARTS):
            parts[-1] += run
        else:
            parts.append(run)
    return parts


def _is_paired(run: Sequence[Token], token: Token) -> bool:
    """`Ann and Bob`, `overtime and shoot-outs`."""
    kinds = (("PLAYER",), ("overtime", "shoot_out"), ("row", "column"))
    return (
        len(run) > 1
        and "and" in run[-1]
        and any(run[-2].is_any(*kind) and token.is_any(*kind) for kind in kinds)
    )


def parse_clause(clause: Clause, situation: Collection[str]) -> Parse:
    """Let each intent that fits take its words. A weak one only stands alone."""
    rules, parse = grammar(), Parse(clause.tokens)
    failed: set[Intent] = set()
    while parse.problem is None:
        left = [token for token in clause.tokens if token not in clause.used]
        held = held_by(left) | set(situation)
        taken = {found.intent for found in parse.found}
        for intent, pattern in rules.fitting(held):
            cues = [
                t for t in left if t.is_any(*(pattern.concepts - _ARGUMENTS)) and not t.is_any(*_ARGUMENTS)
            ]
            if (
                intent in failed
                or intent in taken
                or (taken and (intent.is_weak or all(map(rules.is_idle, cues))))
            ):
                continue
            if _take(intent, clause, parse):
                # What is idle may serve the next intent too.
                clause.use(token for token in cues if not token.concepts <= rules.neutral)
                parse.rests_on_a_guess |= (
                    any(token.is_guess for token in cues if not rules.is_idle(token)) and len(cues) < 2
                )
                break
            failed.add(intent)
        else:
            break
    parse.tokens, parse.unused = clause.tokens, unused_of(clause)
    if parse.found and parse.found[0].intent.is_weak and not parse.is_sure and not parse.problem:
        clause.used.clear()
        return Parse(clause.tokens, unused=unused_of(clause))
    return parse


def _take(intent: Intent, clause: Clause, parse: Parse) -> bool:
    before = set(clause.used), clause.tokens
    try:
        parse.found.append(Found(intent, intent.build(clause)))
    except NoFit:
        clause.used, clause.tokens = before
        return False
    except Problem as problem:
        parse.problem = problem
        clause.use(clause.left(*_ARGUMENTS))
    clause.use(token for token in clause.left(*intent.takes) if not token.concepts <= grammar().neutral)
    return True


def unused_of(clause: Clause) -> list[Token]:
    return [token for token in clause.tokens if token not in clause.used and not grammar().is_idle(token)]

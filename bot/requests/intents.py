"""The intents of `language/requests/intents.yaml`, each with the builder of its requests."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from bot import changes
from bot.language.lexicon import load_yaml
from bot.requests import club, edits, kinds, players, questions, scales
from bot.requests.clause import Clause
from bot.requests.kinds import Request
from bot.requests.tokens import Token

_BUILDERS: dict[str, Callable[[Clause], list[Request]]] = {
    builder.__name__: builder
    for module in (club, edits, players, questions, scales)
    for builder in module.BUILDERS
}
_BUILDERS |= {
    "in_decimals": scales.no_fractions,
    "bare_prizes": scales.prizes,
    "bare_origin": questions.origin,
    "did_they": questions.meetings,
    "pair": questions.predict,
    "club_remove": club.club_withdraw,
    "respelling": players.rename,
    "how_come": questions.why,
    "winner": questions.standing,
    "bare_elo": questions.elo_table,
    "bare_check": questions.all_ratings,
}
# The intents that need nothing from the sentence.
_FIXED: dict[str, Request] = {
    "ratings": kinds.Ratings(),
    "working": kinds.InDetail(),
    "weakness": kinds.Weakness(),
    "left_out": kinds.LeftOut(),
    "compare": kinds.Compare(),
    "sure": kinds.Sure(),
    "points": kinds.Points(),
    "verify": kinds.Verify(),
    "verify_sum": kinds.Verify(),
    "matrix_form": kinds.MatrixForm(),
    "whom_to_explain": kinds.Why(),
    "fractions": kinds.Fractions(),
    "undo": kinds.Undo(),
    "reset": kinds.Undo(all=True),
    "by_goals": changes.Switch("count_goals", True),
    "by_matches": changes.Switch("count_goals", False),
    "steadied": changes.Switch("steadied", True),
    "plain": changes.Switch("steadied", False),
    "equations": changes.Switch("equations", True),
    "unbeaten_rule": changes.Switch("equations", False),
    "shoot_outs_drawn": changes.Switch("shoot_outs_drawn", True),
    "shoot_outs_decide": changes.Switch("shoot_outs_drawn", False),
    "pdf": kinds.File("pdf"),
    "latex": kinds.File("tex"),
    "visual": kinds.File("card"),
    "picture": kinds.File("card"),
    "csv": kinds.File("csv"),
    "xlsx": kinds.File("xlsx"),
    "text_file": kinds.File("txt"),
    "export": kinds.File(None),
    "english": kinds.InLanguage("en"),
    "russian": kinds.InLanguage("ru"),
    "example": kinds.Example(),
    "trf": kinds.RunCommand("export", "trf"),
}
_UNKNOWN_WORDS_ALLOWED = 5
_NEGATIONS = frozenset(["not", "without", "remove", "instead_of"])


def held_by(tokens: Iterable[Token]) -> set[str]:
    """The concepts of these tokens, `a*2` for each that two different ones have, and `a+b` for negations."""
    tokens = list(tokens)
    distinct = {tuple(token.players) or token: token for token in tokens}
    counts = Counter(concept for token in distinct.values() for concept in token.concepts)
    telling = [token for token in tokens if not token.is_any("filler", "show", "calculate", "by", "me")]
    pairs = (
        f"{a}+{b}"
        for one, other in pairwise(telling)
        for a in one.concepts & _NEGATIONS
        for b in other.concepts
    )
    unknown = ["UNKNOWN"] * any(not token.concepts for token in distinct.values())
    return {*counts, *pairs, *unknown, *(f"{concept}*2" for concept, count in counts.items() if count > 1)}


class Pattern(NamedTuple):
    needed: Sequence[frozenset[str]]  # one concept of each
    absent: frozenset[str]

    @classmethod
    def parse(cls, text: str) -> "Pattern":
        terms = text.split()
        absent = (concept for term in terms if term[0] == "-" for concept in term[1:].split("/"))
        return cls([frozenset(term.split("/")) for term in terms if term[0] != "-"], frozenset(absent))

    def fits(self, held: Collection[str]) -> bool:
        for choices in self.needed:
            if choices.isdisjoint(held):
                return False
        return self.absent.isdisjoint(held)

    @property
    def concepts(self) -> frozenset[str]:
        return frozenset(
            concept for choices in self.needed for term in choices for concept in term.split("+")
        )


@dataclass(frozen=True, eq=False)
class Intent:
    name: str
    patterns: Sequence[Pattern]
    takes: frozenset[str]
    build: Callable[[Clause], list[Request]]
    is_weak: bool
    unknown_allowed: int
    changes_club: bool
    asks: bool
    offers: Sequence[str]
    implies: Sequence[str]


def _intent(name: str, entry: Mapping[str, Any]) -> Intent:
    fixed = (
        kinds.Say(name)
        if "say" in entry
        else kinds.RunCommand(entry["command"])
        if "command" in entry
        else _FIXED.get(name)
    )
    build = _BUILDERS[name] if name in _BUILDERS or fixed is None else lambda _: [fixed]
    return Intent(
        name,
        [Pattern.parse(text) for text in entry["when"].split(",")],
        frozenset(entry.get("takes", "").split()),
        build,
        "weak" in entry,
        entry.get("weak", _UNKNOWN_WORDS_ALLOWED),
        entry.get("changes", False),
        entry.get("asks", False),
        entry.get("say", "").split(),
        entry.get("implies", "").split(),
    )


class Grammar:
    """Get it with `grammar`."""

    def __init__(self) -> None:
        source = load_yaml("requests", "intents.yaml")
        self.intents = {name: _intent(name, entry) for name, entry in source["intents"].items()}
        self.neutral, self.binding, self.beside, self.of_the_method = (
            frozenset(source[key].split()) for key in ("neutral", "binding", "beside", "of_the_method")
        )
        self._patterns = [
            (intent, pattern) for intent in self.intents.values() for pattern in intent.patterns
        ]

    def fitting(self, held: Collection[str]) -> list[tuple[Intent, Pattern]]:
        return [(intent, pattern) for intent, pattern in self._patterns if pattern.fits(held)]

    def is_idle(self, token: Token) -> bool:
        """Whether any request may hold it."""
        return not self.neutral.isdisjoint(token.concepts)

    def binds(self, token: Token) -> bool:
        """Whether a request that does not account for it may be a different one from what was meant."""
        is_figure_of_speech = "NUMBER" in token and token.is_word and len(token.concepts) > 1
        return not (self.binding.isdisjoint(token.concepts) or self.is_idle(token) or is_figure_of_speech)


@cache
def grammar() -> Grammar:
    return Grammar()

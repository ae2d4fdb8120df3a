"""A run of tokens from which intents take what is theirs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from bot.language.variants import full_forms
from bot.limits import MAX_NAME_LENGTH, MAX_NUMBER
from bot.problems import Problem
from bot.requests.mentions import Field
from bot.requests.tokens import Token

# What an ordinal counts when it stands for no player: "the last game", «второй шаг».
_COUNTED = ("step", "round", "edit", "row", "column", "game", "decimal", "working")


class NoFit(Exception):
    """The sentence lacks what the intent needs."""


class Clause:
    def __init__(self, tokens: Sequence[Token], field: Field, text: str) -> None:
        self.tokens, self.field, self.text = tokens, field, text
        self.used: set[Token] = set()

    def left(self, *concepts: str) -> list[Token]:
        """The tokens of any of these concepts that are not yet used."""
        return [token for token in self.tokens if token not in self.used and token.is_any(*concepts)]

    def has(self, *concepts: str) -> bool:
        return any(token.is_any(*concepts) for token in self.tokens)

    def use(self, tokens: Iterable[Token]) -> None:
        self.used.update(tokens)

    def make_a_stranger(self, token: Token) -> None:
        """In this clause alone, an unknown word is a name: surely so if it is a common first name."""
        stranger = replace(token, concepts=frozenset(["STRANGER"]), is_guess=not full_forms(token.text))
        self.tokens = [stranger if other is token else other for other in self.tokens]

    def beside(self, token: Token, step: int) -> Token | None:
        """The nearest token before (−1) or after (1) this one that is no mere filler."""
        at = self.tokens.index(token)
        others = self.tokens[at + 1 :] if step > 0 else reversed(self.tokens[:at])
        return next((other for other in others if other.concepts != {"filler"}), None)

    def is_beside(self, token: Token, step: int, *concepts: str) -> bool:
        other = self.beside(token, step)
        return other is not None and other.is_any(*concepts)

    def distance(self, one: Token, other: Token) -> int:
        """In tokens between them, with punctuation counting for more."""
        start, end = sorted(map(self.tokens.index, (one, other)))
        return sum(1 if token.is_word and "and" not in token else 4 for token in self.tokens[start + 1 : end])

    def count_of_players(self) -> int:
        """Take the 3 of `the first 3`, but not that of `the first 3 rounds`."""
        numbers = self.left("NUMBER")
        if not numbers or self.is_beside(numbers[0], 1, *_COUNTED):
            raise NoFit
        self.use(numbers[:1])
        return count_of(numbers[0])

    def new_numbers(self) -> list[Token]:
        """The numbers left, without one that is being replaced, as in `1000 instead of 5000`."""
        numbers = self.left("NUMBER")
        old = [token for token in numbers if self.is_beside(token, -1, "instead_of")]
        if 0 < len(old) < len(numbers):
            self.use([*old, *self.left("instead_of")])
        return self.left("NUMBER")

    def number(self, *near: str) -> Fraction:
        """Take the number that stands nearest to a word of these concepts, one after it first."""
        numbers = self.new_numbers()
        anchors = [at for at, token in enumerate(self.tokens) if token.is_any(*near)] or [0]
        if not numbers:
            raise NoFit
        token = min(
            numbers, key=lambda token: min(abs(self.tokens.index(token) - at - 0.6) for at in anchors)
        )
        self.use([token])
        return value_of(token)

    def amount(self, *near: str) -> Fraction:
        """Take a number that ratings or money can add up to."""
        value = self.number(*near)
        if not 0 < value <= MAX_NUMBER or self._has_minus:
            raise Problem("bad_total", value=-value if self._has_minus else value, limit=MAX_NUMBER)
        return value

    @property
    def _has_minus(self) -> bool:
        return any("NUMBER" in token and self.text[: token.start].endswith(" -") for token in self.used)

    def places(self) -> list[Token]:
        """The ordinals left that stand for players."""
        return [token for token in self.left("ORDINAL") if not self.is_beside(token, 1, *_COUNTED)]

    def people(self, wanted: int) -> list[Token]:
        """The players named, and where those are too few, the places and the strangers."""
        named = self.left("PLAYER")
        if len({tuple(token.players) for token in named}) >= wanted:
            return named
        others = (
            self.left("STRANGER")
            if self.left("STRANGER") and len(named) + len(self.places()) < wanted
            else self.places()
        )
        return sorted([*named, *others], key=self.tokens.index)

    def take_names(self, tokens: Sequence[Token]) -> tuple[str, ...]:
        self.use(tokens)
        return tuple(dict.fromkeys(map(self.name, tokens)))

    def name(self, token: Token) -> str:
        field, typed = self.field, token.text[:MAX_NAME_LENGTH]
        if len(token.players) > 1:
            raise Problem("unclear_player", name=typed, names=[field.everyone[p] for p in token.players])
        if token.players:
            return field.everyone[token.players[0]]
        place = int(token.value or 0) if "ORDINAL" in token else 0
        if not 0 < abs(place) <= len(field.order):
            raise Problem("unknown_player", name=typed)
        return field.names[field.order[place - (place > 0)]]


def value_of(token: Token) -> Fraction:
    if token.value is None:
        raise NoFit
    return token.value


def count_of(token: Token) -> int:
    if (value := value_of(token)).denominator > 1:
        raise NoFit
    return int(value)

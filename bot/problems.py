"""What the bot has to say before it is put into a language: phrases, refusals and questions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

# The option chosen for each question so far, by the question's code.
Answers: TypeAlias = Mapping[str, int]


@dataclass(frozen=True)
class Phrase:
    """A key of the locale files and the values that go into its sentence."""

    key: str
    values: Mapping[str, Any] = field(default_factory=dict)


def phrase(key: str, **values: Any) -> Phrase:
    return Phrase(key, values)


class Problem(Exception):
    """Input that cannot be used as it is. With `options` it is a question, the likeliest answer first.

    `tentative` means that the input may not have been meant for the bot, so a group hears nothing.
    """

    def __init__(self, code: str, **values: Any) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
        self.options: Sequence[Phrase] = ()
        self.tentative = False
        self.key = code  # of its sentence
        self.picture: bytes | None = None

    def numbered(self, number: int, picture: bytes) -> "Problem":
        """One of several questions of a kind, each about a picture."""
        letters = "".join(
            chr(ord("a") + int(digit)) for digit in str(number)
        )  # a button's code has no digits
        self.code, self.picture = f"{self.key}_{letters}", picture
        return self

    def unless_chatter(self, tentative: bool = True) -> "Problem":
        """Mark the problem as `tentative`."""
        self.tentative = tentative
        return self


def ask(answers: Answers, question: Problem, *options: Phrase | str) -> int:
    """The index of the option that was chosen; raises `question` if none was yet."""
    if 0 <= (chosen := answers.get(question.code, -1)) < len(options):
        return chosen
    question.options = [Phrase(f"option.{o}") if isinstance(o, str) else o for o in options]
    raise question


def attempt(action: Callable[[], T]) -> T | Problem:
    """What an action returns, or the problem that it raises."""
    try:
        return action()
    except Problem as problem:
        return problem


class CannotRun(Exception):
    """A fault of the set-up, which the operator is told in one line."""

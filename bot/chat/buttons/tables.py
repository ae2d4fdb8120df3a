"""The buttons under an answer about a table."""

from dataclasses import dataclass, field
from typing import ClassVar

from bot.chat.buttons import Action
from bot.language.messages import LANGUAGES
from bot.requests.kinds import FileKind
from bot.subject import Method
from rating import Unbeaten


@dataclass(frozen=True)
class View:
    """What a message shows of a table. `detail` is a player's index, or the memo with the question."""

    subject: int
    language: str
    name: str = "rating"
    detail: int = 0
    method: Method = field(default_factory=Method)
    fractions: bool = False
    more: bool = False
    page: int = 0

    pattern: ClassVar[str] = (
        rf"[0-9]{{1,18}}:[a-z_]+:[0-9]{{1,18}}:(?:{'|'.join(LANGUAGES)})[a-z]*:[0-9]{{1,9}}"
    )

    def __str__(self) -> str:
        switches = {
            "e": self.method.unbeaten is Unbeaten.EQUATIONS,
            "g": self.method.count_goals,
            "t": self.method.steadied,
            "f": self.fractions,
            "m": self.more,
            "s": self.method.shoot_outs_drawn,
        }
        letters = "".join(letter for letter, is_on in switches.items() if is_on)
        return f"{self.subject}:{self.name}:{self.detail}:{self.language}{letters}:{self.page}"

    @classmethod
    def parse(cls, text: str) -> "View":
        subject, name, detail, flags, page = text.split(":")
        code, on = flags[:2], flags[2:]
        method = Method(Unbeaten.EQUATIONS if "e" in on else Unbeaten.RULE, "g" in on, "t" in on, "s" in on)
        return cls(int(subject), code, name, int(detail), method, "f" in on, "m" in on, int(page))


@dataclass(frozen=True)
class OnView(Action):
    view: View


@dataclass(frozen=True)
class ShowView(OnView, form="view:{view}"):
    """In the message that has the button."""


@dataclass(frozen=True)
class OpenView(OnView, form="open:{view}"):
    """In a message of its own."""


@dataclass(frozen=True)
class ChangeMethod(OnView, form="method:{view}"):
    pass


@dataclass(frozen=True)
class AskAboutView(OnView, form="ask:{view}"):
    pass


@dataclass(frozen=True)
class ImportTable(OnView, form="import:{view}"):
    pass


@dataclass(frozen=True)
class KeepSupposed(OnView, form="keep:{view}"):
    """Makes the changes that the view only supposes."""


@dataclass(frozen=True)
class UndoChange(OnView, form="revert:{view}"):
    pass


@dataclass(frozen=True)
class TakeOffer(Action, form="offer:{memo}:{number}"):
    memo: int
    number: int


@dataclass(frozen=True)
class RenderView(OnView, form="{kind}:{view}"):
    kind: FileKind


@dataclass(frozen=True)
class ChooseReading(Action, form="choose:{subject}:{question}:{option}:{language}"):
    subject: int
    question: str
    option: int
    language: str

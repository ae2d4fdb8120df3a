"""The buttons under a tournament's standings, and under what spans several tournaments."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from bot.chat.buttons import Action
from bot.chat.buttons.club import OnEvent
from bot.club.periods import Period
from rating.tiebreaks import Tiebreak

ExportKind: TypeAlias = Literal["csv", "xlsx", "pdf", "trf"]
Counting: TypeAlias = Literal["usual", "places", "points"]
Preset: TypeAlias = Literal["chess", "football", "table_tennis", "automatic", "own"]


@dataclass(frozen=True)
class Order:
    """Tie-breaks, each written as its place among them all."""

    pattern: ClassVar[str] = "[0-9]{0,10}"
    tiebreaks: tuple[Tiebreak, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Order":
        return cls(tuple(dict.fromkeys(list(Tiebreak)[int(digit)] for digit in text)))

    def __str__(self) -> str:
        return "".join(str(list(Tiebreak).index(tiebreak)) for tiebreak in self.tiebreaks)


@dataclass(frozen=True)
class TablePage(OnEvent, form="table:{event}:{page}"):
    page: int


@dataclass(frozen=True)
class ShowCrosstable(OnEvent, form="cross:{event}"):
    pass


@dataclass(frozen=True)
class ShowBracket(OnEvent, form="bracket:{event}"):
    pass


@dataclass(frozen=True)
class ShowSteps(OnEvent, form="steps:{event}"):
    pass


@dataclass(frozen=True)
class Export(OnEvent, form="export:{event}:{kind}"):
    kind: ExportKind


@dataclass(frozen=True)
class OpenTiebreaks(OnEvent, form="ties:{event}"):
    pass


@dataclass(frozen=True)
class BuildOrder(OnEvent, form="tiepick:{event}:{order}"):
    order: Order


@dataclass(frozen=True)
class SetOrder(OnEvent, form="tieset:{event}:{preset}:{order}:{confirmed}"):
    preset: Preset
    order: Order = Order()
    confirmed: bool = False


@dataclass(frozen=True)
class OverPeriod(Action):
    page: int = 0
    first: int = 0
    months: int = 0
    season: int = 0

    @property
    def period(self) -> Period:
        return Period(self.first, self.months, self.season)


@dataclass(frozen=True)
class LadderPage(OverPeriod, form=("ladder:{page}", "ladder:{page}:{first}:{months}:{season}")):
    pass


@dataclass(frozen=True)
class SeasonPage(OverPeriod, form="season:{page}:{first}:{months}:{season}:{counting}:{chosen}"):
    """`chosen` is the memo of tournaments that were named in place of a period."""

    counting: Counting = "usual"
    chosen: int = 0


@dataclass(frozen=True)
class DropSeason(Action, form="unseason:{season}"):
    season: int


@dataclass(frozen=True)
class ApplyCopy(Action, form="copy:{memo}:{takes_back}"):
    """With `takes_back`, the games that the copy lacks are taken back too."""

    memo: int
    takes_back: bool


@dataclass(frozen=True)
class ChooseForCopy(Action, form="copyask:{memo}:{question}:{option}"):
    memo: int
    question: str
    option: int


@dataclass(frozen=True)
class RateCopy(Action, form="copyrate:{memo}"):
    memo: int

"""The buttons under a tournament's standings."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.chat.buttons import Action
from bot.chat.buttons.club import OnEvent

ExportKind: TypeAlias = Literal["csv", "xlsx"]


@dataclass(frozen=True)
class TablePage(OnEvent, form="table:{event}:{page}"):
    page: int


@dataclass(frozen=True)
class ShowCrosstable(OnEvent, form="cross:{event}"):
    pass


@dataclass(frozen=True)
class ShowSteps(OnEvent, form="steps:{event}"):
    pass


@dataclass(frozen=True)
class LadderPage(Action, form="ladder:{page}"):
    page: int


@dataclass(frozen=True)
class Export(OnEvent, form="export:{event}:{kind}"):
    kind: ExportKind

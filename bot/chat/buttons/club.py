"""The buttons that run a chat's tournament."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.chat.buttons import Action
from bot.club.answers import Choice
from bot.club.model import FormatName

Setting: TypeAlias = Literal["points", "format", "count_sets", "rank_by_rating"]


# A tournament's set-up


@dataclass(frozen=True)
class OnEvent(Action):
    event: int


@dataclass(frozen=True)
class ChooseForImport(Action, form="begin:{memo}:{question}:{option}"):
    memo: int
    question: str
    option: int


@dataclass(frozen=True)
class ChooseFormat(OnEvent, form="format:{event}:{format}"):
    format: FormatName


@dataclass(frozen=True)
class OpenSettings(OnEvent, form="settings:{event}"):
    pass


@dataclass(frozen=True)
class ChangeSetting(OnEvent, form="set:{event}:{setting}:{choice}"):
    setting: Setting
    choice: int


@dataclass(frozen=True)
class ConfirmSettings(Action, form="amend:{memo}"):
    memo: int


@dataclass(frozen=True)
class CarryOver(OnEvent, form="carry:{event}:{earlier}"):
    earlier: int


@dataclass(frozen=True)
class PlayAgain(OnEvent, form="again:{event}"):
    pass


@dataclass(frozen=True)
class Delete(OnEvent, form="delete:{event}:{confirmed}"):
    confirmed: bool


@dataclass(frozen=True)
class Reopen(OnEvent, form="reopen:{event}"):
    pass


@dataclass(frozen=True)
class PastPage(Action, form="past:{page}"):
    page: int


@dataclass(frozen=True)
class OpenArchived(OnEvent, form="archive:{event}"):
    pass


# Players


@dataclass(frozen=True)
class Join(OnEvent, form="join:{event}"):
    pass


@dataclass(frozen=True)
class JoinAnew(OnEvent, form=("join_anew:{event}:{user}", "join_anew:{event}:{user}:{elo}")):
    user: int
    elo: int = 0


@dataclass(frozen=True)
class Link(OnEvent, form=("link:{event}:{player}:{user}", "link:{event}:{player}:{user}:{elo}")):
    player: int
    user: int
    elo: int = 0


@dataclass(frozen=True)
class ConfirmWithdrawal(OnEvent, form="withdraw:{event}:{player}"):
    player: int


# Rounds and games


@dataclass(frozen=True)
class OpenPairings(OnEvent, form="pairings:{event}"):
    pass


@dataclass(frozen=True)
class ShowRound(OnEvent, form="round:{event}:{number}:{page}"):
    number: int
    page: int = 0


@dataclass(frozen=True)
class PairRound(OnEvent, form="pair:{event}:{number}"):
    number: int


@dataclass(frozen=True)
class OnBoard(OnEvent):
    pairing: int


@dataclass(frozen=True)
class TapBoard(OnBoard, form="board:{event}:{pairing}"):
    pass


@dataclass(frozen=True)
class TapResult(OnBoard, form="tap:{event}:{pairing}:{choice}"):
    """In the message that offers one board's results."""

    choice: int


@dataclass(frozen=True)
class TapInRound(OnBoard, form="quick:{event}:{pairing}:{choice}"):
    """In the round's own message."""

    choice: int


@dataclass(frozen=True)
class CancelTap(OnBoard, form="untap:{event}:{pairing}"):
    pass


@dataclass(frozen=True)
class AnswerQuestion(Action, form="claim:{memo}:{choice}:{player}"):
    memo: int
    choice: Choice
    player: int = 0


@dataclass(frozen=True)
class Undo(OnEvent, form="undo:{event}:{number}"):
    number: int


@dataclass(frozen=True)
class GamesPage(OnEvent, form="games:{event}:{page}"):
    page: int

"""The buttons that run a chat's tournament."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.chat.buttons import Action
from bot.club.answers import Choice
from bot.club.model import FormatName

Setting: TypeAlias = Literal["points", "format", "count_sets", "rank_by_rating", "doubles", "third_place"]
Count: TypeAlias = Literal["rounds", "courts", "groups"]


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
class ChangeCount(OnEvent, form="count:{event}:{setting}:{count}"):
    """A count of 0 leaves it to the format."""

    setting: Count
    count: int


@dataclass(frozen=True)
class OpenFormats(OnEvent, form="formats:{event}"):
    pass


@dataclass(frozen=True)
class AskForName(OnEvent, form="title:{event}"):
    pass


@dataclass(frozen=True)
class ChooseEvent(OnEvent, form="which:{event}:{memo}"):
    """For a command that several tournaments could be meant by."""

    memo: int


@dataclass(frozen=True)
class StartAnother(Action, form="another:{memo}:{finishing}"):
    """Beside those under way, or after `finishing` the one with that id."""

    memo: int
    finishing: int = 0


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
class Finish(OnEvent, form="finish:{event}"):
    pass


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
class ChooseList(Action, form="list:{memo}:{reading}"):
    memo: int
    reading: int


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


@dataclass(frozen=True)
class ConfirmChange(Action, form="upset:{memo}"):
    """A correction that takes later games back."""

    memo: int


@dataclass(frozen=True)
class RouteResults(Action, form="route:{memo}:{event}"):
    """An `event` of 0 counts them nowhere."""

    memo: int
    event: int


# An arbiter's controls


@dataclass(frozen=True)
class OpenControls(OnEvent, form="arbiter:{event}:{number}"):
    number: int


@dataclass(frozen=True)
class PairTwo(OnEvent, form="two:{event}:{number}:{first}:{second}"):
    number: int
    first: int
    second: int


@dataclass(frozen=True)
class SwapColours(OnBoard, form="swap:{event}:{pairing}"):
    pass


@dataclass(frozen=True)
class GiveBye(Action, form="bye:{memo}:{halves}"):
    memo: int
    halves: int


@dataclass(frozen=True)
class DropPlan(OnEvent, form="unplan:{event}:{planned}"):
    planned: int


@dataclass(frozen=True)
class CancelRound(OnEvent, form="unpair:{event}:{number}"):
    number: int


@dataclass(frozen=True)
class ConfirmCancellation(Action, form="unpaired:{memo}"):
    memo: int


@dataclass(frozen=True)
class OpenPlayoff(OnEvent, form="playoff:{event}"):
    pass


@dataclass(frozen=True)
class OfferPlayoff(OnEvent, form="playoff:{event}:{third_place}:{is_double}"):
    third_place: bool
    is_double: bool


@dataclass(frozen=True)
class StartPlayoff(OnEvent, form="playoff:{event}:{third_place}:{is_double}:{stage}:{count}"):
    third_place: bool
    is_double: bool
    stage: int
    count: int

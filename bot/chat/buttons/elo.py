"""The buttons under an Elo change."""

from dataclasses import dataclass

from bot.chat.buttons import Action
from rating import Rules


@dataclass(frozen=True)
class ShowElo(Action, form="elo:{memo}:{k}:{rules}:{page}"):
    memo: int
    k: int
    rules: Rules
    page: int


@dataclass(frozen=True)
class ChooseK(ShowElo, form="k:{memo}:{k}:{rules}:{page}"):
    pass


@dataclass(frozen=True)
class WhichK(Action, form="which_k:{language}"):
    language: str

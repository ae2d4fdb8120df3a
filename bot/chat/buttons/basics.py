"""The buttons of the help and of the chat's own settings."""

from dataclasses import dataclass

from bot.chat.buttons import Action


@dataclass(frozen=True)
class ShowHelp(Action, form="help:{topic}"):
    topic: str


@dataclass(frozen=True)
class TryExample(Action, form="example"):
    pass


@dataclass(frozen=True)
class SetLanguage(Action, form="lang:{code}"):
    code: str


@dataclass(frozen=True)
class Forget(Action, form="forget"):
    pass


@dataclass(frozen=True)
class Cancel(Action, form=("cancel", "cancel:{memo}")):
    """Closes a confirmation, which is still open if its memo is there."""

    memo: int = 0

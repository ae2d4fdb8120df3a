"""What one of the bot's messages is about, which gives a reply to it its meaning."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.codec import Coded


class About(Coded):
    pass


@dataclass(frozen=True)
class AboutTable(About, form="s{subject}"):
    subject: int


@dataclass(frozen=True)
class AsksAboutTable(AboutTable, form="s{subject} {question}"):
    question: Literal["whatif", "check", "total", "predict"]


@dataclass(frozen=True)
class AboutEvent(About, form="t{event}"):
    event: int


@dataclass(frozen=True)
class AboutRound(AboutEvent, form=("t{event} r{round}", "t{event} r{round} {pairing}")):
    """One of the round's pairings shows whether the round has been paired again since."""

    round: int
    pairing: int = 0


@dataclass(frozen=True)
class AboutBoard(AboutEvent, form="t{event} {pairing}"):
    pairing: int


@dataclass(frozen=True)
class AboutElo(About, form="e{memo}"):
    memo: int


@dataclass(frozen=True)
class Prompt(About, form="{command}"):
    """A reply is taken for the words after this command."""

    command: Literal["rate", "elo", "add", "result"]


@dataclass(frozen=True)
class Refusal(About, form="refused"):
    """The message that it answers had no effect, so an edit may try again."""

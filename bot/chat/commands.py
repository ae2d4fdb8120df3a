"""A slash command, as a module of `handlers` declares it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bot.chat.turn import Turn


class OnEdit(Enum):
    """What happens when the command's message is edited."""

    REPEAT = auto()  # it runs again and revises its reply
    IGNORE = auto()
    EXPLAIN = auto()  # it has changed something for good, and the editor is told so


class Command(NamedTuple):
    name: str
    run: Callable[[Turn, str], None]
    on_edit: OnEdit = OnEdit.IGNORE

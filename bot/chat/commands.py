"""Slash commands: how a module of `handlers` declares one, and how one is run."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import NamedTuple

from bot.chat import handlers
from bot.chat.contexts import Prompt, Refusal
from bot.chat.turn import Turn
from bot.views.document import Document, Text


class OnEdit(Enum):
    """What happens when the command's message is edited."""

    REPEAT = auto()  # it runs again and revises its reply
    IGNORE = auto()
    EXPLAIN = auto()  # it has changed something for good, and the editor is told so


class Command(NamedTuple):
    name: str
    run: Callable[[Turn, str], None]
    on_edit: OnEdit = OnEdit.IGNORE


def handler_modules() -> list[ModuleType]:
    return [import_module(f"{handlers.__name__}.{found.name}") for found in iter_modules(handlers.__path__)]


@cache
def commands() -> dict[str, Command]:
    return {
        command.name: command for module in handler_modules() for command in getattr(module, "COMMANDS", ())
    }


def run(turn: Turn, name: str, words: str) -> None:
    command = commands()[name]
    # Without the text from before, an edit may be a mere reaction.
    is_known_to_differ = turn.seen is not None
    had_no_effect = is_known_to_differ and isinstance(turn.answered_about, Refusal | Prompt)
    if not turn.edited or command.on_edit is OnEdit.REPEAT or had_no_effect:
        command.run(turn, words)
    elif is_known_to_differ and command.on_edit is OnEdit.EXPLAIN:
        turn.send(Document([Text(turn.say("chat.edit_ignored"))]))

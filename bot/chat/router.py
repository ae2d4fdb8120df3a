"""Which handler an update is for, and what the user is told when one refuses."""

import re
from collections.abc import Callable
from typing import Any, get_type_hints

from bot.chat import commands, edits
from bot.chat.buttons import Action
from bot.chat.codec import decode
from bot.chat.contexts import Prompt, Refusal
from bot.chat.handlers import (
    basics,
    copies,
    elo,
    followups,
    intake,
    results,
)
from bot.chat.pastes import file_of
from bot.chat.turn import Turn
from bot.language.messages import LANGUAGES, language
from bot.problems import Problem
from bot.storage.chats import move_chat
from bot.views.refusal import describe, refusal

COMMANDS = commands.commands()
# Each button's handler says by its annotation which action it takes.
BUTTONS: dict[type[Action], Callable[[Turn, Any], None]] = {
    list(get_type_hints(handler).values())[1]: handler
    for module in commands.handler_modules()
    for handler in getattr(module, "BUTTONS", ())
}
_MENUS = {
    "default": ("rate", "predict", "sure", "elo", "new", "lang", "help"),
    "all_group_chats": ("result", "table", "round", "predict", "sure", "new", "rate", "elo", "help"),
}
_COMMAND = re.compile(r"/(\w{1,32})(?:@(\w+))?(?:\s+|$)")
# Ordinary words one letter away from our commands.
_OTHER_BOTS_COMMANDS = {
    "stat",
    "date",
    "post",
    "cart",
    "chat",
    "land",
    "line",
    "like",
    "sound",
    "paste",
    "fast",
}


def command_menus(default_language: str) -> list[dict[str, Any]]:
    """The parameters of each setMyCommands call."""
    return [
        {
            "commands": [
                {"command": name, "description": language(code or default_language)(f"menu.{name}")}
                for name in names
            ],
            "scope": {"type": scope},
            "language_code": code,
        }
        for scope, names in _MENUS.items()
        for code in (None, *LANGUAGES)
    ]


def route(turn: Turn) -> None:
    update = turn.update
    if update.inline_query:
        elo.inline(turn, update.inline_query.query)
    elif turn.query and turn.query.message:
        _press(turn, turn.query.data or "")
        edits.remember(turn)
    elif update.message or update.edited_message:
        message = turn.message
        if message.migrate_to_chat_id:
            move_chat(turn.store.connection, message.chat_id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            move_chat(turn.store.connection, message.migrate_from_chat_id, message.chat_id)
        elif not (edits.is_unchanged(turn) or (message.via_bot and message.via_bot.id == turn.me.id)):
            _message(turn)
            edits.remember(turn)


def _press(turn: Turn, data: str) -> None:
    if (action := decode(Action, data)) is None:
        raise Problem("stale_button")
    BUTTONS[type(action)](turn, action)


def _message(turn: Turn) -> None:
    text = turn.text
    command = _COMMAND.match(text)
    name, addressee = (_in_latin(command[1].lower()), command[2]) if command else (None, None)
    turn.skipped = command.end() if command else _mention_length(turn)
    words = text[turn.skipped :].strip()
    if turn.edited and results.has_reported(turn):
        is_other_command = name in COMMANDS and name != "result"
        results.revise(turn, "" if is_other_command else words, is_command=command is not None)
    elif name is None:
        asked = turn.replied_about
        if isinstance(asked, Prompt) and asked.command == "elo" and not re.search(r"\d{3}", words):
            _plain(turn, words)
        elif isinstance(asked, Prompt) and (words or file_of(turn.message)):
            commands.run(turn, asked.command, words)
        else:
            _plain(turn, words)
    elif addressee and addressee.lower() != (turn.me.username or "").lower():
        return
    elif turn.message.forward_origin and name not in ("rate", "elo"):
        return  # it was somebody else's wish, though the table in it can be rated
    elif name in COMMANDS:
        commands.run(turn, name, words)
    else:
        _suggest(turn, name, is_for_me=turn.is_private or bool(addressee))


def _in_latin(name: str) -> str:
    """Telegram has only Latin commands, but people type /эло."""
    from anyascii import anyascii

    return name if name.isascii() else anyascii(name).lower()


def _mention_length(turn: Turn) -> int:
    mention = f"@{turn.me.username} ".lower()
    return len(mention) * turn.text.lower().startswith(mention)


def _suggest(turn: Turn, name: str, is_for_me: bool) -> None:
    """In a group, an unknown command is probably another bot's unless it is one slip from ours."""
    from rapidfuzz.distance import DamerauLevenshtein

    distance, nearest = min((DamerauLevenshtein.distance(name, known), known) for known in COMMANDS)
    if distance <= (2 if is_for_me else 1 if len(nearest) > 3 and name not in _OTHER_BOTS_COMMANDS else 0):
        turn.tell("chat.did_you_mean", (), Refusal(), command=nearest)
    elif is_for_me:
        turn.tell("chat.unknown_command", (), Refusal())


def _plain(turn: Turn, text: str) -> None:
    """A message without a command: a request, a result, a table, or none of these."""
    is_for_me = turn.is_private or turn.replies_to_bot or bool(turn.skipped)
    words = followups.Words(turn, text)
    takers = (elo.take_plain, words.take_request, results.take_plain, followups.take_row, words.take_game)
    if is_for_me and not file_of(turn.message) and any(take(turn, text) for take in takers):
        return
    try:
        intake.take_plain(turn, is_for_me, copies.offer)
    except Problem as problem:
        if not is_for_me or problem.code != "no_table" or file_of(turn.message):
            raise
        if not words.take_the_rest():
            basics.hint(turn)


def refuse(turn: Turn, problem: Problem) -> None:
    if turn.query:
        turn.notice(describe(problem, turn.say), alert=True)
    elif turn.update.effective_message and _is_addressed(turn):
        turn.reply(refusal(problem, turn.say), (), Refusal())
        edits.remember(turn)


def _is_addressed(turn: Turn) -> bool:
    is_a_report = bool(turn.seen and turn.seen.lines)
    is_called = turn.text.startswith("/") or bool(_mention_length(turn))
    return turn.is_private or turn.replies_to_bot or is_called or is_a_report

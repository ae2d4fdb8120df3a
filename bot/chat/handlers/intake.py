"""Which messages and files are taken for a table, and what is kept of them."""

from collections.abc import Callable
from dataclasses import replace

from telegram import Message

from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import Prompt
from bot.chat.handlers import pasted, pictures
from bot.chat.pastes import file_of, forms_of, is_a_picture, suffix_of, text_of
from bot.chat.turn import Turn
from bot.limits import MEGABYTE, check_file_size
from bot.problems import Problem
from bot.reading.screening import may_be_a_table
from bot.reading.total import take_total
from bot.storage.chats import Source
from bot.views.document import Document, Example, Text

# Files that are read in a group without being asked for.
_TABLE_FILES = {".csv", ".tsv", ".pgn", ".trf", ".xlsx", ".xls", ".ods"}


def rate(turn: Turn, words: str) -> None:
    """`/rate TABLE`, or `/rate` as a reply to a table or as the caption of a file."""
    rest, total = take_total(words)
    original = turn.replied_to or _post_with_a_table(turn)
    if file_of(turn.message) or (
        words and not (original and not turn.replies_to_bot and len(rest.split()) < 4)
    ):
        pasted.take(turn, source_of(turn, turn.message), insist=True)
    elif original and not turn.replies_to_bot and (file_of(original) or text_of(original)):
        turn.listen(words)
        source = source_of(turn, original)
        pasted.take(turn, replace(source, total=str(total)) if total else source, insist=True)
    else:
        turn.prompt(
            Document([Text(turn.say("chat.send_table"), caption=True), Example(turn.say("example.table"))]),
            Prompt("rate"),
        )


def _post_with_a_table(turn: Turn) -> Message | None:
    post = turn.channel_post
    return (
        post
        if post and (_is_a_table_file(post) or is_a_picture(post) or may_be_a_table(text_of(post)))
        else None
    )


def _is_a_table_file(message: Message) -> bool:
    return suffix_of(message) in _TABLE_FILES


def take_plain(turn: Turn, is_for_me: bool, is_taken: Callable[[Turn, Source], bool]) -> None:
    """Rate a message that came with no command, unless it `is_taken` for something else.

    If it is not for the bot, it must plainly be a table.
    """
    file = file_of(turn.message)
    if is_a_picture(turn.message) and not (turn.is_private or turn.skipped):
        return
    if file and not is_for_me:
        if not _is_a_table_file(turn.message) or (file.file_size or 0) > MEGABYTE:
            return
    elif not file and not (turn.text if is_for_me or turn.answered_about else may_be_a_table(turn.text)):
        raise Problem("no_table").unless_chatter()
    source = source_of(turn, turn.message, is_for_me)
    if turn.edited or is_a_picture(turn.message) or not is_taken(turn, source):
        pasted.take(turn, source, insist=is_for_me)


def source_of(turn: Turn, message: Message, is_for_me: bool = True) -> Source:
    if message is not turn.message and (known := turn.store.subject_of_message(message.id)):
        return known.source
    if file := file_of(message):
        check_file_size(file.file_size or 0)
        turn.listen(message.caption or "")
        total = take_total(message.caption or "")[1]
        source = (is_for_me and pictures.source_of(turn, message)) or Source(file_id=file.file_id)
        return replace(source, total=str(total) if total else None)
    if message is not turn.message:
        return Source({str(message.id): forms_of(message)})
    parts = {str(message.id): forms_of(message, turn.skipped)}
    return Source(parts | {str(part.id): forms_of(part) for part in turn.later_parts})


COMMANDS = (Command("rate", rate, OnEdit.REPEAT),)

"""Undoing what Telegram does to a pasted table."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import PurePath
from typing import Any

from telegram import Document, Message, MessageEntity, PhotoSize

from bot.language.lexicon import LETTER
from bot.reading.screening import may_be_a_table
from bot.sources.sheet import MergedCell, spread

# Telegram Desktop turns these pairs of signs into formatting, though in a table they are cells.
_EATEN = {MessageEntity.BOLD: "**", MessageEntity.SPOILER: "||"}
_PICTURE_FILES = {".jpg", ".jpeg", ".png", ".webp"}
_UNSPLIT_LENGTH = 4090  # a message's limit, less the spaces that are trimmed at a cut


def text_of(message: Message) -> str:
    """The words of a message, wherever they are."""
    if rich := message.api_kwargs.get("rich_message"):
        return "\n".join(_rich_lines(rich.get("blocks", ())))
    return message.text or message.caption or ""


def file_of(message: Message) -> Document | PhotoSize | None:
    """A photo with a table in its caption only adorns it. Telegram calls a GIF a document too."""
    if message.photo and not may_be_a_table(message.caption or ""):
        return max(message.photo, key=lambda size: size.width)
    return None if message.animation else message.document


def suffix_of(message: Message) -> str:
    """Of its file's name."""
    return PurePath(message.document.file_name or "").suffix.lower() if message.document else ""


def is_a_picture(message: Message) -> bool:
    """As far as can be told without downloading it."""
    kind = (message.document.mime_type or "") if message.document and not message.animation else ""
    return (
        isinstance(file_of(message), PhotoSize)
        or kind.startswith("image/")
        or suffix_of(message) in _PICTURE_FILES
    )


def is_in_same_place(first: Message, message: Message) -> bool:
    """Whether two messages have one sender and one topic."""
    places = [
        (m.from_user, m.sender_chat, m.is_topic_message and m.message_thread_id) for m in (first, message)
    ]
    return places[0] == places[1]


def continues(last: Message, message: Message) -> bool:
    """Whether a message that closely follows a long one is the rest of it, and not something new."""
    before, text = last.text or "", message.text or ""
    targets = {m.reply_to_message.id if m.reply_to_message else None for m in (last, message)}
    if not text or text[0] == "/" or len(targets) > 1:
        return False
    if len(before) + len(text) > _UNSPLIT_LENGTH:
        return before[0] == "/" or may_be_a_table(before)
    # Together they would have fitted in one message, so only more of a table is taken for a part.
    is_rows = "\n" in text or not re.search(rf"{LETTER}{{2}}", text)
    return is_rows and may_be_a_table(before) and bool(re.search(r"[\d½]", text))


def forms_of(message: Message, skip: int = 0) -> list[str]:
    """What may have been pasted, the likeliest first, without the first `skip` characters."""
    text = text_of(message)
    entities = [entity for entity in message.entities or message.caption_entities if entity.type in _EATEN]
    if not entities:
        return [text[skip:]]
    units = text.encode("utf-16-le", "surrogatepass")
    marks = []
    for entity in entities:
        start, end = 2 * entity.offset, 2 * (entity.offset + entity.length)
        mark = f" {_EATEN[entity.type]} " if entity.type == MessageEntity.BOLD else _EATEN[entity.type]
        marks += [(start, mark), (end, mark)]
    for at, mark in sorted(marks, reverse=True):
        units = units[:at] + mark.encode("utf-16-le") + units[at:]
    restored = units.decode("utf-16-le", "surrogatepass")[skip:]
    is_spoiler = any(entity.type == MessageEntity.SPOILER for entity in entities) and "|" in text
    return [restored, text[skip:]] if is_spoiler else [text[skip:], restored]


def joined(parts: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """The whole of a paste that came in parts. A part may end at a line, at a space or within a word."""
    forms = max(map(len, parts))
    wholes = (
        glue.join(part[min(form, len(part) - 1)] for part in parts)
        for form, glue in product(range(forms), ("\n", " ", ""))
    )
    return tuple(dict.fromkeys(wholes))


def _rich_lines(blocks: Sequence[dict[str, Any]]) -> Iterator[str]:
    for block in blocks:
        if "cells" in block:
            yield _rich_text(block.get("caption"))
            yield from map("\t".join, spread(map(_merged_cell, row) for row in block["cells"]))
        elif "text" in block or "expression" in block:
            yield _rich_text(block)
        yield from _rich_lines([*block.get("blocks", ()), *block.get("items", ())])


def _rich_text(text: Any) -> str:
    if isinstance(text, list):
        return "".join(map(_rich_text, text))
    if isinstance(text, dict):
        return _rich_text(text.get("text") or text.get("expression") or text.get("alternative_text"))
    return text or ""


def _merged_cell(cell: dict[str, Any]) -> MergedCell:
    text = " ".join(_rich_text(cell.get("text")).split())
    return MergedCell(text, cell.get("rowspan") or 1, cell.get("colspan") or 1)

"""Undoing what Telegram does to a pasted table."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from telegram import Message, MessageEntity

# Telegram Desktop turns these pairs of signs into formatting, though in a table they are cells.
_EATEN = {MessageEntity.BOLD: "**", MessageEntity.SPOILER: "||"}
_MOST_SPAN = 40


def text_of(message: Message) -> str:
    """The words of a message, wherever they are."""
    if rich := message.api_kwargs.get("rich_message"):
        return "\n".join(_rich_lines(rich.get("blocks", ())))
    return message.text or message.caption or ""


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
            yield from _table_lines(block["cells"])
        elif "text" in block or "expression" in block:
            yield _rich_text(block)
        yield from _rich_lines([*block.get("blocks", ()), *block.get("items", ())])


def _rich_text(text: Any) -> str:
    if isinstance(text, list):
        return "".join(map(_rich_text, text))
    if isinstance(text, dict):
        return _rich_text(text.get("text") or text.get("expression") or text.get("alternative_text"))
    return text or ""


def _table_lines(rows: Sequence[Sequence[dict[str, Any]]]) -> Iterator[str]:
    """Tab-separated rows. A merged cell keeps its text in its first place, as in a spreadsheet."""
    covered: set[tuple[int, int]] = set()
    for y, row in enumerate(rows):
        cells: list[str] = []
        for cell in row:
            while (y, len(cells)) in covered:
                cells.append("")
            height, width = (min(_MOST_SPAN, cell.get(span) or 1) for span in ("rowspan", "colspan"))
            covered.update(product(range(y, y + height), range(len(cells), len(cells) + width)))
            cells.append(" ".join(_rich_text(cell.get("text")).split()))
        while (y, len(cells)) in covered:
            cells.append("")
        yield "\t".join(cells)

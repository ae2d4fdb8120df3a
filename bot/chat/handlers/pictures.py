"""A table in a picture, an album or a scan. It is read once, and what is kept is its transcript."""

import re
from dataclasses import replace

from pydantic import TypeAdapter
from telegram import Message

from bot.chat.contexts import About, Prompt
from bot.chat.pastes import file_of, is_a_picture
from bot.chat.turn import Turn
from bot.limits import check_file_size
from bot.problems import Problem, attempt
from bot.reading.pictures.transcript import Transcript
from bot.reading.reader import transcribe
from bot.sources.pictures.formats import can_read_pictures, is_picture, is_scan
from bot.storage.chats import Source
from bot.storage.queues import Mode
from bot.views.as_read import as_read
from bot.views.document import Text

_STORED = TypeAdapter(Transcript)
_ASKS_TO_READ = re.compile(r"/(rate|new)\b", re.IGNORECASE)


def is_asked_for(turn: Turn) -> bool:
    """Whether a picture may be downloaded. In a group, most are none of the bot's business."""
    return turn.is_private or bool(_ASKS_TO_READ.match(turn.text)) or turn.replied_about == Prompt("rate")


def source_of(turn: Turn, message: Message) -> Source | None:
    """None if the message's file is neither a picture nor a scan."""
    if is_a_picture(message) and not is_asked_for(turn):
        raise Problem("picture_not_asked_for")
    if is_a_picture(message) and not can_read_pictures():
        raise Problem("no_pictures")
    if message.media_group_id and turn.edited and (known := turn.store.subject_of_message(message.id)):
        return Source(transcript=known.source.transcript) if known.source.transcript else None
    album = (
        sorted((message, *turn.later_parts), key=lambda part: part.id)
        if message is turn.message
        else [message]
    )
    files = [file for file in map(file_of, album) if file]
    check_file_size(max(file.file_size or 0 for file in files))
    pictures = tuple(turn.download(file.file_id) for file in files)
    if not (
        is_picture(pictures[0]) or (pictures[0].startswith(b"%PDF") and turn.compute(is_scan, pictures[0]))
    ):
        return None
    transcript = turn.compute(transcribe, pictures)
    # A square or a Swiss table shows whether it is whole, but a list may go on in the album's other pictures.
    if transcript.is_list and message.media_group_id and len(album) == 1:
        transcript = replace(transcript, cautions=(*transcript.cautions, "picture_of_album"))
    return Source(transcript=_STORED.dump_python(transcript, mode="json"))


def transcript_of(source: Source) -> Transcript | None:
    return _STORED.validate_python(source.transcript) if source.transcript else None


def show_as_read(turn: Turn, source: Source, about: About | None = None, slot: str | None = None) -> None:
    """Once no question about the picture is open, in a message of its own that buttons leave alone."""
    transcript = transcript_of(source)
    if transcript and isinstance(settled := attempt(lambda: transcript.settled(source.answers)), Transcript):
        document = as_read(settled, turn.say)
        document.answer += [Text(turn.say("picture.correct_it"))] * bool(slot)
        turn.send(document, (), about, slot, Mode.REPLACE if slot else Mode.NEW)

"""Telling what an edit amounts to, from what was kept of the message when it was answered."""

from datetime import timedelta

from telegram import Message

from bot.chat.pastes import file_of, text_of
from bot.chat.turn import Turn
from bot.club.messages import fingerprint
from bot.club.model import Event
from bot.storage.chats import Seen

_SURELY_REMEMBERED = timedelta(days=1)  # an answered message is not forgotten sooner


def is_unchanged(turn: Turn) -> bool:
    """Telegram reports a reaction, or a link's preview, as an edit."""
    return turn.seen is not None and turn.seen.fingerprint == _fingerprint(turn.message)


def may_have_been_answered(turn: Turn) -> bool:
    """For an edited message that is not `seen`: whether that could be because it is too old."""
    age = (turn.message.edit_date or turn.message.date) - turn.message.date
    return age > _SURELY_REMEMBERED or turn.store.has_slot(turn.own_slot)


def running_since(turn: Turn) -> list[Event]:
    """The tournaments under way, less those that an edited message is too old to have been meant for."""
    running = turn.events.running(turn.topic)
    if not turn.edited:
        return running
    if turn.seen is None:
        return [event for event in running if turn.message.date.timestamp() > event.created_at]
    newest = turn.seen.event_id or 0  # of those under way when it came
    if any(event.id == newest for event in running):
        return [event for event in running if event.id <= newest]
    return [event for event in running if turn.events.open(event).games.of_message(turn.message.id)]


def is_out_of_its_time(turn: Turn) -> bool:
    """Whether this is an edit of a message from before the tournaments now under way, or from another."""
    if not turn.edited or running_since(turn):
        return False
    return bool(turn.events.running(turn.topic) or (turn.seen and turn.seen.event_id))


def remember(turn: Turn) -> None:
    """Keep what is needed to judge an edit of this message, and to know its sender's @username."""
    if turn.leaves_no_trace or not (turn.calls or turn.seen or turn.query):
        return
    if not turn.is_private and turn.actor.username and not turn.actor.is_anonymous:
        turn.store.note_person(turn.actor.person)
    if turn.query:
        return
    old = turn.seen
    if old is None:
        event = next(iter(running_since(turn)), None)
        old = Seen("", event.id if event else None, is_split=bool(turn.later_parts))
    lines = old.lines if turn.reported_lines is None else turn.reported_lines
    seen = old._replace(round=old.round or turn.reported_round, lines=lines)
    for message in (turn.message, *turn.later_parts):
        turn.store.note_seen(message.id, seen._replace(fingerprint=_fingerprint(message)))


def _fingerprint(message: Message) -> str:
    file = file_of(message)
    return fingerprint(text_of(message) + (file.file_unique_id if file else ""))

"""A newer copy of a running tournament's spreadsheet, whose differences are shown and can be applied."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from bot.chat import memos
from bot.chat.buttons.basics import Cancel
from bot.chat.buttons.standings import ApplyCopy, ChooseForCopy, RateCopy
from bot.chat.buttons.tables import View
from bot.chat.commands import Command
from bot.chat.contexts import AboutTable
from bot.chat.handlers import club, intake, live, tables
from bot.chat.pastes import file_of, text_of
from bot.chat.turn import Button, Turn
from bot.club import copies, rights
from bot.club.copies import Differences
from bot.club.formats import format_of
from bot.club.model import Event
from bot.club.state import State
from bot.problems import Problem
from bot.storage.chats import Source
from bot.views import copies as views
from bot.views.document import Document, Text
from bot.views.refusal import refusal


@dataclass(frozen=True)
class Pending:
    """`shown` is the fingerprint of the differences that were shown, which alone may be applied."""

    events: list[int]
    source: Source
    shown: str = ""


def _compare(turn: Turn, state: State, source: Source, quiet: bool = False) -> Differences:
    subject, games = tables.subject_of(turn, source, quiet), state.games.counted()
    doubles = format_of(state.event).has_partners or any(game.first_partners for game in games)
    return turn.compute(copies.compare, subject, list(state.players.values()), games, doubles, quiet=quiet)


def _fingerprint(found: Differences) -> str:
    return sha256(repr((found.new_players, found.added, found.changed, found.missing)).encode()).hexdigest()


def offer(turn: Turn, source: Source) -> bool:
    """Whether a table is a newer copy of a running tournament's. If so, the reply shows how they differ."""
    if turn.edited:  # its reply is to be brought up to date
        return False
    try:
        state, found = _likeliest(turn, turn.events.running(turn.topic), source, quiet=True)
    except Problem:
        return False  # rating it will ask the question, or name the fault
    if found.is_a_copy and found.brings_news:
        _show(turn, state, source, found)
        return True
    return False


def _likeliest(turn: Turn, events: Sequence[Event], source: Source, quiet: bool) -> tuple[State, Differences]:
    """The tournament with which a table has most in common."""
    if not events:
        raise Problem("no_tournament")
    states = (club.opened(turn, event) for event in events)
    compared = [(state, _compare(turn, state, source, quiet)) for state in states]
    return max(compared, key=lambda two: (two[1].is_a_copy, two[1].same, two[1].known_players))


def update(turn: Turn, words: str) -> None:
    """`/update` as a file's caption, as a reply to a table, or with the table under it."""
    is_pasted, original = "\n" in words, turn.replied_to
    events, _ = club.narrowed(turn, club.under_way(turn), "" if is_pasted else words, may_be_all=True)
    if file_of(turn.message) or is_pasted:
        source = intake.source_of(turn, turn.message)
    elif isinstance(turn.replied_about, AboutTable):
        source = tables.stored_source(turn, turn.replied_about.subject)
    elif original and (file_of(original) or (text_of(original) and not turn.replies_to_bot)):
        source = intake.source_of(turn, original)
    else:
        raise Problem("update_usage")
    _review(turn, events, source)


def _review(turn: Turn, events: Sequence[Event], source: Source) -> None:
    try:
        state, found = _likeliest(turn, events, source, quiet=False)
    except Problem as problem:
        if not problem.options:
            raise
        _ask(turn, events, source, problem)
    else:
        _show(turn, state, source, found)


def _ask(turn: Turn, events: Sequence[Event], source: Source, question: Problem) -> None:
    memo = memos.keep(turn.store, Pending([event.id for event in events], source))
    options = [
        [Button(turn.say.say(option), ChooseForCopy(memo, question.code, number))]
        for number, option in enumerate(question.options)
        if option.key != "option.all_together"  # which would count each game twice
    ]
    turn.reply(refusal(question, turn.say), options)


def _show(turn: Turn, state: State, source: Source, found: Differences) -> None:
    say, about = turn.say, club.about(state.event)
    if not found:
        remarks = "".join(f"\n{say.say(note)}" for note in found.remarks)
        turn.tell("copy.no_differences", (), about, name=state.event.name, remarks=remarks)
        return
    memo = memos.keep(turn.store, Pending([state.event.id], source, _fingerprint(found)))
    labels = {False: "apply_keeping" if found.missing else "apply"} if found.brings_news else {}
    labels |= {True: "apply_taking_back"} if found.missing else {}
    keyboard = [
        [Button(say(f"button.{label}"), ApplyCopy(memo, takes_back))] for takes_back, label in labels.items()
    ]
    keyboard.append(
        [Button(say("button.just_rate"), RateCopy(memo)), Button(say("button.cancel"), Cancel(memo))]
    )
    turn.reply(views.differences(state, found, say), keyboard, about)


def choose(turn: Turn, button: ChooseForCopy) -> None:
    pending = memos.recall(turn.store, button.memo, Pending)
    turn.store.drop_memo(button.memo)
    pending.source.answers[button.question] = button.option
    _review(turn, [club.pressed_in(turn, event).event for event in pending.events], pending.source)


def apply(turn: Turn, button: ApplyCopy) -> None:
    pending = memos.recall(turn.store, button.memo, Pending)
    state = club.pressed_in(turn, pending.events[0])
    rights.require_manager(state, turn.actor)
    found = _compare(turn, state, pending.source)
    turn.store.drop_memo(button.memo)
    if _fingerprint(found) != pending.shown:
        turn.notice(turn.say("copy.moved_on"), alert=True)
        _show(turn, state, pending.source, found)
        return
    extras = copies.apply(state, turn.actor, found, button.takes_back)
    live.save(turn, state)
    counts = {"added": len(found.added), "changed": len(found.changed), "players": len(found.new_players)}
    lines = [
        turn.say(
            "copy.applied", name=state.event.name, undone=len(found.missing) * button.takes_back, **counts
        )
    ]
    lines += [turn.say("copy.extras", numbers=list(map(str, extras)))] if extras else []
    turn.reply(Document([Text("\n".join(lines))]))
    live.refresh_all(turn, state)


def rate(turn: Turn, button: RateCopy) -> None:
    source = memos.recall(turn.store, button.memo, Pending).source
    view = View(turn.store.add_subject(turn.topic, source, []), turn.say.code)
    tables.show(turn, source, view, anew=True, with_picture=True)


COMMANDS = (Command("update", update),)
BUTTONS = choose, apply, rate

"""Starting, finishing, reopening and deleting a chat's tournament."""

from dataclasses import dataclass

from bot.chat import memos
from bot.chat.buttons import club as buttons
from bot.chat.buttons.basics import Cancel
from bot.chat.buttons.standings import Export
from bot.chat.buttons.tables import ImportTable
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import AboutTable
from bot.chat.handlers import club, intake, live, tables
from bot.chat.pastes import file_of, text_of
from bot.chat.turn import Button, Turn, page_buttons
from bot.club import importing, lifecycle, rights
from bot.club.state import State
from bot.problems import Problem
from bot.storage.chats import Source
from bot.views import rounds
from bot.views.document import Document, Text
from bot.views.refusal import refusal

_PAST_PER_PAGE = 8


@dataclass(frozen=True)
class PendingImport:
    """A tournament that starts once a question about its table is answered."""

    name: str
    source: Source


def new(turn: Turn, name: str) -> None:
    """`/new NAME`. With a file, or as a reply to a table, the tournament goes on from that table."""
    original = turn.replied_to
    source = None
    if file_of(turn.message):
        source = intake.source_of(turn, turn.message)
    elif isinstance(turn.replied_about, AboutTable):
        source = tables.stored_source(turn, turn.replied_about.subject)
    elif original and not turn.replies_to_bot and (file_of(original) or text_of(original).count("\n") > 1):
        source = intake.source_of(turn, original)
    elif name.count("\n") > 1:
        name, _, table = name.partition("\n")
        source = Source({"0": [table]})
    _start(turn, name, source)


def _started(turn: Turn, name: str = "") -> State:
    name = name or turn.say("club.default_name", date=rounds.day(turn.actor.at, turn.say))
    return lifecycle.start(turn.events.running(turn.topic), turn.topic, turn.actor, name, turn.say.code)


def _start(turn: Turn, name: str, source: Source | None) -> None:
    state = _started(turn, name)
    if source is None:
        live.save(turn, state)
        live.post_overview(turn, state)
        return
    try:
        imported = turn.compute(importing.as_games, tables.subject_of(turn, source))
    except Problem as problem:
        if not problem.options:
            raise
        _ask_about_table(turn, PendingImport(name, source), problem)
        return
    importing.fill(state, turn.actor, imported)
    live.save(turn, state)
    live.post_overview(turn, state)
    if imported.left_out:
        notes = ", ".join(map(turn.say.say, imported.left_out))
        turn.send(
            Document([Text(turn.say("club.not_taken_over", listed=notes))]), (), club.about(state.event)
        )
    live.refresh_results(turn, state, post_standings=True)


def _ask_about_table(turn: Turn, pending: PendingImport, question: Problem) -> None:
    memo = memos.keep(turn.store, pending)
    options = [
        [Button(turn.say.say(option), buttons.ChooseForImport(memo, question.code, number))]
        for number, option in enumerate(question.options)
    ]
    turn.send(refusal(question, turn.say), options)


def choose_for_import(turn: Turn, button: buttons.ChooseForImport) -> None:
    pending = memos.recall(turn.store, button.memo, PendingImport)
    turn.store.drop_memo(button.memo)
    pending.source.answers[button.question] = button.option
    _start(turn, pending.name, pending.source)


def import_table(turn: Turn, button: ImportTable) -> None:
    _start(turn, "", tables.pressed_table(turn, button.view))


def carry_over(turn: Turn, button: buttons.CarryOver) -> None:
    earlier, state = club.pressed_in(turn, button.earlier), club.pressed_in(turn, button.event)
    lifecycle.carry_over(state, turn.actor, earlier)
    live.save(turn, state)
    live.refresh_all(turn, state)


def play_again(turn: Turn, button: buttons.PlayAgain) -> None:
    earlier = club.pressed_in(turn, button.event)
    state = _started(turn)
    lifecycle.repeat(state, turn.actor, earlier)
    live.save(turn, state)
    live.post_overview(turn, state)


def delete(turn: Turn, button: buttons.Delete) -> None:
    state = club.pressed_in(turn, button.event)
    rights.require_manager(state, turn.actor)
    if button.confirmed:
        turn.events.erase(state.event)
        turn.store.drop_memos_of(turn.message.id)
        turn.tell("club.deleted", name=state.event.name)
        return
    choices = [
        Button(turn.say("button.confirm_delete"), buttons.Delete(button.event, True)),
        Button(turn.say("button.cancel"), Cancel(turn.store.add_memo({}, turn.message.id))),
    ]
    turn.tell("club.delete", [choices], name=state.event.name)


def finish(turn: Turn, _: str) -> None:
    state = club.running(turn)
    lifecycle.finish(state, turn.actor)
    live.save(turn, state)
    live.refresh_all(turn, state)
    say = live.shared_language(turn, state.event)
    turn.send(*live.standings_message(turn, state, 0, say), club.about(state.event))


def reopen(turn: Turn, button: buttons.Reopen) -> None:
    state = club.pressed_in(turn, button.event)
    lifecycle.reopen(state, turn.actor, turn.events.running(state.event.topic))
    live.save(turn, state)
    turn.tell("club.reopened", name=state.event.name)
    live.refresh_all(turn, state)


def past(turn: Turn, _: str) -> None:
    past_page(turn, buttons.PastPage(0))


def past_page(turn: Turn, button: buttons.PastPage) -> None:
    events = [event for event in turn.events.all() if event.finished_at and event.topic == turn.topic]
    if not events:
        raise Problem("no_past")
    pages = -(-len(events) // _PAST_PER_PAGE)
    page = min(button.page, pages - 1)
    rows = [
        [
            Button(
                f"{event.name[:36]} · {rounds.day(event.created_at, turn.say)}",
                buttons.OpenArchived(event.id),
            )
        ]
        for event in events[page * _PAST_PER_PAGE :][:_PAST_PER_PAGE]
    ]
    turn.tell("club.past", [*rows, page_buttons(page, pages, buttons.PastPage)])


def open_archived(turn: Turn, button: buttons.OpenArchived) -> None:
    state = club.pressed_in(turn, button.event)
    text, keyboard = live.standings_message(turn, state, 0, turn.say)
    extras = [
        Button(turn.say("button.export"), Export(button.event, "xlsx")),
        Button(turn.say("button.delete"), buttons.Delete(button.event, False)),
    ]
    turn.send(text, [*keyboard, extras], club.about(state.event))


COMMANDS = (Command("new", new, OnEdit.EXPLAIN), Command("finish", finish), Command("past", past))
BUTTONS = import_table, choose_for_import, carry_over, play_again, delete, reopen, past_page, open_archived

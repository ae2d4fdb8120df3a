"""Starting, finishing, reopening and deleting a chat's tournament."""

import re
from dataclasses import dataclass, replace
from typing import cast

from bot.chat import memos
from bot.chat.buttons import club as buttons
from bot.chat.buttons.basics import Cancel
from bot.chat.buttons.standings import Export, Preset
from bot.chat.buttons.tables import ImportTable
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import AboutTable
from bot.chat.handlers import club, intake, live, pictures, tables, tiebreaks
from bot.chat.handlers.table_message import standings_message
from bot.chat.pastes import file_of, text_of
from bot.chat.turn import Button, Turn, in_rows, page_buttons
from bot.club import importing, lifecycle, rights, roster
from bot.club.formats import format_of
from bot.club.lifecycle import Amendment
from bot.club.model import Event
from bot.club.routing import named_event
from bot.club.state import State
from bot.club.talk.setup import read_setup, with_implied_format
from bot.language.names import fold
from bot.problems import Problem
from bot.storage.chats import Source
from bot.views.document import Document, Text
from bot.views.refusal import refusal
from bot.views.setup import day

_PAST_PER_PAGE = 8


@dataclass(frozen=True)
class PendingStart:
    """A tournament that starts once a question is answered. Its `name` may end in its settings."""

    name: str
    source: Source | None
    is_beside: bool = False  # others that are under way, as somebody has confirmed


def new(turn: Turn, name: str) -> None:
    """`/new NAME FORMAT`. With a file, or as a reply to a table, the tournament goes on from that table."""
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
    _start(turn, PendingStart(name, source))


def _started(turn: Turn, name: str = "") -> State:
    running = turn.events.running(turn.topic)
    usual = turn.say("club.default_name", date=day(turn.actor.at, turn.say))
    name = name or roster.distinct_name(usual, {fold(event.name) for event in running})
    return club.equipped(turn, lifecycle.start(running, turn.topic, turn.actor, name, turn.say.code))


def _start(turn: Turn, pending: PendingStart) -> None:
    setup = read_setup(pending.name)
    amendment, left_out = lifecycle.applicable(with_implied_format(setup.amendment))
    if amendment != Amendment():
        turn.listen(pending.name.removeprefix(setup.rest))
    # "/new Americano" gives the name as well as the format.
    name = setup.rest or ("" if re.search(r"\d", pending.name) else pending.name)
    state, running = _started(turn, name), turn.events.running(turn.topic)
    if running and not (pending.is_beside or amendment.format):
        _ask_about_the_others(turn, pending, running)
        return
    notes = [turn.say(f"problem.no_{option}_option") for option in left_out]
    if pending.source:
        try:
            imported = turn.compute(importing.as_games, tables.subject_of(turn, pending.source))
        except Problem as problem:
            if not problem.options:
                raise
            _ask_about_table(turn, pending, problem)
            return
        importing.fill(state, turn.actor, imported)
        lost = ", ".join(map(turn.say.say, imported.left_out))
        notes += [turn.say("club.not_taken_over", listed=lost)] * bool(lost)
    if setup.sport:
        lifecycle.amend(state, turn.actor, tiebreaks.PRESET_SETTINGS[cast(Preset, setup.sport)])
    as_imported = state.games.counted()
    if amendment != Amendment():
        lifecycle.amend(state, turn.actor, amendment)
    if pending.source and amendment.format and (extras := importing.fit(state, as_imported)):
        notes.append(turn.say("club.outside_the_rounds", count=extras))
    live.save(turn, state)
    live.post_overview(turn, state)
    notes += [turn.say("club.playoff_later")] * bool(setup.playoff)
    notes += (
        [turn.say("club.runs_beside", names=[event.name for event in running], name=state.event.name)]
        if running
        else []
    )
    if notes:
        turn.send(Document([Text("\n".join(notes))]), (), club.about(state.event))
    if pending.source:
        live.refresh_results(turn, state, post_standings=True)
        pictures.show_as_read(turn, pending.source)


def _ask_about_the_others(turn: Turn, pending: PendingStart, running: list[Event]) -> None:
    """With no format to set it apart, the new one may be meant to replace one that nobody finished."""
    memo, say = memos.keep(turn.store, pending), turn.say
    choices = [Button(say("button.run_beside"), buttons.StartAnother(memo))]
    choices += [
        Button(say("button.finish_first", name=event.name[:30]), buttons.StartAnother(memo, event.id))
        for event in running
    ]
    choices.append(Button(say("button.cancel"), Cancel(memo)))
    question = say("club.still_running", names=[event.name for event in running])
    turn.send(Document([Text(question)]), in_rows(choices, 1))


def start_another(turn: Turn, button: buttons.StartAnother) -> None:
    pending = memos.recall(turn.store, button.memo, PendingStart)
    turn.store.drop_memo(button.memo)
    if button.finishing:
        _finish(turn, club.pressed_in(turn, button.finishing))
    turn.tell("club.starting")
    _start(turn, replace(pending, is_beside=True))


def _ask_about_table(turn: Turn, pending: PendingStart, question: Problem) -> None:
    memo = memos.keep(turn.store, pending)
    options = [
        [Button(turn.say.say(option), buttons.ChooseForImport(memo, question.code, number))]
        for number, option in enumerate(question.options)
    ]
    if question.picture:
        turn.send_picture(question.picture)
    turn.send(refusal(question, turn.say), options)


def choose_for_import(turn: Turn, button: buttons.ChooseForImport) -> None:
    pending = memos.recall(turn.store, button.memo, PendingStart)
    turn.store.drop_memo(button.memo)
    if pending.source is None:
        raise Problem("stale_button")
    pending.source.answers[button.question] = button.option
    _start(turn, pending)


def import_table(turn: Turn, button: ImportTable) -> None:
    _start(turn, PendingStart("", tables.pressed_table(turn, button.view)))


def carry_over(turn: Turn, button: buttons.CarryOver) -> None:
    earlier, state = club.pressed_in(turn, button.earlier), club.pressed_in(turn, button.event)
    lifecycle.carry_over(state, turn.actor, earlier)
    live.save(turn, state)
    live.refresh_all(turn, state)


def play_again(turn: Turn, button: buttons.PlayAgain) -> None:
    earlier = club.pressed_in(turn, button.event)
    # A second tap must not start a second one.
    if later := [event for event in turn.events.running(turn.topic) if event.id > earlier.event.id]:
        raise Problem("already_running", name=later[0].name)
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


def finish(turn: Turn, state: State, words: str) -> None:
    finished = [event for event in turn.events.all() if event.finished_at] if words else []
    if not named_event(words, [state.event], may_be_all=True) and (
        named := named_event(words, finished, may_be_all=True)
    ):
        raise Problem("finished", name=named.event.name)
    rights.require_manager(state, turn.actor)
    if not lifecycle.awaits_a_winner(state):
        _finish(turn, state)
        return
    choices = [
        Button(turn.say("button.finish_anyway"), buttons.Finish(state.event.id)),
        Button(turn.say("button.leave_it"), Cancel(turn.store.add_memo({}))),
    ]
    turn.tell("club.no_winner_yet", [choices], club.about(state.event), name=state.event.name)


def press_finish(turn: Turn, button: buttons.Finish) -> None:
    state = club.pressed_in(turn, button.event)
    turn.tell("club.chosen_tournament", name=state.event.name)
    _finish(turn, state)


def _finish(turn: Turn, state: State) -> None:
    lifecycle.finish(state, turn.actor)
    live.save(turn, state)
    live.refresh_all(turn, state)
    say = live.shared_language(turn, state.event)
    turn.send(*standings_message(turn, state, 0, say), club.about(state.event))
    if format_of(state.event).has_rounds and (left := len(state.open_pairings)):
        turn.send(Document([Text(say("club.left_unplayed", count=left))]))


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
                f"{event.name[:36]} · {day(event.created_at, turn.say)}",
                buttons.OpenArchived(event.id),
            )
        ]
        for event in events[page * _PAST_PER_PAGE :][:_PAST_PER_PAGE]
    ]
    turn.tell("club.past", [*rows, page_buttons(page, pages, buttons.PastPage)])


def open_archived(turn: Turn, button: buttons.OpenArchived) -> None:
    state = club.pressed_in(turn, button.event)
    text, keyboard = standings_message(turn, state, 0, turn.say)
    extras = [
        Button(turn.say("button.export"), Export(button.event, "xlsx")),
        Button(turn.say("button.delete"), buttons.Delete(button.event, False)),
    ]
    turn.send(text, [*keyboard, extras], club.about(state.event))


COMMANDS = (Command("new", new, OnEdit.EXPLAIN), club.command("finish", finish), Command("past", past))
BUTTONS = (
    start_another,
    press_finish,
    import_table,
    choose_for_import,
    carry_over,
    play_again,
    delete,
    reopen,
    past_page,
    open_archived,
)

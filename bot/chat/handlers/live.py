"""A tournament's live messages: its overview, its standings and its round."""

from collections.abc import Callable

from bot.chat.buttons import Action
from bot.chat.buttons import club as buttons
from bot.chat.contexts import AboutEvent
from bot.chat.handlers import club
from bot.chat.handlers.round_message import round_message
from bot.chat.handlers.table_message import standings_message
from bot.chat.turn import Button, Keyboard, Turn, in_rows
from bot.club.formats import FORMATS, format_of
from bot.club.model import Event, FormatName, Slot
from bot.club.state import State
from bot.language.messages import Language, language
from bot.storage.queues import Mode
from bot.views import setup
from bot.views.pages import html_pages

_USUAL_FORMATS = 5  # the others are behind a button


def shared_language(turn: Turn, event: Event) -> Language:
    """Messages that everybody's results rewrite keep to one language."""
    return language(turn.store.language or event.language)


def save(turn: Turn, state: State) -> None:
    state.event.touched_at = turn.now
    turn.events.save(state)


def refresh_results(turn: Turn, state: State, post_standings: bool = False, is_urgent: bool = False) -> None:
    """Bring the standings and the round up to date. With `post_standings`, post those if need be."""
    post_table(
        turn, state, shared_language(turn, state.event), Mode.KEEP_FRESH if post_standings else Mode.REFRESH
    )
    if format_of(state.event).has_rounds:
        post_round(turn, state, Mode.REFRESH_NOW if is_urgent else Mode.REFRESH)


def refresh_all(turn: Turn, state: State) -> None:
    """Update every live message after a change of players or settings."""
    post_overview(turn, state, Mode.REFRESH)
    refresh_results(turn, state)


def post_overview(turn: Turn, state: State, mode: Mode = Mode.NEW) -> None:
    """The message with the players and the buttons to join and to choose the format."""
    event, say = state.event, shared_language(turn, state.event)
    keyboard = [] if event.finished_at else _overview_buttons(turn, state, say)
    text = html_pages(setup.overview(state, say))[0]
    turn.send(text, keyboard, AboutEvent(event.id), f"overview{event.id}", mode)


def _overview_buttons(turn: Turn, state: State, say: Language) -> Keyboard:
    event = state.event
    formats = format_rows(event, say, lambda name: buttons.ChooseFormat(event.id, name))
    rows = [[Button(say("button.join"), buttons.Join(event.id))] * (not event.stage_number), *formats]
    others = () if state.players else turn.events.all()
    if earlier := next(
        (other for other in others if other.id != event.id and other.topic == event.topic), None
    ):
        rows.append([Button(say("button.earlier_players"), buttons.CarryOver(event.id, earlier.id))])
    rows.append([Button(say("button.settings"), buttons.OpenSettings(event.id))])
    if format_of(event).has_rounds:
        rows[-1].append(Button(say("button.pairings"), buttons.OpenPairings(event.id)))
    return rows


def format_rows(
    event: Event, say: Language, action: Callable[[FormatName], Action], in_full: bool = False
) -> list[list[Button]]:
    """A playoff can only be one of the knockouts."""
    names = [name for name, rules in FORMATS.items() if rules.is_knockout or not event.stage_number]
    shown = names if in_full else names[:_USUAL_FORMATS]
    choices = [Button("✓ " * (name is event.format) + say(f"format.{name}"), action(name)) for name in shown]
    if shown != names:
        label = (
            say("button.other_formats") if event.format in shown else f"✓ {say(f'format.{event.format}')}…"
        )
        choices.append(Button(label, buttons.OpenFormats(event.id)))
    return [list(row) for row in in_rows(choices, 2)]


def post_table(turn: Turn, state: State, say: Language, mode: Mode = Mode.NEW) -> None:
    event = state.event
    turn.send(*standings_message(turn, state, 0, say), AboutEvent(event.id), f"standings{event.id}", mode)


def post_round(turn: Turn, state: State, mode: Mode = Mode.NEW) -> None:
    event, number = state.event, state.current_round
    if mode is Mode.NEW and not event.stage.is_announced:
        event.change_stage(is_announced=True)
        turn.events.save(state)
    content = round_message(state, number, shared_language(turn, event))
    turn.send(*content, club.about_round(state, number), f"round{event.id}", mode)


def shown_pairs(state: State) -> set[Slot]:
    """The games now due that people have been told of."""
    boards = state.boards(state.current_round) if state.event.stage.is_announced else []
    return {board.slot for board in boards}

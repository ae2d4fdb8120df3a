"""Choosing the order of a tournament's tie-breaks. A change to the table is shown and confirmed first."""

from dataclasses import replace
from typing import cast, get_args

from bot.chat.buttons.standings import BuildOrder, OpenTiebreaks, Order, Preset, SetOrder
from bot.chat.handlers import club, live
from bot.chat.turn import Button, Keyboard, Turn, in_rows
from bot.club import lifecycle, rights
from bot.club.formats import format_of
from bot.club.lifecycle import Amendment
from bot.club.position import Position
from bot.club.standings import work_out
from bot.club.state import State
from bot.language.standings_words import BETWEEN_TIEBREAKS, PRESETS, TIEBREAKS, meanings
from bot.problems import Problem
from bot.views import tiebreaks as views
from bot.views.document import Document, Text
from rating.tiebreaks import CHESS, FOOTBALL, SWISS_ONLY, TABLE_TENNIS, Tiebreak

PRESET_SETTINGS: dict[Preset, Amendment] = {
    "chess": Amendment(tiebreaks=CHESS, win_points=1, draw_points=0.5),
    "football": Amendment(tiebreaks=FOOTBALL, win_points=3, draw_points=1),
    "table_tennis": Amendment(tiebreaks=TABLE_TENNIS, win_points=2, draw_points=1),
    "automatic": Amendment(tiebreaks=()),
}


def tiebreaks(turn: Turn, state: State, words: str) -> None:
    """`/tiebreaks`, `/tiebreaks football`, or `/tiebreaks buchholz, berger, wins`."""
    if not words:
        turn.reply(*_message(turn, state), club.about(state.event))
    elif not take_words(turn, state, words):
        unknown = meanings(words, PRESETS | TIEBREAKS | BETWEEN_TIEBREAKS)[1]
        raise Problem("tiebreak_unknown", words=(" ".join(unknown) or words)[:60])


def take_words(turn: Turn, state: State, words: str) -> bool:
    """Act on words that name a sport or list tie-breaks, and nothing else."""
    found, unknown = meanings(words, PRESETS | TIEBREAKS | BETWEEN_TIEBREAKS)
    presets = [cast(Preset, meaning) for meaning in dict.fromkeys(found) if meaning in PRESETS]
    order = tuple(Tiebreak(meaning) for meaning in dict.fromkeys(found) if meaning in TIEBREAKS)
    if unknown or "not_offered" in found or len(presets) + bool(order) != 1:
        return False
    if "points" in found and order and found.index("points") > found.index(order[0]):
        raise Problem("points_come_first")
    turn.listen(words)
    _set(turn, state, SetOrder(state.event.id, presets[0] if presets else "own", Order(order)))
    return True


def open_tiebreaks(turn: Turn, button: OpenTiebreaks) -> None:
    turn.reply(*_message(turn, club.pressed_in(turn, button.event)))


def build_order(turn: Turn, button: BuildOrder) -> None:
    state, say, chosen = club.pressed_in(turn, button.event), turn.say, button.order.tiebreaks
    rights.require_manager(state, turn.actor)
    is_swiss = Position.of(state).is_swiss
    choices = [
        Button(views.label(own, say), BuildOrder(button.event, Order((*chosen, own))))
        for own in Tiebreak
        if own not in chosen and (is_swiss or own not in SWISS_ONLY)
    ]
    back = BuildOrder(button.event, Order(chosen[:-1])) if chosen else OpenTiebreaks(button.event)
    last = [Button(say("button.order_back"), back)]
    last += [Button(say("button.order_done"), SetOrder(button.event, "own", button.order))] if chosen else []
    listed = ", ".join(say(f"tiebreak.{own}") for own in chosen)
    question = say("order.pick_next", listed=listed) if chosen else say("order.pick_first")
    turn.reply(Document([Text(question)]), [*in_rows(choices, 1), last])


def set_order(turn: Turn, button: SetOrder) -> None:
    _set(turn, club.pressed_in(turn, button.event), button)


def _set(turn: Turn, state: State, choice: SetOrder) -> None:
    amendment, before = (
        PRESET_SETTINGS.get(choice.preset, Amendment(tiebreaks=choice.order.tiebreaks)),
        _position(state),
    )
    if state.event.count_sets:  # each set or rally has its point, whatever the sport
        amendment = Amendment(tiebreaks=amendment.tiebreaks)
    if state.event.stage_number:
        raise Problem("order_is_settled")
    if not before.is_swiss and amendment.tiebreaks and set(amendment.tiebreaks) <= set(SWISS_ONLY):
        raise Problem("buchholz_needs_swiss")
    lifecycle.amend(state, turn.actor, amendment)
    after, say = Position.of(state), turn.say
    old, new = (work_out(before), work_out(after))
    if not choice.confirmed and (changes := views.changes(old, new, say)):
        answers = [
            Button(say("button.confirm"), replace(choice, confirmed=True)),
            Button(say("button.cancel"), OpenTiebreaks(state.event.id)),
        ]
        turn.reply(changes, [answers], club.about(state.event))
        return
    live.save(turn, state)
    turn.reply(*_message(turn, state), club.about(state.event))
    live.refresh_all(turn, state)


def _position(state: State) -> Position:
    if not (position := Position.of(state)).has_table:
        raise Problem("no_tiebreaks")
    return position


def _message(turn: Turn, state: State) -> tuple[Document, Keyboard]:
    event, say = state.event, turn.say
    current = next((name for name, own in PRESET_SETTINGS.items() if own.tiebreaks == event.tiebreaks), "own")
    choices = [
        Button(
            "✓ " * (name == current) + say(f"button.{name}"),
            BuildOrder(event.id, Order()) if name == "own" else SetOrder(event.id, name),
        )
        for name in get_args(Preset)
    ]
    return views.current(_position(state), say), [choices[:2], choices[2:4], choices[4:]]


def _has_table(turn: Turn, state: State, words: str) -> bool:
    return not format_of(state.event).is_knockout


COMMANDS = (club.command("tiebreaks", tiebreaks, fits=_has_table),)
BUTTONS = open_tiebreaks, build_order, set_order

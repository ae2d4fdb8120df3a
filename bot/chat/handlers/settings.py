"""A tournament's settings. A change that reaches into the past is shown and confirmed first."""

import re
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.chat import memos
from bot.chat.buttons import club as buttons
from bot.chat.buttons.basics import Cancel
from bot.chat.buttons.standings import OpenTiebreaks
from bot.chat.handlers import club, live, tiebreaks
from bot.chat.turn import Button, Keyboard, Turn
from bot.club import lifecycle, rights
from bot.club.formats import format_of
from bot.club.lifecycle import Amendment
from bot.club.model import Event, FormatName
from bot.club.state import State
from bot.club.talk.lists import parse_points
from bot.club.talk.setup import read_setup
from bot.language.lexicon import LETTER
from bot.language.messages import Language
from bot.problems import Problem
from bot.views import setup
from bot.views.document import Block, Document, Example, Heading, Text

# A button names its choice by the place in one of these lists.
_CHOICES: dict[buttons.Setting, list[Amendment]] = {
    "format": [Amendment(format=name) for name in FormatName],
    "points": [Amendment(win_points=win, draw_points=draw) for win, draw in ((1, 0.5), (2, 1), (3, 1))],
    "count_sets": [Amendment(count_sets=False), Amendment(count_sets=True)],
    "rank_by_rating": [Amendment(rank_by_rating=False), Amendment(rank_by_rating=True)],
    "doubles": [Amendment(doubles=False), Amendment(doubles=True)],
    "third_place": [Amendment(third_place=False), Amendment(third_place=True)],
}
_COUNTS: dict[buttons.Count, tuple[int, ...]] = {
    "rounds": (5, 7, 9, 0),
    "courts": (1, 2, 3, 0),
    "groups": (2, 3, 4, 0),
}


@dataclass(frozen=True)
class Proposal:
    event: int
    amendment: Amendment


def settings(turn: Turn, state: State, words: str) -> None:
    """`/settings`, `/settings 3 1` for the points of a win and a draw, or `/settings swiss 5 rounds`."""
    if not words:
        turn.reply(*_settings_message(turn, state.event), club.about(state.event))
    elif not re.search(LETTER, words):
        _amend(turn, state, parse_points(words))
    elif not tiebreaks.take_words(turn, state, words):
        amendment, rest, *_ = read_setup(words)
        if rest or amendment == Amendment():
            raise Problem("settings_usage")
        turn.listen(words)
        _amend(turn, state, amendment)


def open_formats(turn: Turn, button: buttons.OpenFormats) -> None:
    state, say = club.pressed_in(turn, button.event), turn.say
    rights.require_manager(state, turn.actor)
    event = state.event
    keyboard = [
        *live.format_rows(event, say, partial(_format_choice, event), in_full=True),
        [_switch(event, "doubles", say)],
    ]
    turn.send(
        Document([Heading(event.name), Text(say("club.formats_explained"))]), keyboard, club.about(event)
    )


def change_count(turn: Turn, button: buttons.ChangeCount) -> None:
    counts: dict[str, Any] = {button.setting: button.count}
    _amend(turn, club.pressed_in(turn, button.event), Amendment(**counts))


def ask_for_name(turn: Turn, button: buttons.AskForName) -> None:
    state = club.pressed_in(turn, button.event)
    rights.require_manager(state, turn.actor)
    how: list[Block] = [
        Text(turn.say("club.how_to_retitle"), caption=True),
        Example(turn.say("club.retitle_example", name=state.event.name)),
    ]
    turn.send(Document(how), (), club.about(state.event))


def open_settings(turn: Turn, button: buttons.OpenSettings) -> None:
    state = club.pressed_in(turn, button.event)
    rights.require_manager(state, turn.actor)
    turn.send(*_settings_message(turn, state.event), club.about(state.event))


def choose_format(turn: Turn, button: buttons.ChooseFormat) -> None:
    """A button of the overview, which stays what it is."""
    state, amendment = club.pressed_in(turn, button.event), Amendment(format=button.format)
    if consequences := lifecycle.amend(state, turn.actor, amendment):
        turn.send(*_proposal(turn, state, amendment, consequences), club.about(state.event))
        return
    live.save(turn, state)
    turn.notice(turn.say(f"format.{button.format}"))
    live.refresh_all(turn, state)


def change_setting(turn: Turn, button: buttons.ChangeSetting) -> None:
    state, choices = club.pressed_in(turn, button.event), _CHOICES[button.setting]
    if button.choice >= len(choices):
        raise Problem("stale_button")
    _amend(turn, state, choices[button.choice])


def confirm(turn: Turn, button: buttons.ConfirmSettings) -> None:
    proposal = memos.recall(turn.store, button.memo, Proposal)
    turn.store.drop_memo(button.memo)
    _amend(turn, club.pressed_in(turn, proposal.event), proposal.amendment, is_confirmed=True)


def _amend(turn: Turn, state: State, amendment: Amendment, is_confirmed: bool = False) -> None:
    consequences = lifecycle.amend(state, turn.actor, amendment)
    if consequences and not is_confirmed:
        turn.reply(*_proposal(turn, state, amendment, consequences), club.about(state.event))
        return
    live.save(turn, state)
    turn.reply(*_settings_message(turn, state.event), club.about(state.event))
    live.refresh_all(turn, state)


def _proposal(
    turn: Turn, state: State, amendment: Amendment, consequences: lifecycle.Consequences
) -> tuple[Document, Keyboard]:
    memo = memos.keep(turn.store, Proposal(state.event.id, amendment))
    choices = [
        Button(turn.say("button.confirm"), buttons.ConfirmSettings(memo)),
        Button(turn.say("button.cancel"), Cancel(memo)),
    ]
    return setup.consequences_view(state.event, consequences, turn.say), [choices]


def _format_choice(event: Event, name: FormatName) -> buttons.ChangeSetting:
    return buttons.ChangeSetting(event.id, "format", list(FormatName).index(name))


def _switch(event: Event, setting: buttons.Setting, say: Language) -> Button:
    is_on = _CHOICES[setting][1].holds_in(event)
    return Button(
        "✓ " * is_on + say(f"button.{setting}"), buttons.ChangeSetting(event.id, setting, int(not is_on))
    )


def _option_rows(event: Event, say: Language) -> Keyboard:
    """Only those that the format has."""
    options, stage = format_of(event).options, event.stage
    rows = [
        [
            Button(
                "✓ " * ((getattr(stage, name) or 0) == count and not (name == "groups" and stage.group_size))
                + (say(f"club.so_many_{name}", count=count) if count else say("button.any_number")),
                buttons.ChangeCount(event.id, name, count),
            )
            for count in counts
        ]
        for name, counts in _COUNTS.items()
        if name in options
    ]
    return rows + [[_switch(event, "third_place", say)]] * ("third_place" in options)


def _scoring_rows(event: Event, say: Language) -> Keyboard:
    labels: dict[buttons.Setting, list[str]] = {
        "points": [
            f"{say.points(c.win_points or 0)} · {say.points(c.draw_points or 0)} · 0"
            for c in _CHOICES["points"]
        ],
        "count_sets": [say("button.as_match"), say("button.as_sets")],
        "rank_by_rating": [say("button.by_points"), say("button.by_rating")],
    }
    if format_of(event).has_partners:
        labels = {"count_sets": [say("button.count_wins"), say("button.count_rallies")]}
    rows = [
        [
            Button("✓ " * choice.holds_in(event) + label, buttons.ChangeSetting(event.id, setting, index))
            for index, (choice, label) in enumerate(zip(_CHOICES[setting], own, strict=True))
        ]
        for setting, own in labels.items()
    ]
    return [*rows, [Button(say("button.tiebreaks"), OpenTiebreaks(event.id))]]


def _settings_message(turn: Turn, event: Event) -> tuple[Document, Keyboard]:
    say, has_points = turn.say, not format_of(event).is_knockout
    document = Document(
        [Heading(event.name), Text(setup.rules(event, say)), *[Text(say("club.settings_hint"))] * has_points]
    )
    return document, [
        *live.format_rows(event, say, partial(_format_choice, event)),
        *_option_rows(event, say),
        *(_scoring_rows(event, say) if has_points else ()),
        [
            Button(say("button.retitle"), buttons.AskForName(event.id)),
            Button(say("button.delete"), buttons.Delete(event.id, False)),
        ],
    ]


COMMANDS = (club.command("settings", settings),)
BUTTONS = open_settings, open_formats, choose_format, change_setting, change_count, ask_for_name, confirm

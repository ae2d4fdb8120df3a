"""A tournament's settings. A change that reaches into the past is shown and confirmed first."""

from dataclasses import dataclass

from bot.chat import memos
from bot.chat.buttons import club as buttons
from bot.chat.buttons.basics import Cancel
from bot.chat.commands import Command
from bot.chat.handlers import club, live
from bot.chat.turn import Button, Keyboard, Turn, in_rows
from bot.club import lifecycle, rights
from bot.club.formats import FORMATS
from bot.club.lifecycle import Amendment
from bot.club.model import Event
from bot.club.state import State
from bot.club.talk.lists import parse_points
from bot.problems import Problem
from bot.views import rounds
from bot.views.document import Document, Heading, Text

# A button names its choice by the place in one of these lists.
_CHOICES: dict[buttons.Setting, list[Amendment]] = {
    "format": [Amendment(format=name) for name in list(FORMATS)[:4]],
    "points": [Amendment(win_points=win, draw_points=draw) for win, draw in ((1, 0.5), (2, 1), (3, 1))],
    "count_sets": [Amendment(count_sets=False), Amendment(count_sets=True)],
    "rank_by_rating": [Amendment(rank_by_rating=False), Amendment(rank_by_rating=True)],
}


@dataclass(frozen=True)
class Proposal:
    event: int
    amendment: Amendment


def settings(turn: Turn, words: str) -> None:
    """`/settings`, or `/settings 3 1` for the points of a win and a draw."""
    state = club.running(turn)
    if words:
        _amend(turn, state, parse_points(words))
    else:
        turn.reply(*_settings_message(turn, state.event), club.about(state.event))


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
    return rounds.consequences_view(state.event, consequences, turn.say), [choices]


def _settings_message(turn: Turn, event: Event) -> tuple[Document, Keyboard]:
    say = turn.say
    labels: dict[buttons.Setting, list[str]] = {
        "format": [say(f"format.{name}") for name in list(FORMATS)[:4]],
        "points": [
            f"{say.points(c.win_points or 0)} · {say.points(c.draw_points or 0)} · 0"
            for c in _CHOICES["points"]
        ],
        "count_sets": [say("button.as_match"), say("button.as_sets")],
        "rank_by_rating": [say("button.by_points"), say("button.by_rating")],
    }
    formats, *others = (
        [
            Button("✓ " * choice.holds_in(event) + label, buttons.ChangeSetting(event.id, setting, index))
            for index, (choice, label) in enumerate(zip(choices, labels[setting], strict=True))
        ]
        for setting, choices in _CHOICES.items()
    )
    document = Document(
        [Heading(event.name), Text(rounds.rules(event, say)), Text(say("club.settings_hint"))]
    )
    return document, [
        *in_rows(formats, 2),
        *others,
        [Button(say("button.delete"), buttons.Delete(event.id, False))],
    ]


COMMANDS = (Command("settings", settings),)
BUTTONS = open_settings, choose_format, change_setting, confirm

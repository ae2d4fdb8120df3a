"""Asking which of the tournaments under way a result belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.chat import memos
from bot.chat.buttons.club import RouteResults
from bot.chat.handlers import club, verdicts
from bot.chat.turn import Button, Turn
from bot.club import messages, rights
from bot.club.claims import Claim
from bot.club.state import State
from bot.club.talk.reports import Line
from bot.problems import Problem
from bot.storage.queues import Mode
from bot.views.document import Document, Text


@dataclass(frozen=True)
class Unrouted:
    """Results as they read in each tournament, by its id."""

    reporter: int
    typed: list[str]
    readings: dict[int, list[Claim]]


def ask(turn: Turn, results: Sequence[Sequence[tuple[State, Line]]], in_place: bool) -> None:
    """One question for all the results that have the same choice."""

    def choice(readings: Sequence[tuple[State, Line]]) -> list[tuple[int, str]]:
        return [(state.event.id, state.event.name) for state, _ in readings]

    for events, alike in groupby(sorted(results, key=choice), choice):
        lines = list(zip(*([line for _, line in readings] for readings in alike), strict=True))
        claims = {
            event: [c for line in own for c in line.claims]
            for (event, _), own in zip(events, lines, strict=True)
        }
        asked = Unrouted(turn.actor.id, [line.text for line in lines[0]], claims)
        memo = memos.keep(turn.store, asked, turn.message.id)
        keyboard = [[Button(name, RouteResults(memo, event))] for event, name in events]
        keyboard.append([Button(turn.say("button.dont_count"), RouteResults(memo, 0))])
        text = Document([Text(turn.say("club.where_played", lines="\n".join(asked.typed)))])
        if in_place:
            turn.reply(text, keyboard)
        else:
            turn.send(text, keyboard, None, f"q{memo}", Mode.REPLACE)
        in_place = False


def is_asked_about(turn: Turn) -> bool:
    return any(memos.of_message(turn.store, turn.message.id, Unrouted))


def withdraw(turn: Turn) -> None:
    """Drop the questions about a message that has been edited."""
    for memo, _ in list(memos.of_message(turn.store, turn.message.id, Unrouted)):
        turn.store.drop_memo(memo)


def route(turn: Turn, button: RouteResults) -> None:
    asked = memos.recall(turn.store, button.memo, Unrouted)
    if button.event and button.event not in asked.readings:
        raise Problem("stale_button")
    event = button.event or min(asked.readings)
    state, claims = club.pressed_in(turn, event), asked.readings[event]
    rights.require_concerned(
        state, turn.actor, asked.reporter, [p for c in claims for seat in c.seats for p in seat]
    )
    turn.store.drop_memo(button.memo)
    if button.event:
        turn.is_now_about(club.about(state.event))
        verdicts.present(turn, state, messages.count_lines(state, turn.actor, [Line("", claims)]))
    else:
        turn.tell("club.not_counted", line="\n".join(asked.typed))


BUTTONS = (route,)

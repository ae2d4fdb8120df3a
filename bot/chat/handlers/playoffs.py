"""Offering and starting a playoff."""

import re
from dataclasses import replace

from bot.chat.buttons.club import OfferPlayoff, OpenPlayoff, StartPlayoff
from bot.chat.commands import OnEdit
from bot.chat.handlers import club, live
from bot.chat.turn import Button, Keyboard, Turn
from bot.club import playoffs
from bot.club.model import FormatName, Stage
from bot.club.state import State
from bot.club.talk.lists import parse_names
from bot.club.talk.setup import number_in, read_setup
from bot.language.messages import Language
from bot.problems import Problem
from bot.views import arbiter as views
from bot.views.document import Document, Text


def playoff(turn: Turn, state: State, words: str) -> None:
    """`/playoff`, `/playoff 4`, `/playoff top 2 double elimination`, or the players' names as seeded."""
    playoffs.require_ready(state, turn.actor)
    amendment, rest, *_ = read_setup(words)
    if amendment.format not in (None, FormatName.KNOCKOUT, FormatName.DOUBLE_KNOCKOUT):
        raise Problem("playoff_usage")
    planned, is_double = state.event.stage, amendment.format is FormatName.DOUBLE_KNOCKOUT
    third = planned.third_place if amendment.third_place is None else amendment.third_place
    offer = OfferPlayoff(state.event.id, third, is_double)
    bare = number_in(rest, alone=True)
    if rest and bare is None:
        names = club.names(turn, state, rest)
        _start(
            turn,
            state,
            list(
                dict.fromkeys(
                    names.find(one).id
                    for one in parse_names(
                        re.sub("[+/&]", ",", rest) if names.partners_change else rest, names
                    )
                )
            ),
            offer,
        )
        return
    number = amendment.advance or bare
    counts = playoffs.meanings(state, number) if number else [count for count in [planned.advance] if count]
    if len(counts) == 1:
        _start(turn, state, counts[0], offer)
    elif number and not counts:
        raise Problem("playoff_usage")
    else:
        turn.reply(*offer_message(state, offer, turn.say, counts), club.about(state.event))


def offer_message(
    state: State, offer: OfferPlayoff, say: Language, counts: list[int] | None = None
) -> tuple[Document, Keyboard]:
    stage = state.event.stage_number
    key = "button.top_of_each" if playoffs.has_groups(state, stage) else "button.top"
    rows = [
        [
            Button(
                say("button.group_winners" if count == 1 else key, count=count),
                StartPlayoff(offer.event, offer.third_place, offer.is_double, stage, count),
            )
        ]
        for count in counts or playoffs.usual_sizes(state)
    ]
    third = Button(
        "✓ " * offer.third_place + say("button.third_place"),
        replace(offer, third_place=not offer.third_place, is_double=False),
    )
    double = Button(
        "✓ " * offer.is_double + say("format.double_knockout"),
        replace(offer, third_place=False, is_double=not offer.is_double),
    )
    return Document([Text(say("arbiter.playoff_offer", name=state.event.name))]), [*rows, [third], [double]]


def open_offer(turn: Turn, button: OpenPlayoff) -> None:
    state = club.pressed_in(turn, button.event)
    playoffs.require_ready(state, turn.actor)
    post_offer(turn, state)


def post_offer(turn: Turn, state: State) -> None:
    offer = OfferPlayoff(state.event.id, state.event.stage.third_place, False)
    turn.send(*offer_message(state, offer, live.shared_language(turn, state.event)), club.about(state.event))


def change_offer(turn: Turn, button: OfferPlayoff) -> None:
    state = club.pressed_in(turn, button.event)
    playoffs.require_ready(state, turn.actor)
    turn.reply(*offer_message(state, button, turn.say))


def press_start(turn: Turn, button: StartPlayoff) -> None:
    state = club.pressed_in(turn, button.event)
    if button.stage != state.event.stage_number:
        raise Problem("stale_button")
    _start(turn, state, button.count, OfferPlayoff(button.event, button.third_place, button.is_double))


def _start(turn: Turn, state: State, entrants: int | list[int], offer: OfferPlayoff) -> None:
    name = FormatName.DOUBLE_KNOCKOUT if offer.is_double else FormatName.KNOCKOUT
    playoffs.start(
        state, turn.actor, entrants, Stage(name, third_place=offer.third_place and not offer.is_double)
    )
    live.save(turn, state)
    turn.reply(
        views.playoff_view(state, playoffs.level_at_the_cut(state), turn.say), (), club.about(state.event)
    )
    live.refresh_all(turn, state)
    live.post_round(turn, state)


COMMANDS = (club.command("playoff", playoff, OnEdit.EXPLAIN),)
BUTTONS = open_offer, change_offer, press_start

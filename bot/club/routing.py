"""Which of several tournaments that run side by side a message means."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.club import results
from bot.club.model import Event
from bot.club.state import State
from bot.club.talk.reports import Line
from bot.club.talk.utterances import Unread
from bot.language.names import fold
from bot.reading.matching import words_of

_LABEL = re.compile(r"([^:\n]+):(?!\d)\s*(.*)", re.DOTALL)


class Named(NamedTuple):
    event: Event
    rest: str


def _called(typed: str, events: Sequence[Event]) -> Event | None:
    """By its whole name, or else by some words of it."""
    words = set(map(fold, words_of(typed)))
    exact = [event for event in events if fold(event.name) == fold(typed)]
    fitting = [event for event in events if words and words <= set(map(fold, words_of(event.name)))]
    return exact[0] if exact else fitting[0] if len(fitting) == 1 else None


def named_event(words: str, events: Sequence[Event], may_be_all: bool = False) -> Named | None:
    """The tournament named before a colon or, among several, at either end of the words.

    Where the words `may_be_all` of a name, a part of that is enough.
    """
    if (label := _LABEL.fullmatch(words)) and (event := _called(label[1], events)):
        return Named(event, label[2])
    if may_be_all and not words.isdecimal() and (event := _called(words, events)):
        return Named(event, "")
    for event in sorted(events, key=lambda event: -len(event.name)) if len(events) > 1 else ():
        name = re.escape(event.name)
        if found := re.fullmatch(
            rf"{name}(?!\w)[\s,:]*(.*)|(.*?)[\s,(]+{name}\)?", words, re.IGNORECASE | re.DOTALL
        ):
            return Named(event, found[1] or found[2] or "")
    return None


def homes_of(readings: Sequence[tuple[State, Line | Unread]], message_id: int) -> list[int]:
    """Where a result may belong, as indexes of its readings. With more than one, the sender has to say.

    It goes where its sides are due to play, unless it may be a second report of a game just played in
    another tournament. A line that is edited stays where its game is.
    """
    lines = {at: (state, line) for at, (state, line) in enumerate(readings) if isinstance(line, Line)}
    sure = {at: (state, line) for at, (state, line) in lines.items() if line.claims[0].doubted_seat is None}

    def is_edited(state: State, line: Line) -> bool:
        own = state.games.of_message(message_id)
        return any(
            game.typed == line.text or (not game.void and game.pair == line.claims[0].pair) for game in own
        )

    def is_fresh(state: State, line: Line) -> bool:
        claim = line.claims[0]
        return bool(state.games.between(claim.pair, (claim.reported_at or 0) - results.REPEAT_SECONDS))

    if edited := [at for at, reading in lines.items() if is_edited(*reading)]:
        return edited
    due = [at for at, (state, line) in sure.items() if results.due_pairing(state, line.claims[0])]
    if due:
        return sorted({*due, *(at for at, reading in sure.items() if is_fresh(*reading))})
    if lines:
        return list(sure or lines)
    # Of several refusals, that of a tournament which knows the players says most.
    codes = [line.problem.code if isinstance(line, Unread) else "" for _, line in readings]
    return [
        min(range(len(codes)), key=lambda at: codes[at] in ("not_in_tournament", "bad_line", "result_usage"))
    ]

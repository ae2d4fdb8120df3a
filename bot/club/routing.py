"""Which of several tournaments that run side by side a message means."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.club import results
from bot.club.model import Event
from bot.club.state import State
from bot.club.talk.items import Role, as_word
from bot.club.talk.reports import Line
from bot.club.talk.setup import read_setup
from bot.club.talk.utterances import Unread
from bot.language.lexicon import LETTER, lexicon
from bot.language.names import fold
from bot.language.russian import analyser, is_russian
from bot.reading.matching import words_of

_LONGEST_NAME = 8  # words
_WITHIN = re.compile(rf"^{lexicon.within.pattern}\s+")
_LABEL = re.compile(r"([^:\n]+):(?!\d)\s*(.*)", re.DOTALL)


class Named(NamedTuple):
    event: Event
    rest: str


def _lemmas(text: str) -> list[set[str]]:
    """For each word, the forms under which it may stand in a name: "кубке" is also "кубок"."""
    return [
        {
            fold(word),
            *(fold(form.normal_form) for form in (analyser().parse(word) if is_russian(word) else ())),
        }
        for word in words_of(text)
    ]


def _called(typed: str, events: Sequence[Event], in_part: bool) -> Event | None:
    """By its whole name, or else by some words of it. A number alone is a board's or a round's."""
    if exact := [event for event in events if fold(event.name) == fold(typed)]:
        return exact[0]
    typed = _WITHIN.sub("", typed)
    words = _lemmas(typed) if in_part and re.search(LETTER, typed) else []
    fitting = [e for e in events if words and all(word & set().union(*_lemmas(e.name)) for word in words)]
    return fitting[0] if len(fitting) == 1 else None


def named_event(
    words: str,
    events: Sequence[Event],
    may_be_all: bool = False,
    is_player: Callable[[str], bool] = lambda _: False,
) -> Named | None:
    """The tournament named before a colon or, among several, at either end of the words.

    Where the words `may_be_all` of a name, that holds for a single tournament too.
    """
    if (label := _LABEL.fullmatch(words)) and (event := _called(label[1], events, len(events) > 1)):
        return Named(event, label[2])
    if may_be_all and not words.isdecimal() and (event := _called(words, events, True)):
        return Named(event, "")
    spans = [found.span() for found in re.finditer(r"\S+", words)] if len(events) > 1 else []
    for size in range(min(len(spans), _LONGEST_NAME), 0, -1):
        for start, end in ((0, spans[size - 1][1]), (spans[-size][0], len(words))):
            typed = words[start:end].strip(" ,()")
            event = None if "\n" in typed else _called(typed, events, _could_be_a_title(typed))
            is_whole = event is not None and size > 1 and fold(typed) == fold(event.name)
            if event and (is_whole or not any(map(is_player, _WITHIN.sub("", typed).split()))):
                return Named(event, (words[:start] + words[end:]).strip(" ,"))
    return None


def _could_be_a_title(typed: str) -> bool:
    """The "round" of `/undo round 2` and the "swiss" of `/settings swiss` name no tournament."""
    words = _WITHIN.sub("", typed).split()
    is_setting = read_setup(typed).rest != typed
    return (
        not is_setting
        and bool(words)
        and all(as_word(word).role is Role.UNKNOWN for word in (words[0], words[-1]))
    )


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

    if edited := [at for at, reading in lines.items() if is_edited(*reading)]:
        return edited
    due = [at for at, (state, line) in sure.items() if results.due_pairing(state, line.claims[0])]
    if due:
        return sorted(
            {
                *due,
                *(
                    at
                    for at, (state, line) in sure.items()
                    if results.may_be_of_a_recent_game(state, line.claims[0])
                ),
            }
        )
    if lines:
        return list(sure or lines)
    # Of several refusals, that of a tournament which knows the players says most.
    codes = [line.problem.code if isinstance(line, Unread) else "" for _, line in readings]
    return [
        min(range(len(codes)), key=lambda at: codes[at] in ("not_in_tournament", "bad_line", "result_usage"))
    ]

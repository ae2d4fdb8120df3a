"""Results that are typed: after `/result`, as a reply, or in private, and edits of such messages."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.chat import edits, memos
from bot.chat.buttons.club import Undo
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import AboutBoard, AboutEvent, AboutRound, AboutTable, Prompt, Refusal
from bot.chat.handlers import club, unrouted, verdicts
from bot.chat.pastes import text_of
from bot.chat.turn import Button, Turn
from bot.club import messages, routing
from bot.club.answers import OpenQuestion
from bot.club.formats import has_partners
from bot.club.model import Event
from bot.club.state import State
from bot.club.talk.reports import Line, Report, read_message
from bot.club.talk.utterances import MOST_RESULTS, Unread, Utterance
from bot.language.lexicon import lexicon
from bot.problems import Problem
from bot.views.document import Document, Example, Text
from bot.views.refusal import refusal

_QUICK_CHARACTERS = 200
_QUICK_WORK = 20_000  # characters times players
_MOST_UNDO_BUTTONS = 10


class _Routed(NamedTuple):
    """One result of a message, as read in each tournament to which it may belong."""

    readings: list[tuple[State, Line | Unread]]

    @property
    def line(self) -> Line | Unread:
        return self.readings[0][1]


class _Message(NamedTuple):
    states: list[State]
    results: list[_Routed]

    @property
    def lines(self) -> list[Line | Unread]:
        return [result.line for result in self.results]

    def of(self, state: State) -> list[Line | Unread]:
        """Those that belong to this tournament and no other."""
        return [one.line for one in self.results if len(one.readings) == 1 and one.readings[0][0] is state]


def result(turn: Turn, words: str) -> None:
    events, words = club.narrowed(turn, club.under_way(turn), words)
    quoted = text_of(turn.replied_to) if turn.replied_to and not turn.replies_to_bot else ""
    if words or (quoted and not quoted.startswith("/")):
        _report(turn, _read(turn, events, words or quoted, is_own_words=bool(words)))
    else:
        ask = Document([Text(turn.say("club.ask_result"), caption=True), Example(turn.say("example.games"))])
        turn.prompt(ask, Prompt("result"))


def take_plain(turn: Turn, text: str) -> bool:
    """Record results that came with no command, unless the text is rather a table or plain talk."""
    replied = turn.replied_about
    running = [] if isinstance(replied, AboutTable) else turn.events.running(turn.topic)
    if not running or not text or text.count("\n") > 2 * MOST_RESULTS:
        return False
    try:
        message = _read(turn, *club.narrowed(turn, edits.running_since(turn) or running, text))
    except Problem as problem:
        if isinstance(replied, AboutEvent) or problem.code != "too_many_lines":
            raise
        return False
    lines = message.lines
    understood = [line for line in lines if isinstance(line, Line) or line.problem.code != "bad_line"]
    if not understood or not (isinstance(replied, AboutEvent) or _are_the_clubs(text, lines)):
        return False
    if edits.is_out_of_its_time(turn):
        raise Problem("edited_too_late")
    _report(turn, message)
    return True


def _are_the_clubs(text: str, lines: Sequence[Line | Unread]) -> bool:
    """A list of other people's results, or of bare numbers, is a table to be rated."""
    own = [line for line in lines if isinstance(line, Line) and line.claims[0].doubted_seat is None]
    is_column = all(isinstance(line, Unread) and line.problem.code == "column_length" for line in lines)
    return bool(re.search(r"[^\d\s]", text)) and (len(lines) == 1 or is_column or 2 * len(own) >= len(lines))


def has_reported(turn: Turn) -> bool:
    """Whether an edited message stands behind games, or behind questions about them."""
    if turn.seen and (not turn.seen.lines or edits.is_out_of_its_time(turn)):
        return False
    states = [turn.events.open(event) for event in turn.events.running(turn.topic)]
    return any(_has_reported_in(turn, state) for state in states) or unrouted.is_asked_about(turn)


def _has_reported_in(turn: Turn, state: State) -> bool:
    games = state.games.of_message(turn.message.id)
    return any(not game.void for game in games) or bool(_open_questions(turn, state))


def revise(turn: Turn, words: str, is_command: bool) -> None:
    """Follow the edit of a report. One that no longer tells of any result takes its games back."""
    message = _read(turn, *club.narrowed(turn, club.under_way(turn), words))
    is_talk = all(isinstance(line, Unread) and not line.looks_like_one for line in message.lines)
    is_retracted = is_talk and (not is_command or bool(lexicon.retraction.search(words)))
    _revise(turn, message._replace(results=[]) if is_retracted else message)


def _read(turn: Turn, events: Sequence[Event], words: str, is_own_words: bool = True) -> _Message:
    states = [club.opened(turn, event) for event in reversed(events)]
    readings = [_read_in(turn, state, words, is_own_words, len(states) == 1) for state in states]
    if len(states) == 1:
        return _Message(states, [_Routed([(states[0], line)]) for line in readings[0]])
    # Where a line is cut into results depends on the names, so the cut that makes most sense is the one.
    best = max(readings, key=lambda lines: sum(isinstance(line, Line) for line in lines))
    results = []
    for at, line in enumerate(best):
        own = [
            (state, lines[at] if len(lines) == len(best) else other)
            for state, lines in zip(states, readings, strict=True)
            for other in [other for other in lines if other.text == line.text][:1]
        ]
        results.append(_Routed([own[home] for home in routing.homes_of(own, turn.message.id)]))
    return _Message(states, results)


def _read_in(turn: Turn, state: State, words: str, is_own_words: bool, is_alone: bool) -> list[Line | Unread]:
    players, replied = list(state.players.values()), turn.replied_about
    is_quick = len(words) <= _QUICK_CHARACTERS and len(words) * len(players) <= _QUICK_WORK
    arguments = words, players, turn.store.people_in(words), has_partners(state.event)
    said = turn.compute(read_message, *arguments, quick=is_quick, quiet=True)
    # A mistyped name is no sign of a language.
    if any(isinstance(one, Utterance) and one.told for one in said):
        turn.listen(words, [player.name for player in players])
    if turn.message.forward_origin or not is_own_words:
        said = [one if isinstance(one, Unread) else one.unless_about_sender() for one in said]
    is_own = isinstance(replied, AboutEvent) and replied.event == state.event.id
    board = club.board_with_id(state, replied.pairing) if is_own and isinstance(replied, AboutBoard) else None
    shown = board.round if board else replied.round if is_own and isinstance(replied, AboutRound) else None
    if is_own and isinstance(replied, AboutRound) and replied.pairing:
        is_by_board = any(isinstance(one, Utterance) and not one.sides for one in said)
        if is_by_board and replied.pairing not in (pairing.id for pairing in state.pairings):
            raise Problem("paired_again")
    message = turn.message
    if is_alone:
        number = turn.reported_round = (turn.seen and turn.seen.round) or shown or state.current_round
    else:
        rounds = (game.round for game in state.games.of_message(message.id)) if turn.edited else ()
        number = next(filter(None, rounds), state.current_round)
    return Report(
        state, turn.actor, message.id, message.date.timestamp(), number, board, shown is not None
    ).lines(said)


def _report(turn: Turn, message: _Message) -> None:
    replied, lines, events = turn.replied_about, message.lines, [state.event for state in message.states]
    if (
        isinstance(replied, AboutEvent)
        and not turn.skipped
        and replied.event not in (e.id for e in turn.events.running(turn.topic))
    ):
        raise Problem("reply_to_old_tournament", name=events[-1].name)
    problems = [line.problem for line in lines if isinstance(line, Unread)]
    if len(problems) == len(lines) and len({(problem.code, str(problem.values)) for problem in problems}) < 2:
        problem = problems[0] if problems and problems[0].code != "bad_line" else Problem("result_usage")
        turn.reply(refusal(problem, turn.say), (), Refusal())
    elif turn.edited:
        _revise(turn, message)
    else:
        concerned = [state for state in message.states if message.of(state)]
        for state in concerned:
            told = messages.count_lines(state, turn.actor, message.of(state))
            verdicts.present(turn, state, told, is_first=state is concerned[0])
        _ask_where(turn, message, is_first=not concerned)
    turn.reported_lines = [messages.fingerprint(line.text) for line in lines]


def _ask_where(turn: Turn, message: _Message, is_first: bool) -> None:
    unsure = [result.readings for result in message.results if len(result.readings) > 1]
    unrouted.ask(
        turn, [[(state, line) for state, line in own if isinstance(line, Line)] for own in unsure], is_first
    )


def _open_questions(turn: Turn, state: State) -> dict[int, OpenQuestion]:
    asked = memos.of_message(turn.store, turn.message.id, OpenQuestion)
    return {memo: question for memo, question in asked if question.event == state.event.id}


def _revise(turn: Turn, message: _Message) -> None:
    if turn.seen and turn.seen.is_split:
        raise Problem("edited_a_part")
    read = {state.event.id: state for state in message.states}
    states = [read.get(event.id) or club.opened(turn, event) for event in reversed(club.under_way(turn))]
    concerned = [state for state in states if message.of(state) or _has_reported_in(turn, state)]
    unread = [line for line in message.lines if isinstance(line, Unread)]
    before = turn.seen.lines if turn.seen else None if edits.may_have_been_answered(turn) else []
    # A line that was left in one tournament, or in none, is new to any other.
    before = before if len(states) == 1 or before is None else []
    unrouted.withdraw(turn)
    is_unsure = any(len(result.readings) > 1 for result in message.results)
    for state in concerned or ([] if is_unsure else states[-1:]):
        lines = message.of(state) + [line for line in unread if line not in message.of(state)]
        _revise_in(turn, state, lines, before, is_first=not concerned or state is concerned[0])
    _ask_where(turn, message, is_first=not concerned)
    turn.reported_lines = [messages.fingerprint(line.text) for line in message.lines]


def _revise_in(
    turn: Turn, state: State, lines: Sequence[Line | Unread], before: Sequence[str] | None, is_first: bool
) -> None:
    questions = _open_questions(turn, state)
    claims = {memo: asked.claim for memo, asked in questions.items()}
    revision = messages.revise(state, turn.actor, turn.message.id, lines, before, claims)
    for memo in questions.keys() - revision.kept:
        turn.store.drop_memo(memo)
    kept = [Problem("game_kept", number=game.number, game=state.describe(game)) for game in revision.orphans]
    undo = [
        [Button(turn.say("button.undo", number=game.number), Undo(state.event.id, game.number))]
        for game in revision.orphans[:_MOST_UNDO_BUTTONS]
    ]
    still_open = {memo: questions[memo] for memo in revision.kept}
    told = [*revision.verdicts, *kept] or ([] if still_open else [Problem("nothing_reported")])
    verdicts.present(turn, state, told, still_open, undo, is_first)


COMMANDS = (Command("result", result, OnEdit.REPEAT),)

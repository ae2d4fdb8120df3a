"""Results that are typed: after `/result`, as a reply, or in private, and edits of such messages."""

import re
from collections.abc import Sequence

from bot.chat import edits, memos
from bot.chat.buttons.club import Undo
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import AboutBoard, AboutEvent, AboutRound, AboutTable, Prompt, Refusal
from bot.chat.handlers import club, verdicts
from bot.chat.pastes import text_of
from bot.chat.turn import Button, Turn
from bot.club import messages
from bot.club.answers import OpenQuestion
from bot.club.state import State
from bot.club.talk.reports import Line, Report, read_message
from bot.club.talk.utterances import MOST_RESULTS, Unread, Utterance
from bot.language.lexicon import lexicon
from bot.problems import Problem
from bot.views.document import Document, Example, Text
from bot.views.refusal import refusal

_QUICK_CHARACTERS = 200
_QUICK_PLAYERS = 60
_MOST_UNDO_BUTTONS = 10


def result(turn: Turn, words: str) -> None:
    state = club.running(turn)
    quoted = text_of(turn.replied_to) if turn.replied_to and not turn.replies_to_bot else ""
    if words or (quoted and not quoted.startswith("/")):
        _report(turn, state, _read(turn, state, words or quoted, is_own_words=bool(words)))
    else:
        ask = Document([Text(turn.say("club.ask_result"), caption=True), Example(turn.say("example.games"))])
        turn.prompt(ask, Prompt("result"))


def take_plain(turn: Turn, text: str) -> bool:
    """Record results that came with no command, unless the text is rather a table or plain talk."""
    replied = turn.replied_about
    event = None if isinstance(replied, AboutTable) else next(iter(turn.events.running(turn.topic)), None)
    if event is None or not text or text.count("\n") > 2 * MOST_RESULTS:
        return False
    state = turn.events.open(event)
    try:
        lines = _read(turn, state, text)
    except Problem as problem:
        if isinstance(replied, AboutEvent) or problem.code != "too_many_lines":
            raise
        return False
    understood = [line for line in lines if isinstance(line, Line) or line.problem.code != "bad_line"]
    if not understood or not (isinstance(replied, AboutEvent) or _are_the_clubs(text, lines)):
        return False
    if edits.is_out_of_its_time(turn):
        raise Problem("edited_too_late")
    _report(turn, state, lines)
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
    event = next(iter(turn.events.running(turn.topic)), None)
    if event is None:
        return False
    games = turn.events.open(event).games.of_message(turn.message.id)
    return any(not game.void for game in games) or bool(_open_questions(turn))


def revise(turn: Turn, words: str, is_command: bool) -> None:
    """Follow the edit of a report. One that no longer tells of any result takes its games back."""
    state = club.running(turn)
    lines = _read(turn, state, words)
    is_talk = all(isinstance(line, Unread) and not line.looks_like_one for line in lines)
    is_retracted = is_talk and (not is_command or bool(lexicon.retraction.search(words)))
    _revise(turn, state, [] if is_retracted else lines)


def _read(turn: Turn, state: State, words: str, is_own_words: bool = True) -> list[Line | Unread]:
    players, replied = list(state.players.values()), turn.replied_about
    is_quick = len(words) <= _QUICK_CHARACTERS and len(players) <= _QUICK_PLAYERS
    said = turn.compute(read_message, words, players, turn.store.people_in(words), quick=is_quick, quiet=True)
    if any(
        isinstance(one, Utterance) and one.told for one in said
    ):  # a mistyped name is no sign of a language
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
    number = (turn.seen and turn.seen.round) or shown or state.current_round
    turn.reported_round = number
    message = turn.message
    return Report(
        state, turn.actor, message.id, message.date.timestamp(), number, board, shown is not None
    ).lines(said)


def _report(turn: Turn, state: State, lines: Sequence[Line | Unread]) -> None:
    replied = turn.replied_about
    if isinstance(replied, AboutEvent) and replied.event != state.event.id and not turn.skipped:
        raise Problem("reply_to_old_tournament", name=state.event.name)
    problems = [line.problem for line in lines if isinstance(line, Unread)]
    if len(problems) == len(lines) and len({(problem.code, str(problem.values)) for problem in problems}) < 2:
        turn.reported_lines = [messages.fingerprint(line.text) for line in lines]
        problem = problems[0] if problems and problems[0].code != "bad_line" else Problem("result_usage")
        turn.reply(refusal(problem, turn.say), (), Refusal())
    elif turn.edited:
        _revise(turn, state, lines)
    else:
        turn.reported_lines = [messages.fingerprint(line.text) for line in lines]
        verdicts.present(turn, state, messages.count_lines(state, turn.actor, lines))


def _open_questions(turn: Turn) -> dict[int, OpenQuestion]:
    return dict(memos.of_message(turn.store, turn.message.id, OpenQuestion))


def _revise(turn: Turn, state: State, lines: Sequence[Line | Unread]) -> None:
    if turn.seen and turn.seen.is_split:
        raise Problem("edited_a_part")
    questions = _open_questions(turn)
    before = turn.seen.lines if turn.seen else None if edits.may_have_been_answered(turn) else []
    claims = {memo: asked.claim for memo, asked in questions.items()}
    revision = messages.revise(state, turn.actor, turn.message.id, lines, before, claims)
    for memo in questions.keys() - revision.kept:
        turn.store.drop_memo(memo)
    turn.reported_lines = [messages.fingerprint(line.text) for line in lines]
    kept = [Problem("game_kept", number=game.number, game=state.describe(game)) for game in revision.orphans]
    undo = [
        [Button(turn.say("button.undo", number=game.number), Undo(state.event.id, game.number))]
        for game in revision.orphans[:_MOST_UNDO_BUTTONS]
    ]
    still_open = {memo: questions[memo] for memo in revision.kept}
    told = [*revision.verdicts, *kept] or ([] if still_open else [Problem("nothing_reported")])
    verdicts.present(turn, state, told, still_open, undo)


COMMANDS = (Command("result", result, OnEdit.REPEAT),)

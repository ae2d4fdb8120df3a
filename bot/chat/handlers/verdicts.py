"""Telling what became of reported results, and taking the answers to questions about them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.chat import memos
from bot.chat.buttons.basics import Cancel
from bot.chat.buttons.club import AnswerQuestion, ConfirmChange
from bot.chat.handlers import club, live, playoffs
from bot.chat.turn import Button, Keyboard, Turn, in_rows
from bot.club import answers, changes, results
from bot.club.answers import Choice, OpenQuestion
from bot.club.claims import Asking, Question, Recorded, Upheaval
from bot.club.formats import format_of
from bot.club.messages import Verdict
from bot.club.playoffs import awaits_playoff
from bot.club.progress import Progress, progress_of
from bot.club.state import State
from bot.problems import Problem
from bot.reading.numbers import result_text
from bot.storage.queues import Mode
from bot.views import reports
from bot.views.arbiter import upheaval_view
from bot.views.document import Document, Text

_MOST_QUESTIONS = 5
_MOST_NAMES = 40


class _Open(NamedTuple):
    memo: int
    view: Document
    choices: Keyboard


@dataclass(frozen=True)
class PendingChange:
    event: int
    upheaval: Upheaval


def present(
    turn: Turn,
    state: State,
    verdicts: Sequence[Verdict],
    still_open: Mapping[int, OpenQuestion] | None = None,
    keyboard: Keyboard = (),
    is_first: bool = True,
) -> None:
    """One message for what is settled, and one for each question, so that none blocks another.

    A message may concern several tournaments. The one that `is_first` gets the place of the reply.
    """
    asked = [verdict for verdict in verdicts if isinstance(verdict, Question)]
    settled = [verdict for verdict in verdicts if isinstance(verdict, Recorded | Problem)]
    settled += [
        Problem("line_unclear", line=question.claim.typed or "") for question in asked[_MOST_QUESTIONS:]
    ]
    progress, about = commit(turn, state, verdicts), club.about(state.event)
    if settled:
        view = receipt(turn, state, settled, progress)
        is_receipt = all(isinstance(verdict, Recorded) for verdict in settled) and not (
            turn.edited or turn.query
        )
        if not is_first:
            turn.send(view, keyboard, about, f"{turn.own_slot}t{state.event.id}", Mode.REPLACE)
        elif is_receipt and not turn.is_private:
            turn.send(view, (), about, turn.own_slot, Mode.RECEIPT)
        else:
            turn.reply(view, keyboard, about)
    questions = {
        **(still_open or {}),
        **dict(_kept(turn, state, question) for question in asked[:_MOST_QUESTIONS]),
    }
    open_ones = [_question(turn, state, memo, question) for memo, question in questions.items()]
    open_ones += [_warning(turn, state, verdict) for verdict in verdicts if isinstance(verdict, Upheaval)]
    for index, one in enumerate(open_ones):
        _ask(turn, state, one, in_place=is_first and not (settled or index))
    refresh(turn, state, verdicts, progress)


def receipt(turn: Turn, state: State, settled: Sequence[Recorded | Problem], progress: Progress) -> Document:
    return reports.titled(
        reports.verdicts_view(state, settled, turn.say, progress), club.title(turn, state.event)
    )


def commit(turn: Turn, state: State, verdicts: Sequence[Verdict]) -> Progress:
    """Save the tournament. Returns how these verdicts have moved it on."""
    if state.log:
        state.event.touched_at = turn.now
    progress = progress_of(state, (verdict for verdict in verdicts if isinstance(verdict, Recorded)))
    turn.events.save(state)
    return progress


def refresh(turn: Turn, state: State, verdicts: Sequence[Verdict], progress: Progress) -> None:
    if any(isinstance(verdict, Recorded) and verdict.action != "known" for verdict in verdicts):
        live.refresh_results(turn, state, post_standings=True, is_urgent=progress.is_a_milestone)
    offer_playoff(turn, state, progress)


def offer_playoff(turn: Turn, state: State, progress: Progress) -> None:
    if progress.is_complete and awaits_playoff(state):
        playoffs.post_offer(turn, state)


def ask_apart(turn: Turn, state: State, question: Question | Upheaval) -> None:
    """Ask in a new message, leaving alone the one whose button was pressed."""
    if isinstance(question, Upheaval):
        _ask(turn, state, _warning(turn, state, question), in_place=False)
    else:
        _ask(turn, state, _question(turn, state, *_kept(turn, state, question)), in_place=False)


def _kept(turn: Turn, state: State, question: Question) -> tuple[int, OpenQuestion]:
    asked = OpenQuestion(state.event.id, turn.actor.id, *question)
    return memos.keep(turn.store, asked, question.claim.message_id), asked


def _question(turn: Turn, state: State, memo: int, asked: OpenQuestion) -> _Open:
    return _Open(
        memo, reports.question_view(state, asked.question, turn.say), _choices(turn, state, memo, asked)
    )


def _warning(turn: Turn, state: State, upheaval: Upheaval) -> _Open:
    memo = memos.keep(turn.store, PendingChange(state.event.id, upheaval))
    choices = [
        Button(turn.say("button.confirm"), ConfirmChange(memo)),
        Button(turn.say("button.leave_it"), Cancel(memo)),
    ]
    return _Open(memo, upheaval_view(state, upheaval, turn.say), [choices])


def _ask(turn: Turn, state: State, question: _Open, in_place: bool) -> None:
    view = reports.titled(question.view, club.title(turn, state.event))
    if in_place:
        turn.reply(view, question.choices, club.about(state.event))
    else:
        turn.send(view, question.choices, club.about(state.event), f"q{question.memo}", Mode.REPLACE)


def _choices(turn: Turn, state: State, memo: int, asked: OpenQuestion) -> Keyboard:
    claim = asked.claim

    def choice(key: str, chosen: Choice) -> Button:
        return Button(turn.say(f"button.{key}"), AnswerQuestion(memo, chosen))

    rows: Keyboard
    match asked.question.asking:
        case Asking.NAME:
            players = [state.players[player] for player in claim.candidates[:_MOST_NAMES]]
            rows = in_rows([Button(p.name, AnswerQuestion(memo, Choice.PLAYER, p.id)) for p in players], 2)
            if (
                answers.offers_to_join(claim)
                and asked.reporter > 0
                and not any(player.members for player in players)
            ):
                rows = [[choice("add_me", Choice.JOIN)], *rows]
        case Asking.MEANING if claim.other_result:
            labels = (reports.meaning_label(state, claim.meaning(other), turn.say) for other in (False, True))
            meanings = zip(labels, (Choice.COUNT, Choice.COUNT_OTHER), strict=True)
            rows = [[Button(label, AnswerQuestion(memo, chosen))] for label, chosen in meanings]
        case Asking.MEANING:
            rows = [[choice("count", Choice.COUNT)]]
        case Asking.UNPAIRED:
            rows = [
                [
                    choice(
                        "outside_the_bracket" if format_of(state.event).is_knockout else "extra_game",
                        Choice.REMATCH,
                    )
                ]
            ]
        case Asking.REPEAT if format_of(state.event).is_knockout and not results.due_pairing(state, claim):
            rows = [[choice("correct", Choice.CORRECT)], [choice("outside_the_bracket", Choice.REMATCH)]]
        case Asking.REPEAT:
            rows = [[choice("rematch", Choice.REMATCH), choice("correct", Choice.CORRECT)]]
    return [*rows, [choice("dont_count", Choice.DROP)]]


def answer_question(turn: Turn, button: AnswerQuestion) -> None:
    asked = memos.recall(turn.store, button.memo, OpenQuestion)
    state = club.pressed_in(turn, asked.event)
    turn.store.drop_memo(button.memo)
    if button.choice is Choice.JOIN:
        answers.admit_reporter(state, turn.actor, asked)
        live.save(turn, state)
        live.post_overview(turn, state, Mode.REFRESH)
    verdicts = answers.answer(state, turn.actor, asked, button.choice, button.player)
    if button.choice is not Choice.DROP:
        present(turn, state, verdicts)
        return
    dropped = Text(turn.say("club.not_counted", line=asked.claim.typed or result_text(asked.claim.result)))
    undone = [verdict for verdict in verdicts if isinstance(verdict, Recorded)]
    progress = commit(turn, state, undone)
    turn.reply(Document([dropped, *(receipt(turn, state, undone, progress).answer if undone else ())]))
    for upheaval in (verdict for verdict in verdicts if isinstance(verdict, Upheaval)):
        ask_apart(turn, state, upheaval)
    refresh(turn, state, verdicts, progress)


def confirm_change(turn: Turn, button: ConfirmChange) -> None:
    pending = memos.recall(turn.store, button.memo, PendingChange)
    turn.store.drop_memo(button.memo)
    state = club.pressed_in(turn, pending.event)
    present(turn, state, [changes.consent(state, turn.actor, pending.upheaval)])
    live.post_overview(turn, state, Mode.REFRESH)


BUTTONS = answer_question, confirm_change

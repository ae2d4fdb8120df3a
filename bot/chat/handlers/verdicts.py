"""Telling what became of reported results, and taking the answers to questions about them."""

from collections.abc import Mapping, Sequence

from bot.chat import memos
from bot.chat.buttons.club import AnswerQuestion
from bot.chat.handlers import club, live
from bot.chat.turn import Button, Keyboard, Turn, in_rows
from bot.club import answers
from bot.club.answers import Choice, OpenQuestion
from bot.club.claims import Asking, Question, Recorded
from bot.club.formats import format_of
from bot.club.messages import Verdict
from bot.club.state import State
from bot.problems import Problem
from bot.reading.numbers import result_text
from bot.storage.queues import Mode
from bot.views import reports
from bot.views.document import Document, Text

_MOST_QUESTIONS = 5
_MOST_NAMES = 40


def present(
    turn: Turn,
    state: State,
    verdicts: Sequence[Verdict],
    still_open: Mapping[int, OpenQuestion] | None = None,
    keyboard: Keyboard = (),
) -> None:
    """One message for what is settled, and one for each question, so that none blocks another."""
    asked = [verdict for verdict in verdicts if isinstance(verdict, Question)]
    settled = [verdict for verdict in verdicts if isinstance(verdict, Recorded | Problem)]
    settled += [
        Problem("line_unclear", line=question.claim.typed or "") for question in asked[_MOST_QUESTIONS:]
    ]
    ended = commit(turn, state, verdicts)
    if settled:
        view = reports.verdicts_view(state, settled, turn.say, ended)
        is_receipt = all(isinstance(verdict, Recorded) for verdict in settled) and not (
            turn.edited or turn.query
        )
        if is_receipt and not turn.is_private:
            turn.send(view, (), club.about(state.event), turn.own_slot, Mode.RECEIPT)
        else:
            turn.reply(view, keyboard, club.about(state.event))
    questions = {
        **(still_open or {}),
        **dict(_kept(turn, state, question) for question in asked[:_MOST_QUESTIONS]),
    }
    for index, (memo, question) in enumerate(questions.items()):
        _ask(turn, state, memo, question, in_place=not (settled or index))
    refresh(turn, state, verdicts, ended)


def commit(turn: Turn, state: State, verdicts: Sequence[Verdict]) -> int | None:
    """Save the tournament. Returns the round that these verdicts have completed, if any."""
    if state.log:
        state.event.touched_at = turn.now
    turn.events.save(state)
    rounds = {
        v.game.round for v in verdicts if isinstance(v, Recorded) and v.action == "recorded" and v.game.round
    }
    if not rounds or not format_of(state.event).has_rounds:
        return None
    return max(rounds - {pairing.round for pairing in state.open_pairings}, default=None)


def refresh(turn: Turn, state: State, verdicts: Sequence[Verdict], ended: int | None) -> None:
    if any(isinstance(verdict, Recorded) and verdict.action != "known" for verdict in verdicts):
        live.refresh_results(turn, state, post_standings=True, round_ended=bool(ended))


def ask_apart(turn: Turn, state: State, question: Question) -> None:
    """Ask in a new message, leaving alone the one whose button was pressed."""
    _ask(turn, state, *_kept(turn, state, question), in_place=False)


def _kept(turn: Turn, state: State, question: Question) -> tuple[int, OpenQuestion]:
    asked = OpenQuestion(state.event.id, turn.actor.id, *question)
    return memos.keep(turn.store, asked, question.claim.message_id), asked


def _ask(turn: Turn, state: State, memo: int, asked: OpenQuestion, in_place: bool) -> None:
    content = reports.question_view(state, asked.question, turn.say), _choices(turn, state, memo, asked)
    if in_place:
        turn.reply(*content, club.about(state.event))
    else:
        turn.send(*content, club.about(state.event), f"q{memo}", Mode.REPLACE)


def _choices(turn: Turn, state: State, memo: int, asked: OpenQuestion) -> Keyboard:
    claim = asked.claim

    def choice(key: str, chosen: Choice) -> Button:
        return Button(turn.say(f"button.{key}"), AnswerQuestion(memo, chosen))

    rows: Keyboard
    match asked.question.asking:
        case Asking.NAME:
            players = [state.players[player] for player in claim.candidates[:_MOST_NAMES]]
            rows = in_rows([Button(p.name, AnswerQuestion(memo, Choice.PLAYER, p.id)) for p in players], 2)
            if answers.offers_to_join(claim) and asked.reporter > 0:
                rows = [[choice("add_me", Choice.JOIN)], *rows]
        case Asking.MEANING if claim.other_result:
            labels = (reports.meaning_label(state, claim.meaning(other), turn.say) for other in (False, True))
            meanings = zip(labels, (Choice.COUNT, Choice.COUNT_OTHER), strict=True)
            rows = [[Button(label, AnswerQuestion(memo, chosen))] for label, chosen in meanings]
        case Asking.MEANING:
            rows = [[choice("count", Choice.COUNT)]]
        case Asking.UNPAIRED:
            rows = [[choice("extra_game", Choice.REMATCH)]]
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
    commit(turn, state, verdicts)
    dropped = Text(turn.say("club.not_counted", line=asked.claim.typed or result_text(asked.claim.result)))
    undone = [verdict for verdict in verdicts if isinstance(verdict, Recorded)]
    turn.reply(
        Document([dropped, *(reports.verdicts_view(state, undone, turn.say).answer if undone else ())])
    )
    refresh(turn, state, verdicts, None)


BUTTONS = (answer_question,)

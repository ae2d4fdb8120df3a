"""Showing a stored table: the answer to a question about it, its files, and the buttons under them."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain
from typing import Any

from bot.chat import memos, table_buttons
from bot.chat.buttons import tables as buttons
from bot.chat.buttons.basics import TryExample
from bot.chat.buttons.tables import View
from bot.chat.contexts import AboutTable, AsksAboutTable
from bot.chat.handlers import pictures
from bot.chat.pastes import joined
from bot.chat.turn import Button, Keyboard, Turn, in_rows
from bot.club.standings import fixtures_of, tournament_of
from bot.language.names import fold
from bot.problems import Problem
from bot.requests import kinds, storing
from bot.requests.answering import Lead, Page, Showing, answer, render
from bot.requests.planning import History, check_table, understand_about
from bot.storage.chats import Source
from bot.subject import Method, Subject
from bot.views.document import Document, Text
from bot.views.refusal import refusal
from rating import Rules, Unbeaten

# The questions that a button can name without a memo.
_NAMED: dict[str, kinds.Question] = {
    "rating": kinds.Ratings(),
    "weakness": kinds.Weakness(),
    "left_out": kinds.LeftOut(),
    "compare": kinds.Compare(),
    "elo": kinds.EloChanges(),
    "fide": kinds.EloChanges(Rules.FIDE),
    "why": kinds.Why(),
    "predict": kinds.Race(),
    "sure": kinds.Sure(),
}
_NAMES = {question: name for name, question in _NAMED.items()}


@dataclass(frozen=True)
class Asked:
    """A question, for the buttons under its answer. Older messages kept its `words` instead."""

    question: Sequence[dict[str, Any]] = ()
    words: str = ""


def subject_of(turn: Turn, source: Source, quiet: bool = False) -> Subject:
    event = turn.events.get(source.event_id) if source.event_id else None
    if source.event_id and event is None:
        raise Problem("stale_button")
    state = turn.events.open(event) if event else None
    return Subject(
        joined(list(source.parts.values())) if source.parts else ("",) * bool(source.transcript),
        turn.download(source.file_id, quiet) if source.file_id else None,
        tournament_of(state) if state else None,
        bool(event and event.count_sets),
        tuple(source.answers.items()),
        tuple(source.corrections),
        Fraction(source.total) if source.total else None,
        Fraction(turn.settings.total),
        fixtures_of(state) if state else None,
        tuple(chain(*history_of(source))),
        tuple(source.requests),
        pictures.transcript_of(source),
    )


def history_of(source: Source) -> History:
    return tuple(map(storing.load, source.changes))


def method_of(source: Source) -> Method:
    unbeaten = Unbeaten.EQUATIONS if source.equations else Unbeaten.RULE
    return Method(unbeaten, source.count_goals, source.steadied, source.shoot_outs_drawn)


def with_method(source: Source, method: Method) -> Source:
    return replace(
        source,
        equations=method.unbeaten is Unbeaten.EQUATIONS,
        count_goals=method.count_goals,
        steadied=method.steadied,
        shoot_outs_drawn=method.shoot_outs_drawn,
    )


def asking(turn: Turn, view: View, question: kinds.Question) -> View:
    if question in _NAMES:
        return replace(view, name=_NAMES[question], detail=0)
    return replace(view, name="asked", detail=memos.keep(turn.store, Asked(storing.dump([question]))))


def question_of(turn: Turn, source: Source, view: View) -> kinds.Question:
    if view.name == "player":
        return kinds.WhyRow(view.detail)
    if not view.detail:
        return _NAMED.get(view.name, kinds.Ratings())
    asked = memos.recall(turn.store, view.detail, Asked)
    requests = storing.load(asked.question)
    if asked.words and view.name in ("why", "whatif", "check", "predict"):
        requests = (
            *turn.compute(
                understand_about, subject_of(turn, source), view.method, asked.words, view.name
            ).requests,
        )
    if not (requests and isinstance(requests[0], kinds.Question)):
        raise Problem("stale_button")
    return requests[0]


def page_of(turn: Turn, source: Source, showing: Showing, quiet: bool = False) -> Page:
    subject = subject_of(turn, source, quiet)
    return turn.compute(answer, subject, showing, quick=subject.is_quick and showing.is_quick, quiet=quiet)


def _showing(turn: Turn, source: Source, view: View) -> Showing:
    question = question_of(turn, source, view)
    has_elo = isinstance(question, kinds.EloChanges | kinds.CompareWithElo)
    k = turn.store.k_of(turn.sender_id) if has_elo and turn.is_private else None
    return Showing(view.language, question, view.method, view.fractions, view.page, not turn.is_private, k)


def show(
    turn: Turn,
    source: Source,
    view: View,
    anew: bool = False,
    with_picture: bool = False,
    lead: Lead | None = None,
    offers: Keyboard = (),
) -> None:
    """Answer with a view of a stored table: in place, or with `anew` as a message of its own."""
    showing = replace(_showing(turn, source, view), illustrated=anew or not turn.query, lead=lead or Lead())
    try:
        outcome: Page | Problem = page_of(turn, source, showing)
    except Problem as problem:
        if not (problem.options or with_picture) or problem.code == "stale_button":
            raise
        outcome = problem
    present(turn, source, view, outcome, with_picture, anew, offers)


def present(
    turn: Turn,
    source: Source,
    view: View,
    outcome: Page | Problem,
    with_picture: bool,
    anew: bool = False,
    offers: Keyboard = (),
) -> None:
    deliver = turn.send if anew and turn.query else turn.reply
    about = AboutTable(view.subject)
    if isinstance(outcome, Problem):
        options = [
            Button(
                turn.say.say(option), buttons.ChooseReading(view.subject, outcome.code, number, view.language)
            )
            for number, option in enumerate(outcome.options)
        ]
        if outcome.picture:
            turn.send_picture(outcome.picture, about, f"c{view.subject}")
        deliver(
            refusal(outcome, turn.say), in_rows(options, 4 if outcome.key == "doubtful_cell" else 1), about
        )
        return
    view = replace(view, language=outcome.language, page=outcome.number)
    deliver(outcome.html, [*offers, *table_buttons.keyboard(view, outcome)], about)
    if outcome.picture:
        turn.send_picture(outcome.picture, about, None if turn.query else f"r{turn.message.id}")
    if with_picture and outcome.needs_picture:
        with contextlib.suppress(Problem):  # the text is the answer, and goes out in any case
            showing = _showing(turn, source, view)
            [card] = turn.compute(render, subject_of(turn, source), showing, "card", quiet=True).values()
            turn.send_picture(card, about, f"p{view.subject}")


def check_row(turn: Turn, source: Source, label: str) -> None:
    """Raise what is wrong with a corrected row, so that it is not kept. Faults of other rows pass."""
    try:
        page_of(turn, source, Showing(turn.say.code))
    except Problem as problem:
        at_fault = fold(str(problem.values.get("row", label)))
        if not problem.options and fold(label) in at_fault:
            raise


def check_reading(turn: Turn, source: Source) -> None:
    subject = subject_of(turn, source)
    turn.compute(check_table, subject, quick=subject.is_quick)


def table_of_event(turn: Turn, event_id: int) -> tuple[Source, View]:
    source = Source(event_id=event_id)
    return source, View(turn.store.add_subject(turn.topic, source, []), turn.say.code)


def stored_source(turn: Turn, subject_id: int) -> Source:
    if (stored := turn.store.subject(subject_id)) is None:
        raise Problem("stale_button")
    return stored.source


def send_rendered(turn: Turn, source: Source, view: View, kind: kinds.FileKind) -> None:
    for name, data in turn.compute(
        render, subject_of(turn, source), _showing(turn, source, view), kind
    ).items():
        if name.endswith(".png"):
            turn.send_picture(data, AboutTable(view.subject))
        else:
            turn.send_file(data, name, AboutTable(view.subject))


def pressed_table(turn: Turn, view: View) -> Source:
    turn.words_language = view.language
    return stored_source(turn, view.subject)


def show_view(turn: Turn, button: buttons.ShowView) -> None:
    show(turn, pressed_table(turn, button.view), button.view)


def open_view(turn: Turn, button: buttons.OpenView) -> None:
    show(turn, pressed_table(turn, button.view), button.view, anew=True)


def change_method(turn: Turn, button: buttons.ChangeMethod) -> None:
    source = with_method(pressed_table(turn, button.view), button.view.method)
    turn.store.set_source(button.view.subject, source)
    show(turn, source, button.view, with_picture=True)


def render_view(turn: Turn, button: buttons.RenderView) -> None:
    send_rendered(turn, pressed_table(turn, button.view), button.view, button.kind)


def ask_about_view(turn: Turn, button: buttons.AskAboutView) -> None:
    pressed_table(turn, view := button.view)
    match view.name:
        case "whatif" | "check" | "total" | "predict" as question:
            ask_for(turn, view, kinds.Prompt(question))
        case _:
            raise Problem("stale_button")


def ask_for(turn: Turn, view: View, prompt: kinds.Prompt) -> None:
    text = turn.say(f"chat.ask_{prompt.question}")
    turn.prompt(Document([Text(text)]), AsksAboutTable(view.subject, prompt.question))


def example(turn: Turn, _: TryExample) -> None:
    source = Source({"0": [turn.say("example.table")]})
    show(turn, source, View(turn.store.add_subject(turn.topic, source, []), turn.say.code), anew=True)


BUTTONS = show_view, open_view, change_method, render_view, ask_about_view, example

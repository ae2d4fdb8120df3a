"""Rating a pasted table or a file, and the buttons under the answer."""

import contextlib
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.answering import Page, Request, answer, render
from bot.chat import memos, table_buttons
from bot.chat.buttons import tables as buttons
from bot.chat.buttons.basics import TryExample
from bot.chat.buttons.tables import View
from bot.chat.contexts import AboutTable, AsksAboutTable
from bot.chat.pastes import joined
from bot.chat.turn import Button, Turn
from bot.club.standings import fixtures_of, tournament_of
from bot.language.messages import LANGUAGES
from bot.language.names import fold
from bot.problems import Problem
from bot.storage.chats import Source
from bot.subject import Subject
from bot.views.document import Document, Text
from bot.views.refusal import refusal

_QUESTIONS_WITH_WORDS = ("why", "whatif", "check", "predict")


@dataclass(frozen=True)
class Wording:
    """The words of a question, for the buttons under its answer."""

    words: str


def take(turn: Turn, source: Source, insist: bool) -> None:
    earlier = turn.store.subject_of_message(turn.message.id) if turn.edited else None
    if earlier and str(turn.message.id) in source.parts:
        source = replace(source, parts=earlier.source.parts | source.parts)
    insist = insist or earlier is not None
    words = (
        ""
        if turn.store.language or not source.parts
        else "\n".join(forms[0] for forms in source.parts.values())
    )
    request = Request(turn.say.code, collapse=not turn.is_private, message=words)
    outcome: Page | Problem
    try:
        outcome = _answer(turn, source, request, quiet=not insist)
    except Problem as problem:
        turn.listen(words)
        if (problem.code == "no_table" and earlier is None) or not (
            insist or (source.parts and not problem.tentative)
        ):
            raise
        outcome = problem
    if outcome.tentative and not insist:
        return
    if earlier:
        subject_id = earlier.id
        turn.store.set_source(subject_id, source)
        turn.own_slot = f"m{earlier.first_message}"
    else:
        subject_id = turn.store.add_subject(
            turn.topic, source, [turn.message.id, *(part.id for part in turn.later_parts)]
        )
    _present(turn, source, View(subject_id, turn.say.code), outcome, with_picture=True)


def subject_of(turn: Turn, source: Source, quiet: bool = False) -> Subject:
    event = turn.events.get(source.event_id) if source.event_id else None
    if source.event_id and event is None:
        raise Problem("stale_button")
    state = turn.events.open(event) if event else None
    return Subject(
        joined(list(source.parts.values())) if source.parts else (),
        turn.download(source.file_id, quiet) if source.file_id else None,
        tournament_of(state) if state else None,
        bool(event and event.count_sets),
        tuple(source.answers.items()),
        tuple(source.corrections),
        Fraction(source.total) if source.total else None,
        Fraction(turn.settings.total),
        fixtures_of(state) if state else None,
    )


def _answer(turn: Turn, source: Source, request: Request, quiet: bool = False) -> Page:
    subject = subject_of(turn, source, quiet)
    return turn.compute(answer, subject, request, quick=subject.is_quick and request.is_quick, quiet=quiet)


def _request(turn: Turn, view: View) -> Request:
    words = str(view.detail) if view.name == "player" else ""
    if view.detail and view.name in _QUESTIONS_WITH_WORDS:
        words = memos.recall(turn.store, view.detail, Wording).words
    k = turn.store.k_of(turn.sender_id) if view.name in ("elo", "fide") and turn.is_private else None
    return Request(
        view.language, view.name, words, view.method, view.fractions, view.page, not turn.is_private, k
    )


def show(turn: Turn, source: Source, view: View, anew: bool = False, with_picture: bool = False) -> None:
    """Answer with a view of a stored table: in place, or with `anew` as a message of its own."""
    is_new_message = anew or not turn.query
    try:
        outcome: Page | Problem = _answer(
            turn, source, replace(_request(turn, view), illustrated=is_new_message)
        )
    except Problem as problem:
        if not (problem.options or with_picture) or problem.code == "stale_button":
            raise
        outcome = problem
    _present(turn, source, view, outcome, with_picture, anew)


def _present(
    turn: Turn, source: Source, view: View, outcome: Page | Problem, with_picture: bool, anew: bool = False
) -> None:
    deliver = turn.send if anew and turn.query else turn.reply
    about = AboutTable(view.subject)
    if isinstance(outcome, Problem):
        options = [
            [
                Button(
                    turn.say.say(option),
                    buttons.ChooseReading(view.subject, outcome.code, number, view.language),
                )
            ]
            for number, option in enumerate(outcome.options)
        ]
        deliver(refusal(outcome, turn.say), options, about)
        return
    view = replace(view, language=outcome.language, page=outcome.number)
    deliver(outcome.html, table_buttons.keyboard(view, outcome), about)
    if outcome.picture:
        turn.send_picture(outcome.picture, about, None if turn.query else f"r{turn.message.id}")
    if with_picture and outcome.needs_picture:
        with contextlib.suppress(Problem):  # the text is the answer, and goes out in any case
            card = turn.compute(render, subject_of(turn, source), _request(turn, view), "card", quiet=True)
            turn.send_picture(card, about, f"p{view.subject}")


def check_row(turn: Turn, source: Source, label: str) -> None:
    """Raise what is wrong with a corrected row, so that it is not kept. Faults of other rows pass."""
    try:
        _answer(turn, source, Request(turn.say.code))
    except Problem as problem:
        at_fault = fold(str(problem.values.get("row", label)))
        if not problem.options and fold(label) in at_fault:
            raise


def stored_source(turn: Turn, subject_id: int) -> Source:
    if (stored := turn.store.subject(subject_id)) is None:
        raise Problem("stale_button")
    return stored.source


def send_rendered(turn: Turn, source: Source, view: View, kind: str) -> None:
    request = replace(_request(turn, view), fractions=view.fractions or kind == "pdf")
    data = turn.compute(render, subject_of(turn, source), request, kind)
    if kind in ("pdf", "txt"):
        turn.send_file(data, f"e-rating.{kind}", AboutTable(view.subject))
    else:
        turn.send_picture(data, AboutTable(view.subject))


def pressed_table(turn: Turn, view: View) -> Source:
    turn.words_language = view.language
    return stored_source(turn, view.subject)


def show_view(turn: Turn, button: buttons.ShowView) -> None:
    show(turn, pressed_table(turn, button.view), button.view)


def open_view(turn: Turn, button: buttons.OpenView) -> None:
    show(turn, pressed_table(turn, button.view), button.view, anew=True)


def change_method(turn: Turn, button: buttons.ChangeMethod) -> None:
    source = replace(pressed_table(turn, button.view), steadied=button.view.method.steadied)
    turn.store.set_source(button.view.subject, source)
    show(turn, source, button.view, with_picture=True)


def render_view(turn: Turn, button: buttons.RenderView) -> None:
    send_rendered(turn, pressed_table(turn, button.view), button.view, button.kind)


def ask_about_view(turn: Turn, button: buttons.AskAboutView) -> None:
    pressed_table(turn, view := button.view)
    match view.name:
        case "whatif" | "check" | "total" | "predict" as question:
            turn.prompt(
                Document([Text(turn.say(f"chat.ask_{question}"))]), AsksAboutTable(view.subject, question)
            )
        case _:
            raise Problem("stale_button")


def choose_reading(turn: Turn, button: buttons.ChooseReading) -> None:
    if button.language not in LANGUAGES:
        raise Problem("stale_button")
    source = pressed_table(turn, view := View(button.subject, button.language))
    source.answers[button.question] = button.option
    turn.store.set_source(button.subject, source)
    show(turn, source, view, with_picture=True)


def example(turn: Turn, _: TryExample) -> None:
    source = Source({"0": [turn.say("example.table")]})
    show(turn, source, View(turn.store.add_subject(turn.topic, source, []), turn.say.code), anew=True)


BUTTONS = show_view, open_view, change_method, render_view, ask_about_view, choose_reading, example

"""The first answer to a table, with whatever was asked beside it."""

from dataclasses import replace

from bot.chat.buttons.tables import ChooseReading, View
from bot.chat.contexts import AboutTable
from bot.chat.handlers import performing, pictures, tables
from bot.chat.handlers.performing import Discussed
from bot.chat.turn import Turn
from bot.language.messages import LANGUAGES
from bot.problems import Problem, attempt
from bot.requests import beside
from bot.requests.answering import Lead, Page, Showing
from bot.requests.understanding import Understanding
from bot.storage.chats import Source


def take(turn: Turn, source: Source, insist: bool) -> None:
    """Unless the bot was addressed (`insist`), what is not plainly a table raises or gets no answer."""
    earlier = turn.store.subject_of_message(turn.message.id) if turn.edited else None
    if earlier and str(turn.message.id) in source.parts:
        source = replace(source, parts=earlier.source.parts | source.parts)
    insist = insist or earlier is not None
    text = "\n".join(forms[0] for forms in source.parts.values())
    source, understood = _with_requests(turn, source, text, quiet=not insist)
    words = "" if turn.store.language else text
    lead = Lead(left_out=tuple(understood.left_out))
    showing = Showing(turn.say.code, collapse=not turn.is_private, message=words, lead=lead)
    outcome: Page | Problem
    try:
        outcome = tables.page_of(turn, source, showing, quiet=not insist)
    except Problem as problem:
        turn.listen(words)
        is_for_me = insist or (source.parts and not problem.tentative)
        if (problem.code == "no_table" and earlier is None) or not is_for_me:
            raise
        outcome = problem
    if outcome.tentative and not insist:
        return
    if earlier:
        subject_id = earlier.id
        turn.store.set_source(subject_id, source)
        turn.store.revise_copies(subject_id, source.parts)
        turn.own_slot = f"m{earlier.first_message}"
    else:
        subject_id = turn.store.add_subject(
            turn.topic, source, [turn.message.id, *(part.id for part in turn.later_parts)]
        )
    if isinstance(outcome, Problem) or not (understood.requests or understood.problem):
        offers = performing.offer_buttons(turn, subject_id, understood.offers)
        tables.present(
            turn, source, View(subject_id, turn.say.code), outcome, with_picture=True, offers=offers
        )
    else:
        turn.listen(" ".join(source.requests))
        _fulfil(turn, Discussed(source, subject_id), understood)
    _show_as_read(turn, source, subject_id)


def _show_as_read(turn: Turn, source: Source, subject_id: int) -> None:
    pictures.show_as_read(turn, source, AboutTable(subject_id), f"t{subject_id}")


def _with_requests(turn: Turn, source: Source, text: str, quiet: bool) -> tuple[Source, Understanding]:
    """Words that came apart from the table, as a caption or after `/rate`, are all request."""
    apart = "" if str(turn.message.id) in source.parts or turn.query else turn.text[turn.skipped :].strip()
    if not (pieces := [*beside.candidates(text), *beside.candidates(apart)]):
        return source, Understanding()
    subject = tables.subject_of(turn, source, quiet)
    taken, understood = turn.compute(
        beside.understand_beside, subject, pieces, quick=subject.is_quick, quiet=quiet
    )
    return replace(source, requests=list(taken)), understood


def _fulfil(turn: Turn, discussed: Discussed, understood: Understanding) -> None:
    assert discussed.source is not None
    asked = replace(understood, requests=beside.with_ratings(understood.requests))
    problem = understood.problem or attempt(lambda: performing.perform(turn, discussed, asked, is_new=True))
    if problem:
        performing.refuse_one(turn, problem)
        tables.show(turn, discussed.source, View(discussed.id or 0, turn.say.code), with_picture=True)


def choose_reading(turn: Turn, button: ChooseReading) -> None:
    if button.language not in LANGUAGES:
        raise Problem("stale_button")
    source = tables.pressed_table(turn, view := View(button.subject, button.language))
    source.answers[button.question] = button.option
    turn.store.set_source(button.subject, source)
    _go_on(turn, source, view)
    _show_as_read(turn, source, button.subject)


def _go_on(turn: Turn, source: Source, view: View) -> None:
    if source.requests and not source.changes:
        subject = tables.subject_of(turn, source)
        understood = turn.compute(beside.understand_beside, subject, source.requests, quick=subject.is_quick)[
            1
        ]
        if understood.requests and isinstance(
            attempt(lambda: tables.page_of(turn, source, Showing(view.language))), Page
        ):
            tables.show(turn, source, view, with_picture=True)
            performing.perform(turn, Discussed(source, view.subject), understood)
            return
    tables.show(turn, source, view, with_picture=True)


BUTTONS = (choose_reading,)

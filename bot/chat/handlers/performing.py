"""Carrying out requests in a chat, whether they came as a command, as words or from a button."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from bot.changes import Edit
from bot.chat import commands, memos
from bot.chat.buttons import Action
from bot.chat.buttons import tables as buttons
from bot.chat.buttons.basics import TryExample
from bot.chat.buttons.club import Undo
from bot.chat.buttons.tables import View
from bot.chat.codec import decode
from bot.chat.contexts import AboutTable
from bot.chat.handlers import club, standings, tables
from bot.chat.turn import Button, Keyboard, Turn
from bot.club import places
from bot.club.position import Position
from bot.club.state import State
from bot.problems import Phrase, Problem, attempt, phrase
from bot.requests import kinds, storing
from bot.requests.answering import Lead
from bot.requests.kinds import Offer, Request
from bot.requests.planning import Plan, check_changes, last_accounts, plan
from bot.requests.understanding import Understanding
from bot.storage.chats import Source
from bot.subject import Method
from bot.views.document import Document, Text
from bot.views.refusal import left_out_note, refusal

T = TypeVar("T")
_EXPORTS: tuple[kinds.FileKind, ...] = ("csv", "xlsx", "pdf", "tex")


@dataclass
class Discussed:
    """The table that a message is about, if there is one. It gets an `id` when an answer needs it."""

    source: Source | None = None
    id: int | None = None
    shown_by: Method | None = None  # the method of the answer that is replied to
    message_ids: Sequence[int] = ()

    @property
    def method(self) -> Method:
        return self.shown_by or (tables.method_of(self.source) if self.source else Method())

    @property
    def is_a_tournament(self) -> bool:
        """A club's own, and no copy with changes."""
        return bool(self.source and self.source.event_id and not self.source.changes)

    def view(self, turn: Turn) -> tuple[Source, View]:
        if self.source is None:
            raise Problem("nothing_to_discuss")
        self.id = self.id or turn.store.add_subject(turn.topic, self.source, list(self.message_ids))
        return self.source, View(self.id, turn.say.code, method=self.method)


@dataclass(frozen=True)
class Offered:
    """The requests behind the buttons of one reply. Only the `asker` may take one that acts in their name."""

    offers: list[list[dict[str, Any]]]
    subject: int | None
    asker: int
    language: str


def perform(turn: Turn, discussed: Discussed, understood: Understanding, is_new: bool = False) -> None:
    """A changed table becomes a new subject unless it `is_new`, so that older buttons keep their meaning."""
    source = discussed.source
    if source and turn.edited and source.changed_by == turn.message.id and not is_new:
        source = replace(source, changes=source.changes[:-1])  # the edit takes their place
        discussed = Discussed(source, shown_by=discussed.shown_by)
    last: list[Phrase] = []
    if source and source.changes and kinds.Undo() in understood.requests:
        subject = tables.subject_of(turn, source)
        last = turn.compute(last_accounts, subject, len(source.changes[-1]), quick=subject.is_quick)
    todo = plan(understood, tables.history_of(source) if source else (), discussed.method, last)
    for wish in todo.of_kind(kinds.InLanguage):
        turn.chosen_language = wish.code
        if wish.for_good or source is None:
            commands.run(turn, "lang", wish.code)
            todo.requests = [request for request in todo.requests if request is not wish]
    if source and todo.is_changed:
        discussed = _changed(turn, source, todo, discussed.id if is_new else None)
    offers = offer_buttons(
        turn, discussed.view(turn)[1].subject if source and understood.offers else None, understood.offers
    )
    others = [request for request in todo.requests if isinstance(request, _Talk)]
    jobs: list[Request] = [*others, *todo.questions, *todo.of_kind(kinds.File)]
    for job in jobs:
        is_text = isinstance(job, kinds.Question | kinds.Say)
        act = partial(_do, turn, discussed, job, todo, offers if is_text else ())
        # One request that cannot be met does not take the others with it.
        if len(jobs) == 1 or isinstance(job, kinds.RunCommand | kinds.TakeBackLast):
            act()
        elif problem := attempt(act):
            refuse_one(turn, problem)
            continue
        if is_text:
            todo.lead, offers = Lead(), ()
        turn.next_slot()
    if todo.lead.left_out:
        turn.send(Document([Text(left_out_note(todo.lead.left_out, turn.say))]), offers)


_Talk = kinds.Say | kinds.Example | kinds.Prompt | kinds.RunCommand | kinds.TakeBackLast


def refuse_one(turn: Turn, problem: Problem) -> None:
    (turn.send if turn.query else turn.reply)(refusal(problem, turn.say))
    turn.next_slot()


def _changed(turn: Turn, source: Source, todo: Plan, subject_id: int | None) -> Discussed:
    changes = list(map(storing.dump, todo.history))
    changed_by = turn.message.id if todo.lead.told else None
    source = tables.with_method(replace(source, changes=changes, changed_by=changed_by), todo.method)
    subject = tables.subject_of(turn, source)
    turn.compute(check_changes, subject, todo.method, quick=subject.is_quick)
    if source.event_id and todo.of_kind(Edit):
        todo.lead = todo.lead._replace(phrases=(*todo.lead.phrases, phrase("request.only_a_copy")))
    if subject_id:
        turn.store.set_source(subject_id, source)
    return Discussed(source, subject_id)


def _do(turn: Turn, discussed: Discussed, job: Request, todo: Plan, offers: Keyboard) -> None:
    match job:
        case kinds.Say(topic):
            notes = (
                [left_out_note(todo.lead.left_out, turn.say)]
                if todo.lead.left_out and topic.startswith("cannot")
                else []
            )
            about = AboutTable(discussed.id) if discussed.id else None
            (turn.send if turn.query else turn.reply)(
                Document([*map(Text, (turn.say(f"say.{topic}"), *notes))]), offers, about
            )
        case kinds.Example():
            tables.example(turn, TryExample())
        case kinds.Prompt():
            tables.ask_for(turn, discussed.view(turn)[1], job)
        case kinds.RunCommand(name, words):
            commands.run(turn, name, words)
        case kinds.TakeBackLast():
            _take_back(turn, job)
        case kinds.File(kind):
            _send_file(turn, discussed, kind, todo)
        case kinds.Question():
            source, view = discussed.view(turn)
            view = tables.asking(turn, replace(view, fractions=todo.fractions), job)
            if discussed.is_a_tournament and isinstance(job, kinds.Why | kinds.Standing):
                todo.lead = todo.lead._replace(phrases=_official_places(turn, source, job.names))
            is_rating = isinstance(job, kinds.Ratings) and todo.is_changed
            tables.show(turn, source, view, anew=True, with_picture=is_rating, lead=todo.lead, offers=offers)


def _state_of(turn: Turn, source: Source) -> State:
    if (event := turn.events.get(source.event_id or 0)) is None:
        raise Problem("stale_button")
    return club.opened(turn, event)


def _official_places(turn: Turn, source: Source, names: Sequence[str]) -> tuple[Phrase, ...]:
    """A tournament's places go by its own rules, and not by the rating that the answer explains."""
    state = _state_of(turn, source)
    seats = [seat for seat, player in enumerate(state.players.values()) if player.name in names]
    placed = turn.compute(places.why_placed, Position.of(state), seats[:2]) if seats else []
    return (*placed, phrase("request.by_rating_below")) if placed else ()


def _send_file(turn: Turn, discussed: Discussed, kind: kinds.FileKind | None, todo: Plan) -> None:
    if discussed.is_a_tournament and kind in (None, "csv", "xlsx"):
        standings.export(turn, kind or "")
        return
    if (
        discussed.source
        and discussed.is_a_tournament
        and kind == "card"
        and not isinstance(turn.replied_about, AboutTable)
    ):
        standings.send_official(turn, _state_of(turn, discussed.source))
        return
    source, view = discussed.view(turn)
    if kind is None:
        choices = [Button(turn.say(f"button.{own}"), buttons.RenderView(view, own)) for own in _EXPORTS]
        turn.tell("request.which_file", [choices], AboutTable(view.subject))
        return
    # "The weakness rating as a PDF" is a PDF of that answer.
    asked = todo.of_kind(kinds.Question)
    view = tables.asking(turn, view, asked[0]) if asked and kind in ("pdf", "txt", "tex") else view
    tables.send_rendered(turn, source, replace(view, fractions=todo.fractions), kind)


def _take_back(turn: Turn, wish: kinds.TakeBackLast) -> None:
    """Ask, unless the last game, the sender's last report and the game that is replied to are one."""
    events = club.narrowed(turn, club.under_way(turn), "")[0]
    state = club.opened(turn, max(events, key=lambda event: event.touched_at))
    turn.replied_about = club.about(state.event)  # so that /undo need not ask which tournament
    writer = state.player_of(turn.sender_id) if wish.only_own else None
    ids = {p.id for p in state.players.values() if p.name in wish.names or p is writer}
    games = [game for game in state.games.counted() if ids <= set(game.players)]
    reported = None if wish.names else state.games.last_by(turn.actor.id)
    shown = {undo.number for undo in actions_under(turn, Undo) if undo.event == state.event.id}
    meant = {
        *([] if wish.only_own and not writer else games[-1:]),
        *filter(None, [reported]),
        *(game for game in games if {game.number} == shown),
    }
    match sorted(meant, key=lambda game: game.number):
        case []:
            raise Problem("undo_usage")
        case [game]:
            commands.run(turn, "undo", str(game.number))
        case several:
            choices = [
                [Button(f"{game.number}. {state.describe(game)}", Undo(state.event.id, game.number))]
                for game in several
            ]
            turn.tell("request.which_game", choices, club.about(state.event))


def actions_under(turn: Turn, kind: type[T]) -> list[T]:
    """What the buttons of the bot's message that is replied to would do."""
    markup = turn.replied_to.reply_markup if turn.replied_to and turn.replies_to_bot else None
    data = (str(button.callback_data) for row in (markup.inline_keyboard if markup else ()) for button in row)
    return [action for text in data if isinstance(action := decode(Action, text), kind)]


def offer_buttons(turn: Turn, subject_id: int | None, offers: Sequence[Offer]) -> Keyboard:
    if not offers:
        return ()
    offered = Offered(
        [storing.dump(offer.requests) for offer in offers], subject_id, turn.sender_id, turn.say.code
    )
    memo = memos.keep(turn.store, offered)
    return [[Button(offer.words(turn.say), buttons.TakeOffer(memo, at))] for at, offer in enumerate(offers)]


def take_offer(turn: Turn, button: buttons.TakeOffer) -> None:
    offered = memos.recall(turn.store, button.memo, Offered)
    if button.number >= len(offered.offers):
        raise Problem("stale_button")
    turn.words_language = offered.language
    requests = storing.load(offered.offers[button.number])
    if any(isinstance(request, kinds.RunCommand | kinds.TakeBackLast) for request in requests):
        if 0 < offered.asker != turn.sender_id:  # an anonymous admin taps under their own id
            raise Problem("not_your_question")
        turn.store.drop_memo(button.memo)  # a second tap must not do it again
    source = tables.stored_source(turn, offered.subject) if offered.subject else None
    perform(turn, Discussed(source, offered.subject), Understanding(requests))


def _pressed(turn: Turn, view: View) -> Discussed:
    return Discussed(tables.pressed_table(turn, view), view.subject, view.method)


def keep_supposed(turn: Turn, button: buttons.KeepSupposed) -> None:
    question = tables.question_of(turn, tables.pressed_table(turn, button.view), button.view)
    if not isinstance(question, kinds.WhatIf):
        raise Problem("stale_button")
    perform(turn, _pressed(turn, button.view), Understanding(question.edits))


def undo_change(turn: Turn, button: buttons.UndoChange) -> None:
    perform(turn, _pressed(turn, button.view), Understanding([kinds.Undo()]))


BUTTONS = take_offer, keep_supposed, undo_change

"""Commands and words about the table replied to, or else the chat's last one."""

from dataclasses import replace
from functools import cached_property, partial

from bot.changes import CorrectRow
from bot.chat.buttons.tables import RenderView
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import AboutEvent, AboutTable, AsksAboutTable, Refusal
from bot.chat.handlers import club, intake, performing, standings, tables
from bot.chat.handlers.performing import Discussed
from bot.chat.pastes import file_of, text_of
from bot.chat.turn import Turn
from bot.club import places
from bot.club.position import Position
from bot.club.routing import named_event
from bot.language.vocabulary import vocabulary
from bot.problems import Problem, attempt
from bot.reading import read_text
from bot.reading.correction import RowCorrection
from bot.requests import beside, kinds, understanding
from bot.requests.mentions import Field
from bot.requests.planning import Club, understand_about, understand_names
from bot.requests.understanding import Understanding, understand
from bot.storage.chats import Source
from bot.views.document import Document, Example, Text
from bot.views.refusal import left_out_note

_MOST_CORRECTIONS = 50
_QUICK_PLAYERS = 60
_QUICK_WORDS = 300  # characters
_FILES = ("pdf", "card", "chart")


def discussed(turn: Turn) -> Discussed:
    store, original = turn.store, turn.replied_to
    about = turn.replied_about or turn.answered_about
    if isinstance(about, AboutEvent):
        return Discussed(Source(event_id=about.event))
    if isinstance(about, AboutTable):
        stored = store.subject(about.subject)
    elif original and not turn.replies_to_bot and (file_of(original) or text_of(original).count(" ") > 4):
        if (stored := store.subject_of_message(original.id)) is None:
            return Discussed(intake.source_of(turn, original), message_ids=[original.id])
    else:
        stored, event = store.last_subject(turn.topic), turn.events.latest(turn.topic)
        if event and (stored is None or event.touched_at >= stored.created_at):
            return Discussed(Source(event_id=event.id))
    if stored is None:
        return Discussed()
    shown = performing.actions_under(turn, RenderView)
    return Discussed(stored.source, stored.id, shown[0].view.method if shown else None)


def last_discussed_at(turn: Turn) -> float:
    stored, event = turn.store.last_subject(turn.topic), turn.events.latest(turn.topic)
    return max(stored.created_at if stored else 0, event.touched_at if event else 0)


def _understood(turn: Turn, table: Discussed, words: str, command: str | None = None) -> Understanding:
    if table.source is None:
        if command:
            raise Problem("nothing_to_discuss")
        return understand(words, Field())
    is_short = len(words) <= _QUICK_WORDS
    event = turn.events.get(table.source.event_id) if table.source.event_id else None
    in_club = None
    if event:
        state = club.opened(turn, event)
        own = state.player_of(turn.sender_id)
        in_club = Club(bool(state.pairings), own.name if own else None)
        if table.is_a_tournament:
            # Most words in a club need its names alone, and its games may be many.
            names = [player.name for player in state.players.values()]
            is_quick = is_short and len(names) <= _QUICK_PLAYERS
            light = (
                None
                if command
                else turn.compute(understand_names, names, words, in_club, quick=is_quick, quiet=True)
            )
            if light and not (light.problem and light.problem.code == "unknown_player"):
                return light
            in_club = in_club._replace(
                order=turn.compute(places.in_order, Position.of(state), quick=is_quick)
            )
    subject = tables.subject_of(turn, table.source)
    return turn.compute(
        understand_about, subject, table.method, words, command, in_club, quick=is_short and subject.is_quick
    )


def _run(name: str, turn: Turn, words: str) -> None:
    table = discussed(turn)
    if name == "check" or (words and name not in _FILES):
        understood = _understood(turn, table, words, name)
    else:
        understood = understanding.understand_command(name, words, Field())
    performing.perform(turn, table, understood)


def export(turn: Turn, words: str) -> None:
    """`/export` is the tournament's, unless a table was sent since."""
    table = discussed(turn)
    if table.source is None or table.is_a_tournament:
        standings.export(turn, words)
        return
    files = [
        request
        for request in understand(words, Field(situation={"TABLE"})).requests
        if isinstance(request, kinds.File)
    ]
    performing.perform(turn, table, Understanding(files or [kinds.File(None)]))


def take_talk(turn: Turn, text: str) -> bool:
    """Answer a question that needs no table, such as how Elo works."""
    answers = [request for request in understand(text, Field()).requests if isinstance(request, kinds.Say)]
    if answers:
        turn.listen(text.partition(" ")[2])
        performing.perform(turn, Discussed(), Understanding(answers))
    return bool(answers)


class Words:
    """A message without a command. It is understood once, however many takers look at it."""

    def __init__(self, turn: Turn, text: str) -> None:
        self._turn, self._text = turn, text

    def _choose_tournament(self) -> None:
        """Where several are under way, naming one is as good as replying to it."""
        turn = self._turn
        if len(running := turn.events.running(turn.topic)) > 1 and (
            named := named_event(self._text, running, may_be_all=False)
        ):
            turn.replied_about, self._text = AboutEvent(named.event.id), named.rest

    @cached_property
    def _table(self) -> Discussed:
        self._choose_tournament()
        return discussed(self._turn)

    @cached_property
    def _understood(self) -> Understanding:
        table = self._table
        return _understood(self._turn, table, self._text)

    @cached_property
    def _may_be_a_request(self) -> bool:
        return bool(self._text) and not beside.is_mainly_a_table(self._text)

    def take_request(self, turn: Turn, text: str) -> bool:
        """A game that is told of may be a report or a row, which come first."""
        asked = turn.replied_about
        if not self._may_be_a_request:
            return False
        if isinstance(asked, AsksAboutTable):
            answer = attempt(partial(_understood, turn, self._table, text, asked.question))
            if isinstance(answer, Problem) and not self._understood.requests:
                raise answer
            if not isinstance(answer, Problem) and not (answer.left_out and self._understood.requests):
                performing.perform(turn, self._table, answer)
                return True
        if self._understood.tells_of_a_game:
            return False
        is_for_the_club = self._table.is_a_tournament and self._understood.is_partial
        return self._perform() or (is_for_the_club and self.take_the_rest())

    def take_game(self, turn: Turn, _: str) -> bool:
        return self._may_be_a_request and self._perform()

    def _perform(self) -> bool:
        if self._understood.requests:
            self._listen()
            performing.perform(self._turn, self._table, self._understood)
        return bool(self._understood.requests)

    def take_the_rest(self) -> bool:
        """The message is no table either: say what is wrong with the request, or offer the nearest."""
        turn, table = self._turn, self._table
        if not self._text or self._perform():
            return bool(self._text)
        self._listen()
        understood, say = self._understood, turn.say
        if understood.problem:
            raise understood.problem if table.source else Problem("nothing_to_discuss")
        blocks: list[Text | Example] = [Text(say("request.partly" if understood.is_partial else "chat.hint"))]
        blocks += [Text(left_out_note(understood.left_out, say))] * bool(
            understood.is_partial and understood.left_out
        )
        if understood.example:
            example = vocabulary().examples[say.code][understood.example]
            blocks += [Text(say("request.try"), caption=True), Example(example)]
        subject_id = table.view(turn)[1].subject if table.source else None
        about = turn.replied_about if isinstance(turn.replied_about, AboutTable | AboutEvent) else Refusal()
        turn.reply(
            Document(list(blocks)), performing.offer_buttons(turn, subject_id, understood.offers), about
        )
        return True

    def _listen(self) -> None:
        self._turn.words_language = self._understood.language or self._turn.words_language


def _holds_a_table(words: str) -> bool:
    try:
        return read_text(words).layout != "games"
    except Problem as problem:
        return not problem.tentative


def take_row(turn: Turn, text: str) -> bool:
    """Correct one row of the table, if that is what the message is."""
    if (row := RowCorrection.parse(text)) is None or _holds_a_table(text):
        return False
    table = discussed(turn)
    if (source := table.source) is None:
        return False
    try:
        if isinstance(attempt(partial(tables.check_reading, turn, source)), Problem):
            _mend(turn, source, row, text)
        else:
            performing.perform(turn, table, Understanding([CorrectRow(text)]))
    except Problem as problem:
        if problem.code == "unknown_player" and not any(cell.mark for cell in row.cells):
            return False
        raise
    return True


def _mend(turn: Turn, source: Source, row: RowCorrection, text: str) -> None:
    """Put the row into the text of a table that could not be read."""
    others = [
        old for old in source.corrections if (known := RowCorrection.parse(old)) and known.label != row.label
    ]
    mended = replace(source, corrections=[*others[-_MOST_CORRECTIONS:], text])
    tables.check_row(turn, mended, row.label)
    tables.show(turn, *Discussed(mended).view(turn), with_picture=True)


COMMANDS = (
    *(
        Command(name, partial(_run, name), OnEdit.IGNORE if name in _FILES else OnEdit.REPEAT)
        for name in understanding.COMMANDS
    ),
    Command("export", export),
)

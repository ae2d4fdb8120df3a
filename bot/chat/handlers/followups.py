"""Questions about the table replied to, or else the chat's last one."""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.chat import memos
from bot.chat.buttons import Action
from bot.chat.buttons.tables import RenderView, View
from bot.chat.codec import decode
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import AboutEvent, AboutTable, AsksAboutTable
from bot.chat.handlers import intake, tables
from bot.chat.pastes import file_of, text_of
from bot.chat.turn import Turn
from bot.language.lexicon import lexicon
from bot.problems import Problem
from bot.reading import read_text
from bot.reading.correction import RowCorrection
from bot.reading.total import parse_total, take_total
from bot.storage.chats import Source
from bot.subject import Method

VIEWS = ("why", "whatif", "check", "weakness", "compare", "total", "predict", "sure")
_MOST_CORRECTIONS = 50
_LONGEST_PHRASE = 300
_PHRASES = {
    "why": r"why(?: is| does)?|почему(?: у)?|откуда(?: у)?",
    "whatif": r"what ?if|(?:а )?(?:что,? )?(?:будет,? )?если|" + lexicon.suppose.pattern,
    # With ratings it is a question for Elo, and with scores a list of results.
    "predict": rf"{lexicon.forecast_request.pattern}(?!.*(?:\b\d{{3,4}}\b|\d[-:]\d))",
    "sure": rf"{lexicon.certainty_request.pattern}\W*$",
    "check": r"(?:check|проверь(?:те)?|проверить|проверка)(?=.*\d)",
    "weakness": r"(?:weakness(?: rating)?|anti-?rating|(?:рейтинг )?слабост[ьи]|антирейтинг)\W*$",
    "compare": r"(?:compare|comparison|сравни(?:ть)?|сравнение)(?: places| места)?\W*$",
    "pdf": r"(?:pdf|пдф)\W*$",
    "card": r"(?:card|picture|картинк[ау]|карточк[ау])\W*$",
    "chart": rf"(?:chart|график)(?= {(lexicon.by_date | lexicon.by_round).pattern}\W*$|\W*$)",
}
_PHRASE = re.compile("|".join(rf"(?P<{name}>{words})(?!\w)" for name, words in _PHRASES.items()), re.I | re.S)


def current_table(turn: Turn) -> tuple[Source, View]:
    """The table that a message refers to, and the view in which it was last seen."""
    store, original = turn.store, turn.replied_to
    about = turn.replied_about or turn.answered_about
    stored, event_id = None, None
    if isinstance(about, AboutTable):
        stored = store.subject(about.subject)
    elif isinstance(about, AboutEvent):
        event_id = about.event
    elif original and not turn.replies_to_bot and (file_of(original) or text_of(original).count(" ") > 4):
        stored = store.subject_of_message(original.id)
        if stored is None:
            source = intake.source_of(turn, original)
            return source, View(store.add_subject(turn.topic, source, [original.id]), turn.say.code)
    else:
        stored, event = store.last_subject(turn.topic), turn.events.latest(turn.topic)
        if event and (stored is None or event.touched_at >= stored.created_at):
            stored, event_id = None, event.id
    if event_id:
        return table_of_event(turn, event_id)
    if stored is None:
        raise Problem("nothing_to_discuss")
    view = View(stored.id, turn.say.code, method=Method(steadied=stored.source.steadied))
    markup = original.reply_markup if original and turn.replies_to_bot else None
    data = (str(button.callback_data) for row in (markup.inline_keyboard if markup else ()) for button in row)
    if shown := next(
        (action for text in data if isinstance(action := decode(Action, text), RenderView)), None
    ):
        view = replace(view, method=shown.view.method)
    return stored.source, view


def table_of_event(turn: Turn, event_id: int) -> tuple[Source, View]:
    source = Source(event_id=event_id)
    return source, View(turn.store.add_subject(turn.topic, source, []), turn.say.code)


def command(name: str) -> Callable[[Turn, str], None]:
    return lambda turn, words: _ask(turn, name, words)


def file_command(kind: str) -> Callable[[Turn, str], None]:
    return lambda turn, words: tables.send_rendered(
        turn, *current_table(turn), _chart_kind(words) if kind == "chart" else kind
    )


def _chart_kind(words: str) -> str:
    if lexicon.by_date.search(words):
        return "date_chart"
    return "round_chart" if lexicon.by_round.search(words) else "chart"


def _ask(turn: Turn, name: str, words: str) -> None:
    source, view = current_table(turn)
    if name == "total":
        _show_changed(turn, replace(source, total=str(parse_total(words.replace(" ", "")))), view)
        return
    memo = memos.keep(turn.store, tables.Wording(words)) if words.strip("? ") else 0
    tables.show(turn, source, replace(view, name=name, detail=memo))


def _show_changed(turn: Turn, source: Source, view: View) -> None:
    """A changed table is a new subject, so that the buttons of the old answer keep their meaning."""
    view = replace(view, subject=turn.store.add_subject(turn.topic, source, []))
    tables.show(turn, source, view, with_picture=True)


def take_phrase(turn: Turn, text: str) -> bool:
    """Answer "why B", "total 4000" and the like, or a reply to one of the bot's own prompts."""
    if len(text) > _LONGEST_PHRASE or text.count("\n") > 12:
        return False
    rest, total = take_total(text)
    phrase = _PHRASE.match(text)
    words = text[phrase.end() :].strip(" ,:") if phrase else text
    if total and len(rest.split()) < 5 and not re.search(r"\d", rest):
        name, words = "total", f"{float(total):f}"
    elif phrase and phrase.lastgroup and not _holds_a_table(words):
        name = phrase.lastgroup
    elif isinstance(turn.replied_about, AsksAboutTable):
        name = turn.replied_about.question
    else:
        return False
    turn.listen(phrase[0] if phrase else text if total else "")
    (command(name) if name in VIEWS else file_command(name))(turn, words)
    return True


def _holds_a_table(words: str) -> bool:
    """ "What if it is like this: …" may be followed by a whole new table."""
    try:
        return read_text(words).layout != "games"
    except Problem as problem:
        return not problem.tentative


def take_row(turn: Turn, text: str) -> bool:
    """Correct one row of the table, if that is what the message is."""
    if (row := RowCorrection.parse(text)) is None or _holds_a_table(text):
        return False
    try:
        source, view = current_table(turn)
    except Problem:
        return False
    others = [
        old for old in source.corrections if (known := RowCorrection.parse(old)) and known.label != row.label
    ]
    changed = replace(source, corrections=[*others[-_MOST_CORRECTIONS:], text])
    try:
        tables.check_row(turn, changed, row.label)
    except Problem as problem:
        if problem.code == "unknown_player" and not any(cell.mark for cell in row.cells):
            return False
        raise
    _show_changed(turn, changed, view)
    return True


COMMANDS = (
    *(Command(view, command(view), OnEdit.REPEAT) for view in VIEWS),
    *(Command(kind, file_command(kind)) for kind in ("pdf", "card", "chart")),
)

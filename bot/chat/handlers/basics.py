"""Greeting, help, the chat's language and forgetting a chat."""

from bot.chat.buttons.basics import Cancel, Forget, SetLanguage, ShowHelp, TryExample
from bot.chat.buttons.club import CancelTap
from bot.chat.commands import Command
from bot.chat.contexts import AboutBoard
from bot.chat.handlers import rounds
from bot.chat.turn import Button, Turn
from bot.club.rights import require_owner_of_everything
from bot.language.messages import LANGUAGES, language
from bot.problems import Problem
from bot.views.document import Document, Example, Heading, Text

_HELP_TOPICS = ("tables", "elo", "club")
_LANGUAGE_NAMES = {"ru": "ru", "рус": "ru", "ру": "ru", "en": "en", "анг": "en"}


def start(turn: Turn, _: str) -> None:
    say = turn.say
    document = Document(
        [
            Heading(say("help.title")),
            Text(say("help.intro")),
            Example(say("example.table")),
            Text(say("help.more")),
        ]
    )
    topics = [Button(say(f"help.{topic}_title"), ShowHelp(topic)) for topic in _HELP_TOPICS]
    turn.reply(document, [[Button(say("button.try"), TryExample())], topics])


def help_topic(turn: Turn, button: ShowHelp) -> None:
    if (topic := button.topic) not in _HELP_TOPICS:
        start(turn, "")
        return
    say = turn.say
    document = Document([Heading(say(f"help.{topic}_title")), Text(say(f"help.{topic}"))])
    turn.reply(document, [[Button(say("button.back"), ShowHelp("start"))]])


def hint(turn: Turn) -> None:
    """Answer something that was meant for the bot but is nothing that it knows."""
    if turn.text or turn.message.effective_attachment:
        turn.listen(turn.text)
        turn.tell("chat.hint", [[Button(turn.say("button.try"), TryExample())]])


def choose_language(turn: Turn, words: str) -> None:
    named = next((code for start, code in _LANGUAGE_NAMES.items() if words.lower().startswith(start)), None)
    if named or words.lower() in ("auto", "авто"):
        set_language(turn, SetLanguage(named or "auto"))
        return
    buttons = [Button(language(code)("word.language"), SetLanguage(code)) for code in LANGUAGES]
    turn.tell("chat.choose_language", [[*buttons, Button(turn.say("button.auto"), SetLanguage("auto"))]])


def set_language(turn: Turn, button: SetLanguage) -> None:
    code = button.code
    turn.store.set_language(code if code in LANGUAGES else None)
    turn.tell("chat.language_set" if code in LANGUAGES else "chat.language_auto")


def forget(turn: Turn, _: str) -> None:
    events = turn.events.all()
    require_owner_of_everything(events, turn.actor)
    choices = [
        Button(turn.say("button.forget"), Forget()),
        Button(turn.say("button.cancel"), Cancel(turn.store.add_memo({}))),
    ]
    running = [event.name for event in events if not event.finished_at]
    warning = [Text(turn.say("chat.forget_running", names=running))] if running else []
    turn.reply(Document([Text(turn.say("chat.forget")), *warning]), [choices])


def confirm_forget(turn: Turn, _: Forget) -> None:
    require_owner_of_everything(turn.events.all(), turn.actor)
    turn.tell("chat.forgotten")
    turn.store.forget()
    turn.leaves_no_trace = True


def cancel(turn: Turn, button: Cancel) -> None:
    """It must not say "cancelled" of something that another tap has just done."""
    if isinstance(about := turn.about(turn.message), AboutBoard):
        rounds.cancel_tap(turn, CancelTap(about.event, about.pairing))
        return
    if button.memo and turn.store.memo(button.memo) is None:
        raise Problem("stale_button")
    turn.store.drop_memo(button.memo)
    turn.tell("chat.cancelled")


COMMANDS = (
    Command("start", start),
    Command("help", start),
    Command("lang", choose_language),
    Command("forget", forget),
)
BUTTONS = help_topic, set_language, confirm_forget, cancel

"""`/elo`, its buttons, and the same in inline mode."""

import re
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import dropwhile

from bot.chat import memos
from bot.chat.buttons.elo import ChooseK, ShowElo, WhichK
from bot.chat.commands import Command, OnEdit
from bot.chat.contexts import AboutElo, Prompt
from bot.chat.handlers import followups
from bot.chat.turn import Button, Keyboard, Turn, page_buttons
from bot.elo_query import MAX_K, EloQuery
from bot.problems import Problem, attempt
from bot.requests.elo import follow, is_about_elo, read_elo_query
from bot.views.document import Document, Example, Heading, Text
from bot.views.elo import explain_elo
from bot.views.monospace import plain_text
from bot.views.pages import html_pages
from bot.views.refusal import describe
from rating import Rules
from rating.elo import default_k

_K_CHOICES = (10, 20, 40)
_MOST_FOLLOWUPS = 30
_MOST_ASIDES = 4  # messages that were not understood, after which the talk is still of Elo


@dataclass(frozen=True)
class EloWords:
    """A question as it was typed, and the follow-ups that have changed it since."""

    elo: str
    language: str
    followups: tuple[str, ...] = ()

    @property
    def query(self) -> EloQuery:
        return reduce(
            lambda query, words: follow(query, words) or query, self.followups, read_elo_query(self.elo)
        )


def elo(turn: Turn, words: str) -> None:
    say = turn.say
    if not words:
        example = say("example.elo").removeprefix("/elo ")
        turn.prompt(
            Document([Text(f"{say('elo.ask')} {say('hint.example')}", caption=True), Example(example)]),
            Prompt("elo"),
        )
    elif (re.search(r"\d{3}", words) and is_about_elo(words)) or not (
        _take_followup(turn, words) or followups.take_talk(turn, f"Elo {words}")
    ):
        _answer(turn, EloWords(words, ""), words)


def take_plain(turn: Turn, text: str) -> bool:
    """Answer a question about Elo that came without the command, or a follow-up to the last one."""
    is_a_reply = isinstance(turn.replied_about, AboutElo)
    if is_about_elo(text) or (is_a_reply and len(re.findall(r"\d{3,}", text)) > 1):
        _answer(turn, EloWords(text, ""), text)
        return True
    return _take_followup(turn, text)


def _take_followup(turn: Turn, text: str) -> bool:
    last = None if "\n" in text else _last_words(turn)
    if last is None or follow(last.query, text) is None:
        return False
    _answer(turn, replace(last, followups=(*last.followups[-_MOST_FOLLOWUPS:], text)), text)
    return True


def _last_words(turn: Turn) -> EloWords | None:
    """The question whose answer is replied to, or in private, the one that was the last thing discussed."""
    about = turn.replied_about or turn.answered_about
    kept = [about.memo] if isinstance(about, AboutElo) else []
    if not kept and turn.is_private and not turn.replied_to and turn.store.memos_since(0, 1):
        kept = turn.store.memos_since(followups.last_discussed_at(turn), _MOST_ASIDES)
    recalled = (attempt(partial(memos.recall, turn.store, memo, EloWords)) for memo in kept)
    if (words := next((own for own in recalled if isinstance(own, EloWords)), None)) is None:
        return None
    return replace(words, followups=words.followups[:-1]) if turn.edited and not turn.replied_about else words


def _answer(turn: Turn, words: EloWords, typed: str) -> None:
    turn.words_language = words.language or None
    turn.listen(typed if "\t" not in typed and typed.count("\n") < 8 else "")
    query, remembered = _with_own_k(turn, words.query)
    memo = memos.keep(turn.store, replace(words, language=turn.say.code))
    if query.is_national:
        button = Button(turn.say("button.rules_fide"), ShowElo(memo, query.k or 0, Rules.FIDE, 0))
        turn.tell("problem.elo_national", [[button]], AboutElo(memo))
    else:
        _show(turn, memo, query, 0, remembered)


def _with_own_k(turn: Turn, query: EloQuery) -> tuple[EloQuery, bool]:
    own = None if query.k or not query.is_own else turn.store.k_of(turn.sender_id)
    return replace(query, k=query.k or own), own is not None


def _show(turn: Turn, memo: int, query: EloQuery, page: int, remembered: bool = False) -> None:
    pages = html_pages(explain_elo(query, turn.say, remembered))
    page = min(page, len(pages) - 1)
    turn.reply(pages[page], _keyboard(turn, memo, query, page, len(pages)), AboutElo(memo))


def _keyboard(turn: Turn, memo: int, query: EloQuery, page: int, pages: int) -> Keyboard:
    own_k = query.k or 0
    pager = page_buttons(page, pages, lambda number: ShowElo(memo, own_k, query.rules, number))
    if query.rating is None:
        return [pager]
    say, current = turn.say, query.k or default_k(query.rating)
    choices = [
        Button(f"{'✓ ' * (k == current)}K = {k}", ChooseK(memo, k, query.rules, 0)) for k in _K_CHOICES
    ]
    choices += [Button(say("button.auto"), ChooseK(memo, 0, query.rules, 0))] if query.k else []
    others = (
        [Rules.FIDE]
        if query.rules is Rules.CLASSIC
        else [rules for rules in Rules if rules is not query.rules]
    )
    methods = [
        Button(say(f"button.rules_{rules.name.lower()}"), ShowElo(memo, own_k, rules, 0)) for rules in others
    ]
    return [pager, choices, methods, [Button(say("button.which_k"), WhichK(say.code))]]


def pressed(turn: Turn, button: ShowElo) -> None:
    words = memos.recall(turn.store, button.memo, EloWords)
    if button.k > MAX_K:
        raise Problem("stale_button")
    turn.words_language = words.language
    _show(
        turn,
        button.memo,
        replace(words.query, k=button.k or None, rules=button.rules),
        button.page,
    )


def choose_k(turn: Turn, button: ChooseK) -> None:
    pressed(turn, button)
    turn.store.set_k(turn.sender_id, button.k or None)
    turn.notice(turn.say("chat.k_remembered", k=button.k) if button.k else turn.say("chat.k_forgotten"))


def which_k(turn: Turn, button: WhichK) -> None:
    turn.words_language = "ru" if button.language == "ru" else "en"
    turn.notice(turn.say("elo.which_k"), alert=True)


def inline(turn: Turn, words: str) -> None:
    turn.listen(words)
    say = turn.say
    # The answer depends on the user's language and K, so Telegram must not share it.
    turn.answer = {"results": [], "cache_time": 5, "is_personal": True}
    try:
        query, remembered = _with_own_k(turn, read_elo_query(words))
        document = explain_elo(query, say, remembered)
    except Problem as problem:
        text = say("chat.inline_hint") if problem.code == "elo_incomplete" else describe(problem, say)
        turn.answer["button"] = {"text": text[:200], "start_parameter": "elo"}
        return
    title, *rest = dropwhile(lambda block: not isinstance(block, Heading), document.answer)
    assert isinstance(title, Heading)
    content = {"message_text": html_pages(document)[0], "parse_mode": "HTML"}
    summary = " ".join(plain_text(Document(rest[:1])).split())[:150]
    turn.answer["results"] = [
        {
            "type": "article",
            "id": "elo",
            "title": title.text,
            "description": summary,
            "input_message_content": content,
        }
    ]


COMMANDS = (Command("elo", elo, OnEdit.REPEAT),)
BUTTONS = pressed, choose_k, which_k

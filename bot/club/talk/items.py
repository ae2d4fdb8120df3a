"""A line as items: the players that it names first of all, and then the part that each other word plays."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from bot.club.names import Names
from bot.language.lexicon import LETTER, Words, lexicon
from bot.language.names import is_title
from bot.language.russian import analyser, forms, is_russian, result_verb
from bot.reading.games.tokens import Kind, shape_of, tokenise
from bot.reading.matching import Likeness, words_of

_LONGEST_NAME = 8  # tokens
_LONGEST_PHRASE = 3
_EMOJI = re.compile("[\u2190-\u2bff\U0001f000-\U0001faff][\u200d\u2190-\u2bff\U0001f000-\U0001faff]*")
_GLUE = re.compile(rf"(?<=\w)([-–—/&])(?={LETTER}|@)")
_GLUED_LABEL = re.compile(rf"( ?{(lexicon.board | lexicon.round).pattern})(\d{{1,3}})")
_ORDINAL = re.compile(r"[#№]?(\d{1,3})(?:-?[а-я]{1,2}|st|nd|rd|th|[.)])?")
_ORDINALS = {word: int(number) for number, word in map(str.split, lexicon.ordinals.entries)}


class Role(Enum):
    NAME = auto()
    ECHO = auto()  # one of the two players, named again as the winner
    SCORE = auto()
    NUMBER = auto()
    VERB = auto()  # or a noun or sign that says who won
    JOINT = auto()  # a dash, or "vs"
    PARTNER = auto()
    PREPOSITION = auto()
    WINNER = auto()  # "in favour of"
    REMARK = auto()  # a forfeit, overtime and the like
    BRACKETS = auto()
    BREAK = auto()
    QUESTION = auto()
    UNREAL = auto()  # a denial, a wish or a plan
    ANOTHER = auto()  # "rematch"
    COLOUR = auto()
    BOARD = auto()
    ROUND = auto()
    FILLER = auto()
    UNKNOWN = auto()


class Partner(NamedTuple):
    """A further name on a side. It `is_loose` if no word or sign says that the two are partners."""

    typed: str
    is_with: bool
    is_loose: bool


class Item(NamedTuple):
    """`raw` keeps the space before it. A name that is `ambiguous` is also a word, as Drew is.

    A side of several players is its first name, with the `partners` and the `whole` as it was typed.
    """

    raw: str
    role: Role
    number: int = 0  # of a board or a round
    ambiguous: bool = False
    partners: tuple[Partner, ...] = ()
    whole: str = ""

    @property
    def text(self) -> str:
        return self.raw.strip()


_ROLE_OF_KIND: dict[str, Role] = {
    Kind.SCORE: Role.SCORE,
    Kind.CLOCK: Role.SCORE,
    Kind.NUMBER: Role.NUMBER,
    Kind.HALF: Role.NUMBER,
    Kind.VERB: Role.VERB,
    Kind.RELATION: Role.VERB,
    Kind.DASH: Role.JOINT,
    Kind.VERSUS: Role.JOINT,
    Kind.PARTNER: Role.PARTNER,
    Kind.ASIDE: Role.BRACKETS,
    Kind.COMMA: Role.BREAK,
    Kind.STOP: Role.BREAK,
    Kind.COLON: Role.BREAK,
    Kind.GAP: Role.BREAK,
    Kind.WHEN: Role.FILLER,
    Kind.SIGN: Role.FILLER,
}
_FILLERS = lexicon.aside | lexicon.filler | lexicon.auxiliary | lexicon.with_score | lexicon.at_time
_FILLERS |= lexicon.correction | lexicon.dissent
_ROLE_OF_WORDS = (
    (Role.NAME, lexicon.myself),
    (Role.PARTNER, lexicon.conjunction),
    (Role.PREPOSITION, lexicon.preposition | lexicon.passive),
    (Role.REMARK, lexicon.forfeit | lexicon.retired),
    (Role.UNREAL, lexicon.negation | lexicon.hope | lexicon.unplayed),
    (Role.ANOTHER, lexicon.another_game),
    (Role.FILLER, _FILLERS | lexicon.weekday | lexicon.round | lexicon.board),
    (Role.VERB, lexicon.win | lexicon.loss),
    (Role.WINNER, lexicon.names_winner),
    (Role.REMARK, lexicon.overtime | lexicon.shoot_out),
)


def text_of(items: Sequence[Item]) -> str:
    return "".join(item.raw for item in items).strip()


def as_typed(items: Sequence[Item]) -> str:
    return "".join(item.whole or item.raw for item in items).strip()


def itemise(line: str, names: Names) -> list[Item]:
    tokens = list(_unglued(tokenise(" ".join(_EMOJI.sub(r" \g<0> ", line).split())), names))
    items, at = [], 0
    while at < len(tokens):
        end = _name_end(tokens, at, names)
        if end is None:
            items.append(as_word(tokens[at]))
        else:
            is_word = end == at + 1 and as_word(tokens[at]).role not in (Role.UNKNOWN, Role.NAME)
            items.append(Item("".join(tokens[at:end]), Role.NAME, ambiguous=is_word))
        at = end or at + 1
    return _in_context(list(_with_labels(list(_with_phrases(items)))))


def _in_context(items: list[Item]) -> list[Item]:
    """Change the parts that depend on the other words."""
    has_verb = any(item.role is Role.VERB for item in items)
    for at, item in enumerate(items):
        if item.role is Role.VERB and at and items[at - 1].text in lexicon.infinitive:
            items[at] = item._replace(role=Role.UNREAL)
        elif at and items[at - 1].role is Role.BOARD and shape_of([item.raw]) == Kind.HALF:
            items[at] = Item(" ½-½", Role.SCORE)
        elif item.role is Role.FILLER and not has_verb and item.text in lexicon.loss and len(item.text) > 1:
            items[at] = item._replace(role=Role.VERB)  # "поражение" without its "потерпел"
        elif (
            item.text in lexicon.in_favour
            and _stands_between(items, at, Role.SCORE, Role.NAME)
            and not has_verb
        ):
            items[at] = item._replace(role=Role.WINNER)  # "3-1 to Bob"
    if not has_verb and [item.role for item in items[-2:]] == [Role.SCORE, Role.NAME]:
        is_named_again = items[-1].text in (item.text for item in items[:-2])
        items[-1:-1] = [Item("", Role.WINNER)] * is_named_again  # "Ann - Bob 3-1 Bob"
    return items


def _stands_between(items: list[Item], at: int, before: Role, after: Role) -> bool:
    return at > 0 and [item.role for item in items[at - 1 : at + 2 : 2]] == [before, after]


def _unglued(tokens: list[str], names: Names) -> Iterator[str]:
    """Ann-Bob is two names, unless it is one player's."""
    for token in tokens:
        is_word = shape_of([token]) in (Kind.WORD, Kind.LOWER)
        parts = _GLUE.split(token) if is_word else []
        is_glued = len(parts) > 1 and not names.in_any_case(token.strip()).players
        if label := _GLUED_LABEL.fullmatch(token) if not names.plain(token.strip()).players else None:
            yield from label.groups()
        elif is_glued and (
            "/" in parts or any(names.in_any_case(part.strip()).players for part in parts[::2])
        ):
            yield from parts
        else:
            yield token


def _name_end(tokens: list[str], start: int, names: Names) -> int | None:
    """Where the longest name that starts at this token ends."""
    first = as_word(tokens[start])
    if first.role in (Role.BREAK, Role.JOINT, Role.BRACKETS) and not first.text.isalpha():
        return None
    for end in range(min(len(tokens), start + _LONGEST_NAME), start, -1):
        span = tokens[start:end]
        typed = "".join(span).strip()
        if as_word(span[-1]).role in (Role.BREAK, Role.JOINT) and not span[-1].strip().isalpha():
            continue
        match = names.in_any_case(typed) if _may_be_declined(span) else names.plain(typed)
        if match.players and _is_spelt_so(span, names.players[match.players[0]].name, match.likeness):
            return end
    return None


def _may_be_declined(span: list[str]) -> bool:
    return len(span) < 4 and all(as_word(token).role is Role.UNKNOWN or len(token) < 4 for token in span)


def _is_spelt_so(span: list[str], name: str, likeness: Likeness) -> bool:
    """Whether tokens that match a name do so without swallowing a sign, a figure or a word of the report."""
    typed = "".join(span).strip()
    edges = (span[0], name.startswith), (span[-1], name.endswith)
    if len(span) > 1 and any(
        as_word(edge).role is Role.PARTNER and not has(edge.strip()) for edge, has in edges
    ):
        return False  # the "Ann +" of a pair's name
    if len(span) == 1:
        return as_word(typed).role is Role.UNKNOWN or likeness >= (
            Likeness.PART if typed[0].isalpha() else Likeness.EXACT
        )
    signs = [token.strip() for token in span if not words_of(token) and token.strip() not in ".,"]
    return len(words_of(typed)) <= len(words_of(name)) + typed.count(".") and all(s in name for s in signs)


@lru_cache(maxsize=4096)
def as_word(token: str) -> Item:
    """The part that a token plays unless it is a player's name."""
    text = token.strip()
    if text == "?":
        return Item(token, Role.QUESTION)
    if text in ("X", "Х"):
        return Item(token, Role.JOINT)
    if _is_not_yet(text):
        return Item(token, Role.UNREAL)
    if role := _ROLE_OF_KIND.get(shape_of([token.lower() if len(text) > 1 else token])):
        return Item(token, role)
    role = next((role for role, words in _ROLE_OF_WORDS if text in words), Role.UNKNOWN)
    if role in (Role.VERB, Role.REMARK) and len(text.strip(".")) == 1:  # a letter of a table is no word
        role = Role.UNKNOWN
    if role is Role.UNKNOWN and ((is_title(text) and len(text) > 1) or _label_role(text)):
        role = Role.FILLER
    return Item(token, Role.COLOUR if role is Role.UNKNOWN and colour_of(text) is not None else role)


def _is_not_yet(word: str) -> bool:
    """Whether it is a Russian verb of winning or losing in the infinitive or the future."""
    verb = result_verb(word)
    return not verb.is_fact if verb else is_russian(word) and (word in lexicon.beats or word in lexicon.loses)


@lru_cache(maxsize=4096)
def _is_a_form_of(word: str, words: Words) -> bool:
    plain = (
        [analyser().parse(word)[0].normal_form, *(form.plain for form in forms(word))]
        if is_russian(word)
        else []
    )
    return any(spelling in words for spelling in (word, *plain))


def _label_role(word: str) -> Role | None:
    labels = (Role.ROUND, lexicon.round), (Role.BOARD, lexicon.board)
    return next((role for role, words in labels if _is_a_form_of(word, words)), None)


def colour_of(word: str) -> int | None:
    """0 for White and 1 for Black."""
    sides = (lexicon.white, lexicon.black) if len(word) > 2 else ()
    return next((side for side, words in enumerate(sides) if _is_a_form_of(word, words)), None)


def _with_phrases(items: list[Item]) -> Iterator[Item]:
    """Join the words of a phrase such as "no show"."""
    at = 0
    while at < len(items):
        spans = (items[at:end] for end in range(min(len(items), at + _LONGEST_PHRASE), at + 1, -1))
        wordy = (
            span for span in spans if all(i.role is not Role.NAME and i.text[:1].isalpha() for i in span)
        )
        phrase = next(((span, role) for span in wordy if (role := _role_of_phrase(text_of(span)))), None)
        span, role = phrase or ([items[at]], None)
        yield Item("".join(item.raw for item in span), role) if role else items[at]
        at += len(span)


def _role_of_phrase(text: str) -> Role | None:
    found = ((role, words.search(text)) for role, words in _ROLE_OF_WORDS)
    return next((role for role, match in found if match and match[0] == text), None)


def _with_labels(items: list[Item]) -> Iterator[Item]:
    """Join "round 2", "стол 3" and "3-я доска", and take a number that opens a result for its board."""
    at = 0
    while at < len(items):
        item, following = items[at], items[at + 1 : at + 2]
        label = _label(item, following[0]) if following else None
        if label and not (at and _ordinal(item) and _labelled(following[0], items[at + 2 : at + 3])):
            yield label
            at += 2
            continue
        is_marked = item.text[-1:] in ".)" or item.text[:1] in "#№"
        opens = at == 0 or (
            is_marked and items[at - 1].role in (Role.SCORE, Role.BREAK, Role.VERB, Role.ROUND)
        )
        is_board = opens and following and (is_marked or following[0].role is not Role.NUMBER)
        number = _ordinal(item) if is_board else None
        yield Item(item.raw, Role.BOARD, number) if number else item
        at += 1


def _labelled(word: Item, following: list[Item]) -> bool:
    return bool(following) and _label(word, following[0]) is not None


def _label(one: Item, other: Item) -> Item | None:
    for word, figure in ((one, other), (other, one)):
        if word.role is Role.FILLER and (number := _ordinal(figure)) and (role := _label_role(word.text)):
            return Item(one.raw + other.raw, role, number)
    return None


def _ordinal(item: Item) -> int | None:
    found = _ORDINAL.fullmatch(item.text) if item.role in (Role.NUMBER, Role.UNKNOWN) else None
    if found or item.role is not Role.UNKNOWN:
        return int(found[1]) if found else None
    word = analyser().parse(item.text)[0].normal_form if is_russian(item.text) else item.text.lower()
    return _ORDINALS.get(word.replace("ё", "е"))

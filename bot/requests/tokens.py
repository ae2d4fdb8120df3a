"""A message as tokens: numbers, scores, signs, and words with the concepts that they stand for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from bot.language.russian import is_in_the_future
from bot.language.vocabulary import Meaning, plain, vocabulary
from bot.reading.numbers import parse_number, parse_score
from rating import Result

_LETTER = r"[^\W\d_½]"
_SIDE = r"(?:1/2|0[.,]5|1?\d?\d(?:[.,]5|½)?|½)"
_GROUPED = r"[1-9]\d?(?:[ ,]\d{3})+|[1-9]\d\d(?:[ ,]\d{3})*[ ,]000|[1-9]\d{0,2}(?:\.000)+"
_PARTS = {
    "scoring": r"(?<![\d.,])[1-5][-/:](?:[0-2]|0[.,]5|½)[-/:]0(?![\d:/-])",
    "score": rf"(?<!\d){_SIDE}(?:[-:]| [-:] ){_SIDE}(?![\d/]|[.,]\d)|\+[:/]-|-[:/]\+",
    "fraction": r"\d{1,60}(?:[.,]5|½)?/\d{1,60}(?![\d/])",
    "grouped": rf"(?:{_GROUPED})(?!\d|,\d{{3}})(?:[.,]\d\d?(?!\d))?",
    # In 1700,1600,750 the commas part the numbers.
    "number": r"\d*½|(?<!\d,)\d+,\d+(?!\d|,\d)|\d+(?:\.\d+)?|(?<![\w.])\.\d+",
    "word": rf"(?:[wy]/o|б/р|[Cc]\+\+)(?!\w)|{_LETTER}\w*(?:['’]{_LETTER}+)*",
    "sign": r"\S|\n",
}
_TOKEN = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _PARTS.items()))
_SIGNS = {
    **dict.fromkeys(".!\n;", "STOP"),
    **dict.fromkeys(",()", "COMMA"),
    **dict.fromkeys("-–—", "DASH"),
    **{
        "?": "QUESTION",
        ":": "COLON",
        "=": "EQUALS",
        "≈": "EQUALS",
        "+": "PLUS",
        "%": "percent",
        "×": "times",
    },
}
_LONGEST_NUMBER = 60
_LONGEST_PHRASE = 10  # words
_SPELLED_SCALES = (100, 1000, 1_000_000)


@dataclass(eq=False)
class Token:
    """A word, a phrase, a number or a sign, and where it stands in the text.

    A word that nobody knows has no concepts. `keys` are the listed words that it is a form of.
    """

    text: str
    start: int
    end: int
    concepts: frozenset[str] = frozenset()
    value: Fraction | None = None
    result: Result | None = None
    keys: tuple[str, ...] = ()
    players: Sequence[int] = field(default_factory=tuple)  # whom a name may mean
    is_declined: bool = False
    is_guess: bool = False  # a slip of the pen was mended

    def __contains__(self, concept: str) -> bool:
        return concept in self.concepts

    def is_any(self, *concepts: str) -> bool:
        return not self.concepts.isdisjoint(concepts)

    @property
    def is_word(self) -> bool:
        return self.text[0].isalpha()

    @property
    def decimals(self) -> int:
        """How many were typed."""
        match = re.search(r"[.,](\d+)$", self.text)
        return len(match[1]) if match and not re.fullmatch(_GROUPED, self.text) else 0


def split(text: str, groups_digits: bool = True) -> list[Token]:
    """Single words, not yet understood, and the rest. `1 500` is one number if the text `groups_digits`."""
    return [token for match in _TOKEN.finditer(text) for token in _tokens_of(match, groups_digits)]


def _tokens_of(match: re.Match[str], groups_digits: bool) -> Iterator[Token]:
    text, start = match[0], match.start()

    def token(concept: str, value: Fraction | None = None, result: Result | None = None) -> Token:
        return Token(text, start, match.end(), frozenset([concept]), value, result)

    match match.lastgroup:
        case "scoring":
            yield token("SCORING")
        case "score":
            yield token("SCORE", result=parse_score(text))
        case "fraction":
            over, under = map(_value, text.split("/"))
            yield token("NUMBER", over / under) if under else token("SIGN")
        case "grouped" if groups_digits or " " not in text:
            digits = re.sub(r"[ ,.](?=\d{3})", "", text)
            yield token("NUMBER", _value(digits))
        case "grouped":
            for part in re.finditer(r"\d+", text):
                yield Token(
                    part[0], start + part.start(), start + part.end(), frozenset(["NUMBER"]), _value(part[0])
                )
        case "number":
            yield token("NUMBER", _value(text))
        case "word":
            yield Token(text, start, match.end())
        case _ if text in _SIGNS:
            yield token(_SIGNS[text])
        case _:
            meaning = vocabulary().meaning([text])
            yield Token(text, start, match.end(), meaning.concepts or frozenset(["SIGN"]))


def _value(digits: str) -> Fraction:
    if digits.endswith("½"):
        return Fraction(parse_number(digits[-10:]) or 0)
    return Fraction(digits[:_LONGEST_NUMBER].replace(",", "."))


def tagged(tokens: Sequence[Token], text: str) -> list[Token]:
    """The tokens with their words understood and joined into phrases and numbers. Names are left alone."""
    words = vocabulary()
    tokens = _with_endings([part for token in tokens for part in _unglued(token)], text)
    for token in tokens:
        if token.is_word and not token.concepts:
            word = plain(token.text)
            token.keys = words.keys(word) or words.keys(plain(re.sub("['’]s$", "", token.text)))
            token.keys += words.keys(token.text) if token.text.isupper() else ()
            if not token.keys:
                token.keys = words.mended(word)
                token.is_guess = bool(token.keys)
    # A hyphen within a phrase is a space.
    tokens = [token for at, token in enumerate(tokens) if not _is_hyphen(tokens, at)]
    found = list(_phrases(tokens, text))
    found = _with_numbers_joined(found, text)
    for at, token in enumerate(found):
        if (
            "NUMBER" in token
            and token.is_any("filler", "convert", "game")
            and not _counts_something(found, at)
        ):
            token.concepts -= {"NUMBER"}
        if token.is_any("beats", "loses", "game") and is_in_the_future(token.text):
            token.concepts |= {"future"}
    return found


def _phrases(tokens: list[Token], text: str) -> Iterator[Token]:
    """Each word or phrase with its meaning. The second half of `take … out` becomes a filler."""
    words = vocabulary()
    # A word that is not listed has an empty key, and a sign has none.
    keys = [
        token.keys or ((token.text if "NUMBER" in token else "",) * token.text[0].isalnum())
        for token in tokens
    ]
    at = 0
    while at < len(tokens):
        first, ahead = tokens[at], keys[at : at + _LONGEST_PHRASE]
        length, meaning = words.phrase(ahead) if first.keys else (0, Meaning())
        if first.keys and (split_one := words.split_phrase(ahead)) and length < split_one[0].stop:
            length, meaning = 1, split_one[1]
            for particle in (tokens[at + step] for step in split_one[0]):
                particle.keys, particle.concepts = (), frozenset(["filler"])
        elif first.keys and not length:
            meaning = words.meaning(first.keys)
        if first.keys:
            end = tokens[at + max(length, 1) - 1].end
            first = Token(
                text[first.start : end], first.start, end, *meaning, keys=first.keys, is_guess=first.is_guess
            )
        yield first
        at += length or 1


def _counts_something(tokens: Sequence[Token], at: int) -> bool:
    """`one` is a number in `one decimal` and `step one`, but not in `the last one` or «в единицах Эло»."""
    before, after = (
        set().union(*(token.concepts for token in tokens[near : near + 1])) for near in (at - 1, at + 1)
    )
    is_led = (
        not before.isdisjoint(("step", "round", "to", "rounding", "in_return", "let")) and "elo" not in after
    )
    return is_led or not after.isdisjoint(
        ("decimal", "times", "cycles", "points", "beats", "loses", "draws", "out_of")
    )


def _is_hyphen(tokens: Sequence[Token], at: int) -> bool:
    if tokens[at].text != "-" or not 0 < at < len(tokens) - 1:
        return False
    before, after = tokens[at - 1], tokens[at + 1]
    is_tight = before.end == tokens[at].start and after.start == tokens[at].end
    return is_tight and after.is_word and "PLAYER" not in after


def _unglued(token: Token) -> list[Token]:
    """`k40` and `top3` are two tokens."""
    match = None if token.concepts else re.fullmatch(r"(\D+)(\d{1,9})", token.text)
    if match is None or vocabulary().keys(plain(token.text)) or not vocabulary().keys(plain(match[1])):
        return [token]
    cut = token.start + len(match[1])
    return [
        Token(match[1], token.start, cut),
        Token(match[2], cut, token.end, frozenset(["NUMBER"]), Fraction(match[2])),
    ]


def _with_endings(tokens: Sequence[Token], text: str) -> list[Token]:
    """`4th`, `3-го` and `10k` are one token each."""
    words, found = vocabulary(), list[Token]()
    for token in tokens:
        at = len(found) - 1 - (len(found) > 1 and found[-1].text == "-")
        number, ending = found[at] if found else token, plain(token.text)
        is_glued = number.value is not None and text[number.end : token.start] in ("", "-") and token.is_word
        if is_glued and ending in (*words.ordinal_endings, *words.cardinal_endings, *words.multipliers):
            assert number.value is not None
            concept = "ORDINAL" if ending in words.ordinal_endings else "NUMBER"
            value = number.value * words.multipliers.get(ending, 1)
            found[at:] = [
                Token(text[number.start : token.end], number.start, token.end, frozenset([concept]), value)
            ]
        else:
            found.append(token)
    return found


def _with_numbers_joined(tokens: Sequence[Token], text: str) -> list[Token]:
    """`two thousand five hundred`, `5 тысяч`, `two thirds`, `пять с половиной`."""
    found: list[Token] = []
    for token in tokens:
        # Small words may stand before a half: "and a", "с".
        links = 0
        while token.value == Fraction(1, 2) and token.is_word and links < min(2, len(found)):
            if len(found[-1 - links].text) > 3 or not found[-1 - links].is_any("and", "filler"):
                break
            links += 1
        last = found[-1 - links] if links < len(found) else None
        value = _joined(last, token, is_linked=links > 0) if last and "NUMBER" in last else None
        if last and value is not None:
            found[-1 - links :] = [
                Token(text[last.start : token.end], last.start, token.end, frozenset(["NUMBER"]), value)
            ]
        elif (under := vocabulary().parts.get(plain(token.text))) and not token.concepts:
            found.append(Token(token.text, token.start, token.end, frozenset(["NUMBER"]), 1 / under))
        else:
            found.append(token)
    return found


def _joined(last: Token, token: Token, is_linked: bool) -> Fraction | None:
    if last.value is None or not token.is_word:
        return None
    if under := vocabulary().parts.get(plain(token.text)):
        return last.value / under if last.value < under else None
    if "NUMBER" not in token or token.value is None or "times" in token:
        return None
    if is_linked:
        return last.value + token.value
    if token.value in _SPELLED_SCALES and (
        low := last.value % (10 * token.value if token.value == 100 and last.value > 100 else 1000)
    ):
        return last.value + low * (token.value - 1)
    is_round = last.value >= 20 and last.value % 10 ** len(str(int(token.value))) == 0
    return last.value + token.value if is_round and last.text[-1].isalpha() else None

"""Finding the name and the rating among the things that stand before a row's results."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from bot.language.lexicon import LETTER, lexicon
from bot.language.names import is_country, is_federation, is_title
from bot.limits import MAX_NAME_LENGTH
from bot.reading.tokens import Token

_GRADE = re.compile(rf"(?![A-ZА-Я]\.$)(?:\d{{1,2}} ?)?{lexicon.grade.pattern}\.?")  # "I." is an initial
_CODE = re.compile(r"\(?[A-Z]{2,3}\)?")
_IDENTIFIER = re.compile(r"[A-Z]?\d{6,}[A-Z]?|\d\d?[kdpKDP]")
_EMPHASIS = re.compile(r"^([*_]{1,2})(.+)\1$")
_FLAG = re.compile(rf"[\U0001f1e6-\U0001f1ff]{{2}}|[🥇🥈🥉]|^{lexicon.flag.pattern} \S+ (?=\S)")
_RANK = re.compile(rf"\d{{1,4}}[.)](?={LETTER})|(?:\d{{1,4}}[.)]?|[IVX]{{1,5}}\.) +(?=\D)")
_GLUED_RATING = re.compile(r" ?\((\d{3,4})\)$")
_MOST_WORDS_IN_COUNTRY = 4

Words = list[str]


def read_labels(labels: Sequence[Sequence[Token]], fields: bool) -> tuple[list[str], dict[int, int]]:
    """Each row's name, empty if it has none, and the Elo ratings.

    With `fields`, every token is a whole cell of the table and not a word.
    """
    names = _from_fields(labels) if fields else [_from_words(label) for label in labels]
    elos = {}
    for index, label in enumerate(labels):
        first_word = next((at for at, token in enumerate(label) if token.word), len(label))
        ratings = [token.rating for token in label[first_word:] if token.rating]
        if glued := _GLUED_RATING.search(names[index]):
            names[index] = names[index][: glued.start()]
            ratings.append(int(glued[1]))
        if ratings:
            elos[index] = max(ratings[:2], key=lambda rating: rating >= 1000)
    if 2 * len(elos) < len(labels) or max(elos.values(), default=0) < 800:
        elos = {}
    if not fields:
        # Without a rating column, a long number is part of a name: "Schalke 1904".
        names = [_from_words(label, stop_at_rating=bool(elos)) for label in labels]
    return _as_classes(labels, names) or _tidied(names), elos


def _as_classes(labels: Sequence[Sequence[Token]], names: list[str]) -> list[str] | None:
    """School classes, as in 7 «А»: single letters after numbers that do not count the rows."""
    if not all(len(name.strip('«»"')) == 1 for name in names):
        return None
    pairs = ((a.text, b.text) for label in labels for a, b in pairwise(label))
    years = [number for number, text in pairs if text in names and number.isdecimal() and len(number) < 3]
    counts_rows = years[:1] == ["1"] and len(set(names)) == len(names)
    is_a_permutation = sorted(map(int, years)) == list(range(1, len(names) + 1))
    if len(years) != len(names) or counts_rows or is_a_permutation:
        return None
    return list(map("{} {}".format, years, names))


def _from_fields(labels: Sequence[Sequence[Token]]) -> list[str]:
    """The column of words with the most different values, the first of them if several tie."""

    def merit(column: int) -> tuple[bool, float, bool, bool]:
        texts = [label[column].text for label in labels if column < len(label) and _is_name(label[column])]
        telling = [text for text in texts if len(text) > 1 and not (is_title(text) or _CODE.fullmatch(text))]
        most = 0.7 * len(labels)
        wordy = sum(len(re.findall(LETTER, text)) > len(text) / 2 for text in telling) > len(texts) / 2
        return len(set(telling)) > most, min(most, len(set(texts))), bool(telling), wordy

    column = max(range(max(map(len, labels))), key=merit, default=0)
    if not merit(column)[1]:
        return [""] * len(labels)
    return [label[column].text if column < len(label) else "" for label in labels]


def _is_name(token: Token) -> bool:
    return token.word or token.text.isalpha()


def _from_words(label: Sequence[Token], stop_at_rating: bool = True) -> str:
    words: list[str] = []
    for token in label:
        if not words and not _is_name(token):
            continue
        if words and _IDENTIFIER.fullmatch(token.text):
            break
        if words and stop_at_rating and not token.word and (token.rating or token.text == "0"):
            if not all(map(is_title, words)):
                break
            words.clear()
        elif token.text:
            words.append(token.text)
    return " ".join(words)


def _tidied(names: list[str]) -> list[str]:
    names = [_FLAG.sub("", name).strip() for name in names]
    ranks = [_RANK.match(name) for name in names]
    if all(ranks) or 2 * sum(bool(rank and rank[0][-1] != " ") for rank in ranks) > len(names):
        names = _unless_confusing(
            names, [name[rank.end() if rank else 0 :] for name, rank in zip(names, ranks, strict=True)]
        )
    if all(name.startswith(f"{chr(ord('A') + row)} ") for row, name in enumerate(names)):
        names = [name[2:] for name in names]
    if any(" " in name or "," in name for name in names):
        for without, share in _COLUMNS_IN_LABELS:
            shorter = [" ".join(without(name.split())) or name for name in names]
            if sum(a != b for a, b in zip(names, shorter, strict=True)) > share * len(names):
                names = _unless_confusing(names, shorter)
    return [_EMPHASIS.sub(r"\2", name.rstrip(":;,=- ").lstrip("- "))[:MAX_NAME_LENGTH] for name in names]


def _unless_confusing(names: list[str], shorter: list[str]) -> list[str]:
    """The shorter names, unless they make several players alike."""
    merged = len(set(names)) - len(set(shorter))
    return names if merged > (len(names) - 3) / 3 and merged else shorter


def _without_first(fits: Callable[[str], object]) -> Callable[[Words], Words]:
    return lambda words: words[1:] if words and fits(words[0]) else words


def _without_last(fits: Callable[[str], object]) -> Callable[[Words], Words]:
    return lambda words: words[:-1] if words and fits(words[-1]) else words


def _without_code(words: Words) -> Words:
    is_shouted = all(word.isupper() for word in words)
    return (
        words[:-1]
        if not is_shouted and _CODE.fullmatch(words[-1]) and words[-1] not in lexicon.club
        else words
    )


def _without_glued_title(words: Words) -> Words:
    name, comma, last = words[-1].rpartition(",") if words else ("", "", "")
    return [*words[:-1], name] if comma and is_title(last) else words


def _without_country(words: Words) -> Words:
    # Listing the countries takes a while, so names too short to hold one are spared it.
    if len(words) > 2 or (words and words[-1].endswith(")")):
        for length in range(min(_MOST_WORDS_IN_COUNTRY, len(words) - 1), 0, -1):
            if is_country("".join(words[-length:])):
                return words[:-length]
            if len(words) - length > 1 and is_country("".join(words[:length])):
                return words[length:]
    return words


# What may be a column that ran into the names, and in what share of the rows it must occur to be one.
_COLUMNS_IN_LABELS: list[tuple[Callable[[Words], Words], float]] = [
    (_without_first(is_title), 0),
    (_without_first(_GRADE.fullmatch), 0.3),
    (_without_first(is_federation), 0.6),
    (_without_country, 0.6),
    (_without_code, 0.6),
    (_without_last(is_title), 0),
    (_without_glued_title, 0),
    (_without_last(_GRADE.fullmatch), 0.2),
]

"""Russian cases and verb forms. The dictionary is slow to load, so it is opened only when needed."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

from bot.language.lexicon import lexicon

_RUSSIAN = re.compile(r"[а-яё]+(?:-[а-яё]+)?")
_LIKELY_PARSE = 0.02
VERB_STARTS = tuple(
    {
        verb[: min(4, len(verb) - 2)]
        for verb in (lexicon.beats | lexicon.loses).entries
        if _RUSSIAN.match(verb)
    }
)


class Case(StrEnum):
    NOMINATIVE = "nomn"
    GENITIVE = "gent"
    DATIVE = "datv"
    ACCUSATIVE = "accs"
    INSTRUMENTAL = "ablt"


_CASE_AFTER = {"с": Case.INSTRUMENTAL, "со": Case.INSTRUMENTAL, "над": Case.INSTRUMENTAL}


class Verb(NamedTuple):
    """`gender` is the subject's, where the form shows it."""

    infinitive: str
    gender: str | None
    is_passive: bool
    is_fact: bool


class Form(NamedTuple):
    """One way to understand a word: as `plain` in `case`."""

    plain: str
    case: Case
    gender: str | None


@cache
def analyser() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def is_russian(word: str) -> bool:
    return bool(_RUSSIAN.fullmatch(word.lower()))


def case_after(preposition: str) -> Case:
    return _CASE_AFTER.get(preposition.lower(), Case.GENITIVE)


@lru_cache(maxsize=1024)
def result_verb(word: str) -> Verb | None:
    """The verb of winning or losing that a word is a form of."""
    if not word.lower().startswith(VERB_STARTS):
        return None
    for parse in analyser().parse(word):
        tag, infinitive = parse.tag, parse.normal_form
        if tag.POS in ("VERB", "PRTS") and (infinitive in lexicon.beats or infinitive in lexicon.loses):
            is_fact = str(tag.tense) in ("past", "pres")
            return Verb(infinitive, tag.gender and str(tag.gender), tag.POS == "PRTS", is_fact)
    return None


@lru_cache(maxsize=8192)
def lemmas(word: str) -> tuple[str, ...]:
    """The dictionary forms that a word is at all likely to have. None if it is not Russian."""
    parses = analyser().parse(word) if is_russian(word) else ()
    return tuple(dict.fromkeys(parse.normal_form for parse in parses if parse.score > _LIKELY_PARSE))


def in_the_nominative(word: str) -> Iterator[str]:
    """Unlike the dictionary form, this keeps the gender and the number, as the words of a phrase do."""
    for parse in analyser().parse(word)[:3]:
        if parse.tag.case and parse.tag.case != "nomn" and (inflected := parse.inflect({"nomn"})):
            yield inflected.word
        if "Supr" in parse.tag and (masculine := parse.inflect({"nomn", "masc", "sing"})):
            yield masculine.word  # the dictionary form of «лучшего» is «хороший»


@lru_cache(maxsize=8192)
def is_in_the_future(word: str) -> bool:
    return is_russian(word) and analyser().parse(word)[0].tag.tense == "futr"


@lru_cache(maxsize=8192)
def is_personal_name(word: str) -> bool:
    return is_russian(word) and analyser().word_is_known(word) and _is_personal(analyser().parse(word)[0])


def is_proper_name(word: str) -> bool:
    """Whether a word can be the name of a person, a place or a firm, as those of teams are."""
    kinds = {"Name", "Surn", "Geox", "Orgn", "Trad"}
    return is_russian(word) and any(kinds & own.tag.grammemes for own in analyser().parse(word))


@lru_cache(maxsize=8192)
def forms(word: str) -> tuple[Form, ...]:
    """What a word of a name may be, in lower case, the likeliest first. Empty if it is no Russian noun."""
    if len(word) < 2 or not is_russian(word):
        return ()
    found = []
    # Teams may be plural, but a person's name is not. Few names never decline.
    for parse in sorted(
        analyser().parse(word),
        key=lambda parse: ("plur" in parse.tag or not _is_personal(parse), "Fixd" in parse.tag),
    ):
        if parse.tag.case in list(Case) and (plain := parse.inflect({Case.NOMINATIVE.value})):
            gender = None if "ms-f" in parse.tag or not parse.tag.gender else str(parse.tag.gender)
            if not ("plur" in parse.tag and _is_personal(parse)):
                found.append(Form(plain.word, Case(str(parse.tag.case)), gender))
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=8192)
def declensions(word: str) -> tuple[Form, ...]:
    """The forms that a plain name takes, each as `plain` in its case."""
    if not is_russian(word):
        return ()
    return tuple(
        Form(declined.word, case, None)
        for parse in analyser().parse(word)
        if parse.tag.case == Case.NOMINATIVE.value
        for case in Case
        if (declined := parse.inflect({case.value}))
    )


def _is_personal(parse: Any) -> bool:
    return any(kind in parse.tag for kind in ("Name", "Surn", "Patr"))

"""Results told with a verb, in English or in Russian of any word order."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.language.lexicon import LETTER, lexicon
from bot.language.names import can_stand_in, fold, is_declined
from bot.language.russian import Case, case_after, is_russian, result_verb
from bot.reading.games.grammar import SCORES, WORD
from bot.reading.games.tokens import Kind
from bot.reading.scores import OVERTIME_OR_SHOOT_OUT, as_forfeit, read_scores
from rating import Outcome, Result

_RELATIONS = {">": 1.0, "=": 0.5, "<": 0.0}
_PREPOSITIONS = lexicon.preposition | lexicon.passive | lexicon.versus
_SCORE_RUN = re.compile(f"{SCORES}[{Kind.ASIDE}{Kind.REMARK}]*")
_HAS_WORD = re.compile(WORD)


class Government(NamedTuple):
    """The `case` of a Russian verb's object and the `gender` of its subject.

    Unless the order `is_certain`, only the forms of the names tell which is which.
    """

    case: Case
    gender: str | None
    is_certain: bool


class Sentence(NamedTuple):
    subject: str
    opponent: str | None
    results: tuple[Result, ...]
    government: Government | None = None


class _Phrase(NamedTuple):
    """A stretch of a sentence that may name a player, and the preposition before it."""

    text: str
    start: int
    preposition: str = ""


def read_sentence(tokens: list[str], shape: str, capitals_are_names: bool) -> Sentence | None:
    """The result that a sentence tells, trying each word that could be its verb."""
    if any(token.islower() and token in lexicon.negation for token in tokens) or tokens[-1] == "?":
        return None
    verbs = [at for at, kind in enumerate(shape) if kind in (Kind.VERB, Kind.RELATION)]
    capitalised = [at for at in verbs if tokens[at].strip()[0].isupper()]
    plain = [at for at in verbs if at not in capitalised]
    if len(plain) > 2 or shape.count(Kind.RELATION) > 1:
        return None
    tried = (_around(tokens, shape, at) for at in (*plain, *(() if capitals_are_names else capitalised)))
    found = [sentence for sentence in tried if sentence]
    return next((sentence for sentence in found if sentence.subject), next(iter(found), None))


def subjects_share(word: str) -> float:
    """What the subject of a verb in the active voice got from the game."""
    infinitive = verb.infinitive if (verb := result_verb(word)) else word
    return _RELATIONS.get(
        word, 1.0 if infinitive in lexicon.beats else 0.0 if infinitive in lexicon.loses else 0.5
    )


def _around(tokens: list[str], shape: str, at: int) -> Sentence | None:
    word = tokens[at].strip()
    verb = result_verb(word)
    if verb and not verb.is_fact:
        return None
    share = subjects_share(word)

    run = next((run for run in _SCORE_RUN.finditer(shape) if run.start() or shape[0] != Kind.CLOCK), None)
    scores = range(*run.span()) if run else range(0)
    phrases = _phrases(tokens, shape, at, scores)
    second: str | None
    if share != 0.5 and (pair := _with_named_winner(phrases, shape, at, share)):
        first, second, share = pair
        government = None
    elif sides := _subject_and_opponent(phrases, at, is_draw=share == 0.5, word=word):
        first, second = sides[0].text, sides[1].text if sides[1] else None
        preposition = sides[1].preposition if sides[1] else ""
        if second and not preposition and _is_a_trophy(second):
            return None
        if (verb and verb.is_passive) or (preposition in lexicon.passive and word in lexicon.beats):
            share = 1 - share
        government = None
        if is_russian(preposition):
            government = Government(case_after(preposition), None, True)
        elif verb:
            case = Case.ACCUSATIVE if verb.infinitive in lexicon.beats else Case.DATIVE
            government = Government(Case.INSTRUMENTAL if verb.is_passive else case, verb.gender, not first)
    else:
        return None

    ending = "".join(tokens[max(at + 1, scores.stop) :])
    result = _oriented("".join(tokens[scores.start : scores.stop]), ending, share)
    return Sentence(first, second, (result,), government) if result else None


def _is_a_trophy(name: str) -> bool:
    """`Ann won the Spring Cup` tells of no game."""
    words = name.split()
    return (words[0].islower() and words[-1] in lexicon.trophy) or words[0] in lexicon.trophy


def _oriented(scores: str, ending: str, share: float) -> Result | None:
    """The verb says who won, whichever way round the score is written."""
    plain = Result(share, 1 - share, Outcome.SCORE)
    if lexicon.forfeit.search(f"{scores} {ending}"[-40:].lower() if scores else _lower_case_words(ending)):
        return as_forfeit(plain)
    if not scores or (lexicon.retired.search(f"{scores} {ending}") and share != 0.5):
        return plain
    scored = read_scores(scores, ending if OVERTIME_OR_SHOOT_OUT.search(ending) else "")
    if scored is None or len(scored.results) != 1:
        return None
    result = scored.results[0]
    if result.outcome is Outcome.SHOOT_OUT and share == 0.5:
        return None if scored.winner_is_named else result
    return next((side for side in (result, result.reversed()) if side.share == share), None)


def _lower_case_words(text: str) -> str:
    return " ".join(word for word in text.split() if not word.istitle())


def _phrases(tokens: list[str], shape: str, verb: int, scores: range) -> list[_Phrase]:
    """The stretches between the verb, the scores, prepositions, joints and the ends of sentences."""
    phrases, start, preposition = [], 0, ""
    for at, (token, kind) in enumerate(zip([*tokens, ""], shape + Kind.GAP, strict=True)):
        is_small = not token.istitle() or at == 0 or (len(token.strip()) == 1 and at < verb)
        is_preposition = is_small and token in _PREPOSITIONS and token.strip() not in ("С.", "У.")
        is_break = kind in (Kind.DASH, Kind.COLON, Kind.VERSUS)
        joins = token in lexicon.conjunction and token.islower() and tokens[verb] in lexicon.draw
        is_auxiliary = token.islower() and token in lexicon.auxiliary
        if at in (verb, len(tokens)) or at in scores or is_preposition or is_break or joins or is_auxiliary:
            text = "".join(tokens[start:at])
            if _HAS_WORD.search(shape, start, at):
                is_about_score = text.islower() and text in lexicon.with_score
                phrases += [] if is_about_score else [_Phrase(text.strip(), start, preposition)]
                preposition = ""
            start = at + 1
            preposition = token.strip() if is_preposition else preposition
    return phrases


def _with_named_winner(
    phrases: list[_Phrase], shape: str, verb: int, share: float
) -> tuple[str, str, float] | None:
    """`Anna - Boris: Boris won` and `Аня - Боря, победил Боря`: the two names, and the first one's share."""
    if (
        len(phrases) < 2
        or phrases[1].start > verb
        or shape[phrases[1].start - 1] not in (Kind.DASH, Kind.VERSUS)
    ):
        return None
    first, second, *rest = (phrase.text for phrase in phrases)
    if not rest:
        second, _, named = second.rpartition(",")
        rest = [named]
    side = named_side(rest[0], first, second) if second and len(rest) == 1 else None
    return None if side is None else (first, second, abs(share - side))


def _subject_and_opponent(
    phrases: list[_Phrase], verb: int, is_draw: bool, word: str
) -> tuple[_Phrase, _Phrase | None] | None:
    before = [phrase for phrase in phrases if phrase.start < verb]
    after = [phrase for phrase in phrases if phrase.start > verb]
    nobody = _Phrase("", 0)
    if before and after and (not is_draw or len(before) == 1 or after[0].preposition):
        near = before[-1], after[0]
    elif len(before) > 1 and (is_draw or is_russian(word)):
        near = before[-2], before[-1]
    elif len(after) > 1 and ((is_draw and word not in lexicon.draws) or is_russian(word)):
        near = after[0], after[1]
    elif len(phrases) == 1 or (after and not before):
        only = (after or before)[0]
        if is_russian(word) and (split := _two_russian_names(only)):
            return split
        if only.preposition or (after and not is_draw):
            return nobody, only
        return (only, None) if is_draw and (before or word != "=") else None
    else:
        return None
    # "У Бори выиграла Вера"
    return near[::-1] if is_russian(near[0].preposition) and not near[1].preposition else near


def _two_russian_names(phrase: _Phrase) -> tuple[_Phrase, _Phrase] | None:
    """`Аню Боря` or `у Бори Вера`: names side by side, of which only one is in the nominative."""
    words = phrase.text.split()
    if len(words) not in (2, 4):
        return None
    one, other = " ".join(words[: len(words) // 2]), " ".join(words[len(words) // 2 :])
    plain = [can_stand_in(name, Case.NOMINATIVE) for name in (one, other)]
    agree = any(can_stand_in(phrase.text, case) for case in Case)
    if agree or not any(plain) or (phrase.preposition and not plain[1]):
        return None
    first, second = phrase._replace(text=one), _Phrase(other, phrase.start)
    return (second, first) if phrase.preposition else (first, second)


def is_turned_round(
    first: str, second: str, government: Government, familiarity: Callable[[str, str], int] = lambda *_: 0
) -> bool:
    """Whether the object stands first, as in `Аню обыграл Боря`.

    Where grammar allows both orders, the one with more `familiarity(subject, object)` holds.
    """

    def merit(subject: str, opponent: str) -> tuple[bool, int]:
        fits = can_stand_in(subject, Case.NOMINATIVE, government.gender)
        return fits and can_stand_in(opponent, government.case), familiarity(subject, opponent)

    if government.is_certain:
        return False
    straight, turned = merit(first, second), merit(second, first)
    # Two known players outweigh a dictionary that lacks a name.
    return turned[1] == 2 > straight[1] or (turned[0] and turned > straight and straight[1] < 2)


def named_side(remark: str, *sides: str) -> int | None:
    """Which of the two sides a remark names, if just one."""
    words = _name_words(remark)
    shared = [
        sum(
            any(fold(word) == fold(part) or is_declined(word, part) for word in words)
            for part in _name_words(side)
        )
        for side in sides
    ]
    return None if shared[0] == shared[1] else int(shared[1] > shared[0])


def _name_words(text: str) -> Sequence[str]:
    return re.findall(rf"{LETTER}[\w'’-]*", text)

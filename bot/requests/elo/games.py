"""Giving each opponent a result, whether it stands before the rating or after it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from bot.elo_query import EloGame, EloQuery
from bot.language.lexicon import lexicon
from bot.language.russian import is_russian, lemmas
from bot.problems import Problem, phrase
from bot.requests.elo.sentence import OWN, STOPS, VERBS, Sentence, bad_rating, check_games, rating_of
from bot.requests.tokens import Token
from rating import Outcome

_SIGNS = {"PLUS": 1.0, "EQUALS": 0.5, "DASH": 0.0}
_LETTERS = ((lexicon.win, 1.0), (lexicon.draw, 0.5), (lexicon.loss, 0.0))


@dataclass(eq=False)
class Outcomes:
    """One result as it was written, and how often it happened. A word may serve several opponents."""

    token: Token
    score: float
    forfeit: bool = False
    times: int = 1

    @property
    def is_word(self) -> bool:
        return self.token.is_word and len(self.token.text) > 1


def results_in(sentence: Sentence) -> list[Outcomes]:
    """The results that are told in words."""
    verbs = [verb for verb in sentence.left(*VERBS) if _has_happened(verb, sentence)]
    # In "how many points do I win", the verb tells of no game.
    told = [verb for verb in verbs if not any("how_many" in token for token in _asked_before(sentence, verb))]
    return [Outcomes(verb, _score_of(verb, sentence)) for verb in told or verbs]


def _has_happened(verb: Token, sentence: Sentence) -> bool:
    """Not so in `couldn't beat`, «чуть не выиграл» or `a winning position`."""
    before = next(
        (
            token
            for token in sentence.run(verb, -1)
            if token.is_any("not", "nearly") or not token.is_any("can", "unreal", "to", "me")
        ),
        None,
    )
    is_denied = before is not None and before.is_any("not", "nearly")
    return not is_denied and not sentence.is_next(verb, 1, "position")


def _asked_before(sentence: Sentence, verb: Token) -> Iterator[Token]:
    for token in sentence.run(verb, -1):
        if token.is_any("suppose", "reason", "and", "in_return"):
            return
        yield token


def _score_of(verb: Token, sentence: Sentence) -> float:
    if "draws" in verb:
        return 0.5
    by = sentence.next(verb, 1)
    is_passive = (
        "beats" in verb
        and by is not None
        and "passive" in by
        and sentence.is_beside(by, 1, "RATING", "opponent")
    )
    return float(("beats" in verb) != (is_passive or _is_the_opponents(verb, sentence)))


def _is_the_opponents(verb: Token, sentence: Sentence) -> bool:
    """`He won`, `1900 beat me`, «меня обыграл 1900»."""
    after = next(
        (
            token
            for token in sentence.run(verb, 1)
            if "me_object" in token or not token.is_any("over", "filler")
        ),
        None,
    )
    if after and "me_object" in after and not sentence.is_beside(after, 1, "RATING", "rating"):
        return True
    before = next(
        (t for t in sentence.run(verb, -1) if not t.is_any("unreal", "future") and t.concepts != {"filler"}),
        None,
    )
    if _opens_with_the_other_side(verb, sentence):
        return True
    if before is None:  # "My opponent, rated 1745, won."
        earlier = [token for token in sentence.tokens if token.end <= verb.start][-6:]
        is_set_off = any(
            "opponent" in token and sentence.is_next(token, 1, "COMMA") for token in earlier[:-2]
        )
        return is_set_off and not any(token.is_any(*OWN, "STOP") for token in earlier[-4:])
    if "me_object" in before:
        return is_russian(before.text) and not sentence.has("how_many")
    is_subject = not is_russian(before.text) or before.text.lower() in lemmas(before.text)
    return "opponent" in before and is_subject and not sentence.is_next(before, -1, "over", "versus", "game")


def _opens_with_the_other_side(verb: Token, sentence: Sentence) -> bool:
    """`My opponent 1900 resigned`, «дочку (1100) обыграл мальчик»."""
    earlier = (token for token in reversed(sentence.tokens) if token.end <= verb.start)
    clause = takewhile(lambda token: not token.is_any("STOP", "QUESTION", "and"), earlier)
    words = [token for token in clause if token.is_word and not token.is_any("rating", "elo")]
    if not words:
        return False
    if "opponent" in words[0]:
        is_set_off = sentence.is_next(verb, -1, "COMMA")
        return "gives_up" in verb and not is_set_off and not sentence.is_next(words[0], -1, "over", "versus")
    opening = words[0].text.lower()
    is_declined = is_russian(opening) and opening not in lemmas(opening)
    return "dependant" in words[0] and is_declined and sentence.next(words[0], -1) is None and "beats" in verb


def _written(sentence: Sentence, query: EloQuery, own: Token | None) -> list[Outcomes]:
    """The results that are figures, letters or signs."""
    found = []
    for token in sentence.tokens:
        before, after = sentence.next(token, -1), sentence.next(token, 1)
        follows_a_rating = before is not None and "RATING" in before and before is not own
        is_prefix = (
            after is not None
            and "RATING" in after
            and after.start == token.end
            and not (before and before.end == token.start)
        )
        if token in sentence.used or token is own:
            continue
        if token.result and (
            token.result.outcome is Outcome.FORFEIT or token.result.first + token.result.second == 1
        ):
            is_black = (
                any("black" in other for other in sentence.tokens) and len(sentence.left("RATING")) == 1
            )
            result = token.result.reversed() if is_black else token.result
            found.append(Outcomes(token, result.first, result.outcome is Outcome.FORFEIT))
        elif "NUMBER" in token and token.value in (0, 0.5, 1) and (not token.is_word or token.value == 0.5):
            found += (
                []
                if sentence.is_next(token, 1, "game", "round", "times", *VERBS)
                else [Outcomes(token, float(token.value or 0))]
            )
        elif len(token.text) == 1 and token.is_word and (token.text.isupper() or follows_a_rating):
            ends = after is None or after.is_any("RATING", *STOPS) or after in sentence.used
            found += [Outcomes(token, score) for words, score in _LETTERS if ends and token.text in words]
        elif signs := [score for sign, score in _SIGNS.items() if sign in token]:
            is_a_link = (
                "DASH" in token
                and after is not None
                and not after.is_any("RATING", *STOPS)
                and after not in sentence.used
            )
            is_alone = (
                "EQUALS" in token
                and before is not None
                and before.is_any("RATING", "DASH", "NUMBER", *STOPS)
                and (before is not own or sentence.is_next(token, 1, "RATING"))
            )
            if is_prefix or is_alone or (follows_a_rating and not is_a_link and "EQUALS" not in token):
                found.append(Outcomes(token, signs[0], forfeit=not is_prefix and signs[0] != 0.5))
    # Beside `=` and with no figures, + and − are a win and a loss.
    if any(one.forfeit for one in found) and {one.token.text for one in found} - {"+", "-"} == {"="}:
        query.notes.append(phrase("elo.signs"))
        return [replace(one, forfeit=False) for one in found]
    return found


def take_games(sentence: Sentence, query: EloQuery, own: Token | None) -> list[EloGame]:
    told = results_in(sentence)
    _take_counts(sentence, told)
    results = {one.token: one for one in (*told, *_written(sentence, query, own))}
    sentence.use(results)
    opponents = _opponents(sentence, query, own, results)
    ordered = sorted(results.values(), key=lambda one: one.token.start)
    if len(opponents) == 1:
        return _against_one(sentence, opponents[0], ordered)
    if len(told) == 1 and told[0].times == len(opponents):  # "beat two, 1550 and 1620"
        told[0].times = 1
    for spreads in (True, False):
        if (paired := _paired(sentence, opponents, ordered, spreads)) is not None:
            break
    else:
        raise Problem("elo_unmatched", results=len(ordered), opponents=len(opponents))
    games = []
    for at, token in enumerate(opponents):
        one, end = (
            paired.get(token),
            opponents[at + 1].start if at + 1 < len(opponents) else len(sentence.text),
        )
        if one is None:
            _refuse_result(sentence, token, at + 1)
        start = min(token.start, one.token.start) if one else token.start
        end = min(
            [
                end,
                *(
                    other.token.start
                    for other in ordered
                    if one and one.token.start < token.start < other.token.start
                ),
            ]
        )
        is_forfeit = any(start <= mark.start < end for mark in sentence.left("forfeit"))
        game = EloGame(
            rating_of(token, sentence, at + 1),
            one.score if one else None,
            is_forfeit or bool(one and one.forfeit),
        )
        games += [game] * (one.times if one else 1)
        check_games(len(games))
    return games


def _take_counts(sentence: Sentence, told: Sequence[Outcomes]) -> None:
    """`3 wins`, `won 3 games`, `beat him twice`."""
    for token in sentence.left("NUMBER") if told else ():
        count = token.value or 0
        is_counted = (
            sentence.is_beside(token, 1, "game", "times", "RATING", *VERBS)
            or sentence.is_beside(token, -1, *VERBS)
            or "times" in token
        )
        if (
            is_counted
            and count % 1 == 0
            and (
                count > 1
                or sentence.is_next(token, 1, *VERBS)
                or token.is_word
                or any(one.times > 1 for one in told)
            )
        ):
            free = [one for one in told if one.times == 1] or told
            one = min(
                free,
                key=lambda one: min(abs(one.token.start - token.end), abs(token.start - one.token.end) + 0.5),
            )
            check_games(int(count))
            one.times = int(count)
            sentence.use([token])


def _opponents(
    sentence: Sentence, query: EloQuery, own: Token | None, results: dict[Token, Outcomes]
) -> list[Token]:
    found: list[Token] = []
    is_terse = not any(token.is_any(*OWN, *VERBS, "opponent") for token in sentence.tokens)
    for token in sentence.tokens:
        before, after = sentence.next(token, -1), sentence.next(token, 1)
        opens_a_game = (
            before is own or before in results or (before is not None and before.is_any("STOP", "forfeit"))
        )
        if token is own or (token in sentence.used and token not in results):
            continue
        if "RATING" in token:
            is_own_again = found and token.value == query.rating and sentence.is_next(token, 1, "RATING")
            found += [] if is_own_again else [token]
        elif (
            is_terse
            and opens_a_game
            and after in results
            and (token.text in ("0", "?") or "not" in token)
            and (found or token.text != "0")
            and (not found or any(one.start > found[-1].start for one in results if one.start < token.start))
        ):
            results.pop(token, None)  # an opponent without a rating
            found.append(token)
        elif is_terse and "NUMBER" in token and token not in results and opens_a_game:
            glued = after.text if after and after.start == token.end and after.is_word else ""
            raise bad_rating(token.text + glued, len(found) + 1)
    sentence.use(found)
    return found


def _against_one(sentence: Sentence, opponent: Token, results: Sequence[Outcomes]) -> list[EloGame]:
    rating, is_forfeit = rating_of(opponent, sentence, 1), sentence.has("forfeit")
    words = [one for one in results if one.is_word]
    # "Won 1-0" tells of one game, and "if I win or lose" of none yet.
    results = words or results
    scores = {one.score for one in results}
    if (
        len(scores) > 1
        and (sentence.has("or", "suppose") or _asks_for_all(sentence, scores))
        and all(one.times == 1 for one in results)
    ):
        return [EloGame(rating, None)]
    if len(scores) == 1 and words:
        results = [max(results, key=lambda one: one.times)]
    if not results:
        _refuse_result(sentence, opponent, 1)
    games = [
        EloGame(rating, one.score, is_forfeit or one.forfeit) for one in results for _ in range(one.times)
    ]
    check_games(len(games))
    return games or [EloGame(rating, None, is_forfeit)]


def _asks_for_all(sentence: Sentence, scores: set[float]) -> bool:
    """`Win, draw and loss against 2130?`"""
    return len(scores) == 3 and not sentence.has("NUMBER", "then")


def _paired(
    sentence: Sentence, opponents: Sequence[Token], results: Sequence[Outcomes], spreads: bool
) -> dict[Token, Outcomes] | None:
    """None if a result is left over. If a word `spreads`, it holds for all opponents up to the next."""
    if len(results) == len(opponents) and (not results or results[0].token.start > opponents[-1].start):
        return dict(zip(opponents, results, strict=True))
    paired: dict[Token, Outcomes] = {}
    waiting: list[Token] = []
    last: Outcomes | None = None
    ahead: Outcomes | None = None
    items: dict[int, Token | Outcomes] = {token.start: token for token in opponents}
    items |= {one.token.start: one for one in results}
    for item in map(items.__getitem__, sorted(items)):
        if isinstance(item, Token):
            if ahead and (
                ahead not in paired.values() or (spreads and ahead.is_word and _goes_on(sentence, item))
            ):
                paired[item] = ahead
            else:
                waiting.append(item)
            last = None
        elif last and last.is_word and not item.is_word and last.score == item.score:
            continue  # "won 1-0"
        elif waiting:
            paired |= dict.fromkeys(waiting if item.is_word else waiting[-1:], item)
            waiting, last, ahead = [], item, None
        elif ahead and ahead not in paired.values():
            return None
        elif not (ahead and ahead.is_word and not item.is_word and ahead.score == item.score):
            last = ahead = item
    return None if ahead and ahead not in paired.values() else paired


def _goes_on(sentence: Sentence, opponent: Token) -> bool:
    """Whether nothing before an opponent can be a verb of its own that we don't know."""
    return not any(
        (not token.concepts and token.text.islower()) or "gain" in token
        for token in sentence.run(opponent, -1)
    )


def _refuse_result(sentence: Sentence, opponent: Token, number: int) -> None:
    """Name what stands in the place of a result, unless it is talk that goes on."""
    typed = sentence.next(opponent, 1)
    if typed is None or typed in sentence.used:
        return
    after = sentence.next(typed, 1)
    is_last = after is None or after.is_any("RATING", "STOP", "COMMA")
    if is_last and (
        typed.is_any("NUMBER", "SCORE")
        or (not typed.concepts and typed.text.islower() and not sentence.has(*OWN))
    ):
        raise Problem("elo_bad_score", game=number, opponent=opponent.text, value=typed.text[:20])

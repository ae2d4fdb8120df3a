"""A player's card as chess-results and FIDE's site show it, with tabs or with spaces for them."""

import re
from collections.abc import Iterator, Sequence

from bot.elo_query import MAX_K, EloGame, EloQuery, games_adding_up
from bot.language.lexicon import LETTER, lexicon
from bot.problems import Problem
from bot.reading.numbers import parse_number, parse_rating
from bot.requests.elo.sentence import Sentence, check_games
from bot.sources.cleaning import clean
from rating import Rules

_LONGEST_CARD = 50_000
_FIDE_HEAD = re.compile(r"^\s*Rc\s+Ro\s.*\n\s*\d{3,4}\s+(\d{3,4})\s", re.M)
# The opponent's rating, perhaps a star and a federation, then w, n, chg, K and K × chg.
_FIDE_ROW = re.compile(
    rf"^[ \t]*{LETTER}[^\d\n]*\s"
    r"(\d{3,4})[ \t*]+(?:[A-Z]{3}[ \t]+)?"
    r"(\d{1,2}\.[05]0?)[ \t]+(\d{1,2})[ \t]+[-+]?\d+\.\d+[ \t]+(\d{1,3})[ \t]+[-+]?\d+\.\d+[ \t]*$",
    re.M,
)
_OWN_RATING = re.compile(rf"^ *({LETTER}[^\d\n]{{0,30}}?)[ \t:]+(\d{{3,4}})[ \t]*$", re.M)
_ROW = re.compile(rf"\s*(?:(?:\d+|-)\s+){{1,4}}({LETTER}\D*)(.*)")
_POINTS = r"\d{1,2}(?:[.,]5)?"
_RESULT = r"(?:(?P<colour>[-wsbбч■□⬜⬛]) ?)?(?P<score>[01½]|0[.,]5|[-+])(?P<forfeit> ?[KkFf])?(?!\S)"


def is_a_card(text: str) -> bool:
    if len(text) > _LONGEST_CARD or text.count("\n") < 2:
        return False
    return bool(_FIDE_HEAD.search(text) or (_own_rating(text) and _heads(text.split("\n"))))


def read_card(text: str) -> EloQuery | None:
    """None if the text is no card. A rating that is typed above the card comes before the card's own."""
    text = clean(text[:_LONGEST_CARD])
    lines = text.strip().split("\n")
    query = EloQuery(None, rules=Rules.FIDE, is_of_another=True)
    if rows := _FIDE_ROW.findall(text):
        for opponent, score, count, k in rows:
            query.games += games_adding_up([int(opponent)] * int(count), float(score))
            query.k = int(k) if 0 < int(k) <= MAX_K else None
        own = [int(rating) for rating in _FIDE_HEAD.findall(text)]
        if len(set(own)) > 1:
            raise Problem("elo_several_periods")
    elif heads := _heads(lines):
        query.games = list(_games(lines[heads[0] + 1 :], heads[1], query))
        own = [rating for rating in [_own_rating("\n".join(lines[: heads[0]]))] if rating]
    else:
        return None
    check_games(len(query.games))
    opening = Sentence(lines[0] if len(lines[0].split()) < 8 and not _FIDE_ROW.search(lines[0]) else "")
    opening.take_settings(query)
    typed = [
        int(token.value or 0)
        for token in opening.left("RATING")
        if not (opening.unknown_words or opening.has("national")) and all(t.concepts for t in opening.tokens)
    ]
    query.rating = next(filter(None, (parse_rating(str(rating)) for rating in (*typed, *own))), None)
    if query.rating is None or not query.games:
        raise Problem("elo_card_without_rating" if query.games else "elo_incomplete")
    return query


def _own_rating(text: str) -> int | None:
    """The international rating if there is one, or else the plain one."""
    labelled = [(Sentence(label), int(value)) for label, value in _OWN_RATING.findall(text[:2000])]
    own = [
        (label, value)
        for label, value in labelled
        if label.has("rating", "elo") and not label.has("performance", "average")
    ]
    own.sort(key=lambda pair: (not pair[0].has("fide", "international"), pair[0].has("national")))
    return own[0][1] if own else None


def _heads(lines: Sequence[str]) -> tuple[int, list[str]] | None:
    """The line of column heads of a list of one player's rounds, and those heads."""
    for at, line in enumerate(lines[:40]):
        heads = line.split()
        names = sum(head in lexicon.player or head in lexicon.opponent for head in heads)
        if (
            heads
            and heads[0] in lexicon.round
            and names == 1
            and any(head in lexicon.result for head in heads)
        ):
            return at, heads
    return None


def _games(lines: Sequence[str], heads: Sequence[str], query: EloQuery) -> Iterator[EloGame]:
    has_points = any(head in lexicon.total for head in heads)
    ending = re.compile(rf"(?<!\S){_POINTS}\s+{_RESULT}" if has_points else rf"(?<!\S){_RESULT}")
    ratings = [
        head.lower()
        for head in heads
        if head.lower().startswith(tuple(lexicon.rating.entries)) and "+" not in head
    ]
    for line in filter(str.strip, lines):
        if not (row := _ROW.fullmatch(line)):
            query.left_out.append(line.strip()[:60])
            continue
        if (lexicon.bye | lexicon.absent).search(row[1]):
            yield EloGame(None, None, forfeit=True)
            continue
        numbers = list(re.finditer(r"(?<!\S)(?:0|\d{3,4})(?!\S)", row[2]))[: max(1, len(ratings))]
        result = ending.search(row[2], numbers[-1].end()) if numbers else None
        if result is None:
            query.left_out.append(" ".join(line.split())[:60])
            continue
        column = next((at for at, head in enumerate(ratings[: len(numbers)]) if head.endswith("i")), 0)
        score = result["score"]
        is_forfeit = bool(result["forfeit"]) or score in "+-"
        yield EloGame(
            parse_rating(numbers[column][0]), float(score == "+" or parse_number(score) or 0), is_forfeit
        )
        after = row[2][result.end() :].split()
        if "K" in heads and len(after) > 1 and after[-2].isdecimal() and 0 < int(after[-2]) <= MAX_K:
            query.k = int(after[-2])

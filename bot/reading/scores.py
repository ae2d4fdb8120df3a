"""What the scores of one match, and the remarks beside them, say about who won."""

import re
from functools import lru_cache
from typing import NamedTuple

from bot.language.lexicon import LETTER, Words, lexicon
from bot.reading.numbers import FORFEIT, SIDE, parse_score
from rating import Outcome, Result

_PAIR = rf"{SIDE}\s{{0,6}}[-:]\s{{0,6}}{SIDE}"
_ANY_SCORE = re.compile(rf"{_PAIR}|=[-:]=|{FORFEIT}|-:-")
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_SLASHED_SET = re.compile(r"(?<=\d)/(?=\d)")
_KICKS = r"\d{1,2} ?[-:] ?\d{1,2}|\+:-|-:\+"
_SHOOT_OUT = re.compile(
    rf"{lexicon.shoot_out.pattern}[-.:, (]{{0,4}}(?P<after>{_KICKS})(?![.\s]*{lexicon.overtime.pattern})"
    rf"|(?<!\d)(?!(?P<level>\d+) ?[-:] ?(?P=level)\b)(?P<before>{_KICKS})"
    rf"[ ,]{{0,2}}(?:{LETTER}{{1,5}} ){{0,2}}{lexicon.shoot_out.pattern}\.?"
)
# The kicks beside each side's goals: 1 (4) - (3) 1, 1(4)-1(3) and (4) 1-1 (3).
_KICKS_BESIDE = re.compile(
    r"(\d+) ?\((\d+)\) ?[-:] ?(?:\((\d+)\) ?\1|\1 ?\((\d+)\))|\((\d+)\) ?(\d+) ?[-:] ?\6 ?\((\d+)\)"
)
_SLASH_BETWEEN_SCORES = re.compile(r"(?<=\d)/(?=\d+[-:]\d)")
_BESIDE_SCORES = re.compile(r"(?:[\s,;/*.-]|\b[0-3]\b)*")  # the digits are league points
# Away from a score, a mark of one or two letters may mean anything.
SHOOT_OUT_IN_WORDS = Words(word for word in lexicon.shoot_out.entries if len(word) > 2)
OVERTIME_OR_SHOOT_OUT = lexicon.overtime | lexicon.shoot_out
_CELL_REMARKS = OVERTIME_OR_SHOOT_OUT | lexicon.forfeit | lexicon.cell_remark
_GOALS_AND_POINTS = re.compile(
    r"(?<![\d:-])([0-5])-(\d\d?) - ([0-5])-(\d\d?)(?![\d:-])(?<![01]-[01] - [01]-[01])"
)
_SET_WINS = (6, 7, 11, 15, 21, 25)


class Scored(NamedTuple):
    """The games that were played, none if the match was not.

    With `winner_is_named`, the remark names the shoot-out's winner, whatever the order of the kicks.
    """

    results: tuple[Result, ...]
    winner_is_named: bool = False


@lru_cache(maxsize=4096)
def read_scores(scores: str, remark: str = "") -> Scored | None:
    """Read `3:1`, `6-4 3-6 7-6(5)` or `1:1 (пен. 4:3)`. None if the scores make no sense together."""
    if beside := _KICKS_BESIDE.search(scores):
        own, other = (beside[2], beside[3] or beside[4]) if beside[1] else (beside[5], beside[7])
        goals = float(beside[1] or beside[6])
        return Scored((after_shoot_out(Result(goals, goals), int(own) > int(other)),))
    remark = re.sub(r"\{[^{}]*\}", "", remark)  # an engine's note on how a played game ended
    if scores.count("/") > 1 and "1/2" not in scores:
        scores = _SLASHED_SET.sub(":", scores)
    whole = f"{scores} {remark}"
    written = _written(_BRACKETS.sub(" ", scores))
    remark = _opening(remark)
    if lexicon.unplayed.search(remark) and not lexicon.forfeit.search(remark):
        return Scored(())
    if written == [None]:
        return Scored(())

    for kicks in _SHOOT_OUT.finditer(whole):
        rest = _written(_BRACKETS.sub(" ", f"{whole[: kicks.start()]} {whole[kicks.end() :]}"))
        decider = parse_score(kicks["after"] or kicks["before"])
        if rest and rest[0] and decider and decider.share != 0.5:
            if rest[0].share != 0.5:  # the kicks settled a tie of two legs, or are already in the score
                return Scored((_marked_as_shoot_out(rest[0], only_if=decider[:2] in ((1, 0), (0, 1))),))
            is_named = bool(lexicon.win.search(remark))
            return Scored((after_shoot_out(rest[0], decider.share == 1),), is_named)

    results = _combined([result for result in written if result], whole)
    if len(results) != 1:
        return Scored(results) if results else None
    result = results[0]
    if lexicon.forfeit.search(f"{scores} {remark}"):
        return Scored((as_forfeit(result),))
    if result.share == 0.5 and result.outcome is Outcome.SCORE:
        return _after_a_draw(result, whole, remark)
    is_marked = len(written) == 1 and any(
        word in lexicon.shoot_out for word in re.findall(f"{LETTER}+", f"{scores} {remark}")
    )
    result = _marked_as_shoot_out(result, only_if=is_marked)
    return Scored((_marked_as_overtime(result) if lexicon.overtime.search(f"{scores} {remark}") else result,))


def read_cell_scores(cell: str) -> tuple[Result, ...] | None:
    """The matches in a cell of a grid, where the scores side by side are separate games."""
    points = re.fullmatch(rf"[0-3] ?\(({_PAIR})\)", cell)
    text = points[1] if points else cell if cell.startswith("1/2") else _SLASH_BETWEEN_SCORES.sub(" ", cell)
    outside = _BRACKETS.sub(" ", text)
    words = re.findall(f"{LETTER}+(?:[./]{LETTER}+)*", _ANY_SCORE.sub(" ", text))
    beside = re.sub(LETTER, "", _ANY_SCORE.sub(" ", outside))
    if not (all(word in _CELL_REMARKS for word in words) and _BESIDE_SCORES.fullmatch(beside)):
        return None
    written = tuple(filter(None, _written(outside)))
    if len(written) == 1 and (words or outside != text) and (scored := read_scores(text)):
        return scored.results or None
    return written or None


def in_points(text: str) -> str:
    """In Gaelic games each side has goals and points, as in `2-10 - 3-19`, and a goal is worth three."""

    def added(score: re.Match[str]) -> str:
        return "-".join(str(3 * int(score[at]) + int(score[at + 1])) for at in (1, 3))

    return _GOALS_AND_POINTS.sub(added, text) if " - " in text else text


def is_a_set(own: float, other: float) -> bool:
    return max(own, other) in _SET_WINS or (min(own, other) > 5 and abs(own - other) == 2)


def are_sets(text: str) -> bool:
    return all(result and is_a_set(result.first, result.second) for result in _written(text))


def after_shoot_out(level: Result, first_won: bool) -> Result:
    """The winner of a shoot-out gets one more goal."""
    return Result(level.first + first_won, level.second + (not first_won), Outcome.SHOOT_OUT)


def as_forfeit(result: Result) -> Result:
    return Result(float(result.share == 1), float(result.reversed().share == 1), Outcome.FORFEIT)


def _written(text: str) -> list[Result | None]:
    return [parse_score(" ".join(match[0].replace("=", "½").split())) for match in _ANY_SCORE.finditer(text)]


def _opening(remark: str) -> str:
    """The part of a remark that is about the result. A word deep in a comment or a list of scorers is not."""
    words = re.findall(f"{LETTER}{{2,}}", remark)
    if len(words) <= (8 if lexicon.shoot_out.search(remark) else 4):
        return remark
    return words[0] if words[0].islower() else ""


def _marked_as_shoot_out(result: Result, only_if: bool) -> Result:
    """Ice hockey writes the deciding goal into the score."""
    fits = only_if and result.outcome is Outcome.SCORE and abs(result.first - result.second) == 1
    return result._replace(outcome=Outcome.SHOOT_OUT) if fits else result


def _marked_as_overtime(result: Result) -> Result:
    return result._replace(in_overtime=result.outcome is Outcome.SCORE)


def _after_a_draw(level: Result, whole: str, remark: str) -> Scored:
    """A draw, unless what follows it is the score after extra time or that of a shoot-out."""
    if lexicon.shoot_out.search(remark) and lexicon.win.search(remark) and not level.first % 1:
        return Scored((after_shoot_out(level, True),), winner_is_named=True)
    later = [result for result in _written(whole)[1:] if result and result.outcome is Outcome.SCORE]
    # A score at half-time cannot exceed the final one.
    beyond = [result for result in later if max(result[:2]) > level.first and result.share != 0.5]
    if len(beyond) != 1 or level.first % 1 or lexicon.aggregate.search(whole) or max(beyond[0][:2]) > 20:
        return Scored((level,))
    if lexicon.overtime.search(whole) and min(beyond[0][:2]) >= level.first:
        return Scored((_marked_as_overtime(beyond[0]),))
    is_alone_in_brackets = re.fullmatch(rf"[^()]*\( ?{_PAIR} ?\)\W*", whole)
    return Scored((after_shoot_out(level, beyond[0].share == 1) if is_alone_in_brackets else level,))


def _combined(results: list[Result], text: str) -> tuple[Result, ...]:
    """Several scores in a row are the sets of one match, a match and its sets, or separate games."""
    if len(results) < 2:
        return tuple(results)
    if results[0].share == 0.5 and lexicon.overtime.search(text):
        return (results[0],)
    sets = [r for r in results if is_a_set(r.first, r.second)]
    if len(sets) == len(results) - 1 and lexicon.retired.search(text) and results[-1] not in sets:
        results = sets  # the last set was not finished
    elif len(sets) == len(results) - 1 > 1 and max(results[-1][:2]) in (1, 10):
        sets = results  # a match tie-break stands for the last set
    won = sum(result.share == 1 for result in sets)
    match = Result(float(won), float(len(sets) - won), Outcome.SCORE)
    if len(sets) == len(results) or results in ([match, *sets], [*sets, match]):
        return (match,)
    periods = results[1:]
    if len(periods) > 1 and results[0][:2] == (sum(p.first for p in periods), sum(p.second for p in periods)):
        return (results[0],)
    return tuple(results) if all(max(result[:2]) < 7 for result in results) else ()

"""Cutting a line into its results, and each of those into who played and what is only a remark."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.club.names import Names
from bot.club.talk.items import Item, Role, as_typed, text_of
from bot.language.lexicon import lexicon
from bot.problems import Problem
from bot.reading.games.tokens import Kind, shape_of
from bot.reading.matching import Likeness, Match, split_pairs
from bot.reading.numbers import parse_rating

_LONGEST_QUOTE = 80
_SET_WITH_A_SLASH = re.compile(r"([0-7])/([0-7])(?<!1/2)")
_LONG_SET_WITH_A_SLASH = re.compile(r"([1-3]?\d)/([1-3]?\d)")
GAME_POINTS = 11, 15, 21, 25
_PADDED_SCORE = re.compile(r"(?:11|21):0[1-46-9]")  # which is no likely time to meet
_DAY = re.compile(r"\d\d?[./]\d\d")
_NOBODY_CAME = re.compile(r"--? ?[-:/]? ?--?")
_SILENT = Role.FILLER, Role.BOARD, Role.ROUND, Role.ANOTHER


class Clause(NamedTuple):
    """One result: the `core` that tells it, with one item for each player, and the `tail` after that."""

    core: list[Item]
    tail: list[Item]


def refusal(code: str, items: Sequence[Item]) -> Problem:
    return Problem(code, line=as_typed(items)[:_LONGEST_QUOTE])


def places(items: Sequence[Item], *roles: Role) -> list[int]:
    return [at for at, item in enumerate(items) if item.role in roles]


def result_place(items: Sequence[Item]) -> int | None:
    """Where the first score or verb is."""
    return next(iter(places(items, Role.SCORE, Role.VERB, Role.WINNER)), None)


def with_plain_scores(items: list[Item]) -> list[Item]:
    """Write `6/4`, `3 0`, `½` and `-:-` as the reader knows them, and strike out times of day."""
    items = list(items)
    has_score = bool(places(items, Role.SCORE))
    clocks = [at for at in places(items, Role.SCORE) if is_clock(items[at])]
    for at in clocks:
        opens_a_line = at == 0 and len(places(items, Role.SCORE, Role.VERB)) > len(clocks)
        if opens_a_line or (at and items[at - 1].text in lexicon.at_time):
            items[at] = items[at]._replace(role=Role.FILLER)
    for at, item in enumerate(items):
        if item.role is Role.SCORE and at + 1 < len(items) and items[at + 1].text in lexicon.time_zone:
            items[at] = item._replace(role=Role.FILLER)
        elif item.role is Role.SCORE and _NOBODY_CAME.fullmatch(item.text):
            items[at] = item._replace(raw=" 0F-0F")
        elif item.role is Role.NUMBER and (found := _slashed_set(item, items, has_score)):
            items[at] = Item(f" {found[1]}:{found[2]}", Role.SCORE)
        elif _PADDED_SCORE.fullmatch(item.text) and at and not has_score and items[at - 1].role is Role.NAME:
            items[at] = Item(item.raw.replace(":0", ":"), Role.SCORE)
        elif item.role is Role.NUMBER and (_is_a_rating(items, at) or (not at and _DAY.fullmatch(item.text))):
            items[at] = item._replace(role=Role.FILLER)
    numbers = places(items, Role.NUMBER)
    if places(items, Role.SCORE) or not numbers:
        return items
    first, last = numbers[0], numbers[-1]
    has_verb = bool(places(items, Role.VERB))
    if len(numbers) == 2 and (last == first + 1 or not has_verb):
        items[last] = Item(f" {items[first].text}-{items[last].text}", Role.SCORE)
        del items[first]
    elif len(numbers) == 1 and shape_of([items[first].raw]) == Kind.HALF:
        items[first] = Item(" ½-½", Role.SCORE)
    return items


def _slashed_set(item: Item, items: list[Item], has_score: bool) -> re.Match[str] | None:
    """`11/8` alone may be a date, but not beside a verb or another set."""
    is_plain = places(items, Role.VERB) or len(places(items, Role.NUMBER, Role.SCORE)) > 1
    found = (
        _LONG_SET_WITH_A_SLASH.fullmatch(item.text)
        if is_plain and not has_score and item is not items[0]
        else None
    )
    low, high = sorted(map(int, found.groups())) if found else (0, 0)
    is_a_set = high - low == 2 or (high in GAME_POINTS and high - low > 1)
    return _SET_WITH_A_SLASH.fullmatch(item.text) or (found if is_a_set else None)


def _is_a_rating(items: list[Item], at: int) -> bool:
    return at > 0 and items[at - 1].role is Role.NAME and parse_rating(items[at].text) is not None


def is_clock(item: Item) -> bool:
    return shape_of([item.raw]) == Kind.CLOCK


def pieces(items: list[Item]) -> Iterator[list[Item]]:
    """One piece for each result of a line."""
    start = 0
    for at in range(1, len(items)):
        if _starts_a_result(items[start:at], items[at:]):
            yield items[start:at]
            start = at
    yield items[start:]


def _starts_a_result(left: list[Item], right: list[Item]) -> bool:
    is_apart = left[-1].role in (Role.BREAK, Role.PARTNER)
    if right[0].role not in (Role.NAME, Role.BOARD, Role.VERB, Role.UNKNOWN):
        return False
    if result_place(left) is None or (place := result_place(right)) is None:
        return False
    if places(left, Role.PARTNER) and left[-1].role in (Role.VERB, Role.PREPOSITION):
        return False  # "Ann and Bob beat" still lacks its opponents
    if right[0].role is Role.BOARD:
        return bool(places(left, Role.BOARD)) or is_apart
    if Role.BREAK in (item.role for item in right[: max(0, place - 1)]):
        return False
    end = next((at for at in places(right, Role.BREAK) if at > place), len(right))
    own, other = _names_in(left), _names_in(right[:end])
    if len(own) > 1:
        return len(other) > 1 and (is_apart or right[0].role is Role.NAME)
    # "beat Ann, lost to Bob" and "Ann won, Cat won"
    has_verbs = bool(places(left, Role.VERB)) and right[place].role is Role.VERB
    return bool(own and other - own) and is_apart and (has_verbs or left[-1].role is Role.BREAK)


def _names_in(items: Sequence[Item]) -> set[str]:
    return {i.text for i in items if i.role is Role.NAME or (i.role is Role.UNKNOWN and i.text.istitle())}


def clause_of(items: list[Item], names: Names) -> Clause:
    if (place := result_place(items)) is None:
        raise refusal("bad_line", items)
    marked = _with_echoes(items, names)
    end = _core_end(marked, place)
    if _has_partners(marked, end):
        raise refusal("uneven_sides", items)
    core = _with_two_names(_with_unknown_names(marked[:end], place), names, items)
    return Clause(core, marked[end:])


def _with_echoes(items: list[Item], names: Names) -> list[Item]:
    """Mark where one of the two players is named again. Its `number` says which."""
    named = places(items, Role.NAME)
    sides = [set(_found(names, items[at].text).players) for at in named[:2]]
    items = list(items)
    for at in named[2:]:
        fitting = [side for side, own in enumerate(sides) if own & set(_found(names, items[at].text).players)]
        if len(fitting) == 1:
            items[at] = items[at]._replace(role=Role.ECHO, number=fitting[0])
    return items


def _found(names: Names, typed: str) -> Match:
    return Match(typed, [-1], Likeness.EXACT) if typed in lexicon.myself else names.in_any_case(typed)


def _core_end(items: list[Item], place: int) -> int:
    """The core takes in the result, and then whatever follows it closely up to the second player."""
    end = place + 1
    missing = 2 - len(places(items[:place], Role.NAME))
    is_near = True  # enough for an unknown word to be a name
    for at, item in enumerate(items[end:], end):
        follows_a_name = items[at - 1].role in (Role.NAME, Role.UNKNOWN) and at == end
        if item.role is Role.UNKNOWN:
            is_name = item.text[0].isupper() if follows_a_name else is_near and missing > 0
            if not is_name:
                break
            missing -= not follows_a_name
        elif item.role is Role.NAME:
            opens_a_remark = item.text.islower() and at + 1 in places(items, Role.UNKNOWN)  # "слава богу"
            if missing <= 0 and (opens_a_remark or not (is_near and at == end)):
                break
            missing -= 1
        elif item.role in (Role.QUESTION, Role.UNREAL, Role.NUMBER) or (
            item.role is Role.VERB and not is_near and items[place].role is Role.VERB
        ):
            break
        elif item.role not in (Role.SCORE, Role.VERB, Role.ECHO, Role.REMARK, Role.BRACKETS, Role.COLOUR):
            is_emoji = item.role is Role.FILLER and not item.text[0].isalnum()
            is_near = item.role in (Role.PREPOSITION, Role.JOINT, Role.WINNER) or (is_near and is_emoji)
            continue
        end = at + 1
    # In "1-0, Bob won a pawn" the verb belongs to the comment.
    rest = [item for item in items[end:] if item.role not in _SILENT]
    comment = next((at for at in places(items[:end], Role.VERB, Role.ECHO) if at > place), None)
    if comment and items[place].role is Role.SCORE and rest and rest[0].role in (Role.UNKNOWN, Role.NUMBER):
        return comment
    return end


def _has_partners(items: list[Item], end: int) -> bool:
    """Whether two people who were not taken for a side stand together, as in `Ann and Bob drew Cat`."""
    reach = items[: end + 2]
    people = [at for at, item in enumerate(reach) if _names_in([item])]
    joined = [at for at in places(reach, Role.PARTNER) if at - 1 in people and at + 1 in people]
    opponents = len(people) > 2 or any(
        items[at].text in lexicon.beats for at in places(items[:end], Role.VERB)
    )
    return bool(joined) and opponents


def _with_unknown_names(core: list[Item], place: int) -> list[Item]:
    """Take unknown words for a player who is missing, or for more of a name that they stand beside."""
    known = places(core, Role.NAME)
    lead_in = max((at for at in places(core, Role.BREAK) if at < min([place, *known])), default=0)
    core = list(core)
    for at in places(core, Role.UNKNOWN):
        is_beside_a_name = core[at].text[0].isupper() and (at - 1 in known or at + 1 in known)
        if at < lead_in and (len(known) > 1 or lead_in > 1):
            core[at] = core[at]._replace(role=Role.FILLER)
        elif len(known) < 2 or is_beside_a_name:
            core[at] = core[at]._replace(role=Role.NAME, number=-1)
    return core


def _with_two_names(core: list[Item], names: Names, whole: list[Item]) -> list[Item]:
    """Make one item of each player's name. Words that name nobody have a `number` of -1."""
    runs = [(is_name, list(run)) for is_name, run in groupby(core, lambda item: item.role is Role.NAME)]
    named = [run for is_name, run in runs if is_name]
    counts = [sum(item.number == 0 for item in run) for run in named]
    if len(named) > 2 or (len(named) == 2 and max(counts) > 1):
        raise refusal("too_many_names", whole)
    result = []
    for is_name, run in runs:
        typed = (_split(run, names, whole) if len(named) == 1 else [text_of(run)]) if is_name else []
        result += [Item(f" {name}", Role.NAME) for name in typed] or run
    return result


def _split(run: list[Item], names: Names, whole: list[Item]) -> list[str]:
    """The one or two names in a run of words."""

    def find(typed: str) -> Match:
        match = _found(names, typed)
        return match if match.players else names.match(typed)

    text, known = text_of(run), [item for item in run if item.number == 0]
    if len(run) == 2 == len(known) and text.count(" ") < 2:
        return [item.text for item in run]
    pairs = list(split_pairs(text, find))
    least = min((match.likeness for match in pairs[0]), default=Likeness.NONE) if pairs else Likeness.NONE
    if len(run) == 1 and (not pairs or least < Likeness.EXACT):
        return [text]
    if len(known) > 2 and least <= Likeness.NEAR:
        raise refusal("too_many_names", whole)
    if least > Likeness.NEAR and len({(*one.players, None, *other.players) for one, other in pairs}) > 1:
        raise refusal("names_unclear", whole)
    if not pairs:
        return [item.text for item in run] if len(run) == 2 else [text]
    return [match.typed for match in pairs[0]]

"""The sets of a match, which are kept beside the result that sums them up."""

import re
from collections.abc import Sequence

from rating import Result

_SET = re.compile(r"(\d+) ?[-:/] ?(\d+)(?: ?(\(\d+\)))?")
_SHORT_SETS = re.compile(r"(\b([0-4]) ?[-:] ?([0-4]) *)\(([-−–+]?\d\d?(?:(?:[,;] ?| )[-−–+]?\d\d?)+)\)")


def sets_in(scores: str, results: Sequence[Result]) -> str | None:
    """The sets as `6:4 7:6(5)`, from the side of the result. None if they say no more than it does."""
    sets = [(int(own), int(other), tie_break) for own, other, tie_break in _SET.findall(scores)]
    if len(results) != 1 or not sets:
        return None
    total = results[0][:2]
    if len(sets) > 1:
        sets = [one for one in sets if sorted(one[:2]) != sorted(total)]
    won = sum(own > other for own, other, _ in sets)
    written = " ".join(f"{own}:{other}{tie_break}" for own, other, tie_break in sets)
    tally = (
        sets[0][:2] if len(sets) == 1 and sets[0][2] else (won, len(sets) - won) if len(sets) > 1 else None
    )
    return written if tally == total else turned_round(written) if tally == total[::-1] else None


def contradict(scores: str, results: Sequence[Result]) -> bool:
    """Whether the sets, as they are written, give the match to the other side or come to another score."""
    sets = sets_in(scores, results)
    if sets is None and len(results) == 1 and len(found := _SET.findall(scores)) > 2:
        figures = [(int(own), int(other)) for own, other, _ in found]
        parts = [one for one in figures if sorted(one) != sorted(results[0][:2])]
        # The periods of a hockey match add up to its score.
        return len(parts) > 1 and sorted(map(sum, zip(*parts, strict=True))) != sorted(results[0][:2])
    written = " ".join(f"{own}:{other}{tie_break}" for own, other, tie_break in _SET.findall(scores))
    return sets is not None and " " in sets and sets not in written


def with_full_sets(line: str) -> str:
    """Table tennis writes `3:1 (9, -7, 5, 12)` for 11:9 7:11 11:5 14:12: the loser's points of each set."""

    def in_full(found: re.Match[str]) -> str:
        points = re.findall(r"([-−–]?)(\d+)", found[4])
        if len(points) != int(found[2]) + int(found[3]):
            return found[0]
        sets = ((max(11, int(low) + 2), int(low))[:: -1 if sign else 1] for sign, low in points)
        return f"{found[1]}({' '.join(f'{own}:{other}' for own, other in sets)})"

    return _SHORT_SETS.sub(in_full, line)


def turned_round(sets: str) -> str:
    return re.sub(r"(\d+):(\d+)", r"\2:\1", sets)

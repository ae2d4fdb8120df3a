"""The shape of a knockout: which match feeds which, and where the seeds stand."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple


class Section(StrEnum):
    """In single elimination, the final is the last match of the `MAIN` section."""

    MAIN = "main"
    LOSERS = "losers"
    THIRD_PLACE = "third_place"
    GRAND_FINAL = "grand_final"
    REPLAY = "replay"  # played only if the grand final was its loser's first defeat


class Feed(NamedTuple):
    """The winner or the loser of an earlier match, which is named by its index."""

    match: int
    is_winner: bool = True


class Node(NamedTuple):
    """A match, in a `column` of its section counted from 1. An opening match has no `feeds`."""

    section: Section
    column: int
    round: int
    feeds: tuple[Feed, ...] = ()


def opening_matches(entrants: int) -> list[tuple[int, int | None]]:
    """The first round for seeds numbered from 0. The best have the byes, and meet as late as they can.

    >>> opening_matches(6)
    [(0, None), (3, 4), (1, None), (2, 5)]
    """
    order = [0, 1]
    while len(order) < entrants:
        order = [seed for upper in order for seed in (upper, 2 * len(order) - 1 - upper)]
    return [(a, b if b < entrants else None) for a, b in zip(order[::2], order[1::2], strict=True)]


@cache
def layout(openers: int, double: bool = False, third_place: bool = False) -> tuple[Node, ...]:
    """Every match of a bracket whose first round has `openers` matches, each after those that feed it."""
    nodes = [Node(Section.MAIN, 1, 1)] * openers

    def add(section: Section, column: int, *feeds: Feed) -> int:
        nodes.append(Node(section, column, 1 + max(nodes[feed.match].round for feed in feeds), feeds))
        return len(nodes) - 1

    def halve(section: Section, column: int, feeds: list[Feed]) -> list[Feed]:
        return [Feed(add(section, column, *feeds[at : at + 2])) for at in range(0, len(feeds), 2)]

    main = [[Feed(match) for match in range(openers)]]
    while len(main[-1]) > 1:
        main.append(halve(Section.MAIN, len(main) + 1, main[-1]))
    beaten = [[Feed(feed.match, is_winner=False) for feed in column] for column in main]
    if not double:
        if third_place and len(main) > 1:
            add(Section.THIRD_PLACE, 1, *beaten[-2])
        return tuple(nodes)

    survivors = beaten[0]
    for step, dropping in enumerate(beaten[1:], 1):
        survivors = halve(Section.LOSERS, 2 * step - 1, survivors)
        # Those who drop in cross to the far side, which puts a rematch off for as long as possible.
        half = len(dropping) // 2
        crossed = dropping[::-1] if step % 2 else dropping[half:] + dropping[:half]
        survivors = [
            Feed(add(Section.LOSERS, 2 * step, *two)) for two in zip(crossed, survivors, strict=True)
        ]
    final = add(Section.GRAND_FINAL, 1, main[-1][0], survivors[0])
    add(Section.REPLAY, 1, Feed(final), Feed(final, is_winner=False))
    return tuple(nodes)

"""Finding the sides of a doubles match. Each becomes one item, so the rest reads as it does for singles."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from bot.club.names import Names
from bot.club.talk.clauses import pieces, places
from bot.club.talk.items import Item, Partner, Role, as_word
from bot.language.lexicon import lexicon
from bot.language.russian import Case
from bot.reading.matching import Likeness, Match

_SINGULAR = dict(map(str.split, lexicon.we.entries))


class _Bond(IntEnum):
    """How surely two names that follow each other are partners."""

    LOOSE = 1  # nothing, a comma or a dash stands between them
    WORD = 2  # "and" or "with", which may just as well join opponents
    SURE = 3  # a sign such as +, or they are entered as a pair


class _Link(NamedTuple):
    first: int
    second: int
    bond: _Bond


def with_partners(items: list[Item], names: Names) -> list[Item]:
    links = list(_links(items, names))
    if not links:
        return items
    items = [_as_the_sender(item) if item.role is Role.UNKNOWN else item for item in items]
    worded = _joined(items, [link for link in links if link.bond > _Bond.LOOSE])
    if _are_doubles(worded) and not _are_singles(items):
        return worded
    if len(fours := _fours(items, links)) == 2:
        return _joined(items, fours)
    is_one_side = names.partners_change and all(len(_people(piece)) < 2 for piece in pieces(worded))
    return worded if is_one_side else _joined(items, [link for link in links if link.bond is _Bond.SURE])


def _as_the_sender(item: Item) -> Item:
    """The "us" of "Cat and Dan beat us"."""
    singular = _SINGULAR.get(item.text.lower())
    return Item(f" {singular}", Role.NAME, whole=item.raw) if singular else item


def _people(items: Sequence[Item]) -> list[int]:
    def is_person(at: int) -> bool:
        item, beside = items[at], [other for other in items[max(0, at - 1) : at + 2] if _is_sign(other)]
        if item.role is Role.UNKNOWN:
            return item.text[0].isupper() or item.text[0] == "@" or bool(beside)
        if item.ambiguous and item.text.islower() and not beside:  # "drew"
            return False
        is_followed = at + 2 < len(items) and items[at + 1].text in lexicon.together_with
        return item.role is Role.NAME or (item.text.lower() in _SINGULAR and is_followed)

    return list(filter(is_person, range(len(items))))


def _is_sign(item: Item) -> bool:
    return item.role is Role.PARTNER and not item.text.isalpha()


def _links(items: list[Item], names: Names) -> Iterator[_Link]:
    for first, second in pairwise(_people(items)):
        between = items[first + 1 : second]
        is_word = len(between) == 1 and between[0].text in lexicon.conjunction | lexicon.together_with
        if (len(between) == 1 and _is_sign(between[0])) or (
            (is_word or not between) and names.are_a_pair(items[first].text, items[second].text)
        ):
            yield _Link(first, second, _Bond.SURE)
        elif is_word:
            yield _Link(first, second, _Bond.WORD)
        elif not between or (len(between) == 1 and between[0].text in (",", "-", "–", "—")):
            yield _Link(first, second, _Bond.LOOSE)


def _are_doubles(items: list[Item]) -> bool:
    """Whether each result has partners on two sides, or on one that cannot be two opponents."""

    def has_two_sides(piece: list[Item]) -> bool:
        verbs = [item for item in piece if as_word(item.raw).role is Role.VERB and not item.partners]
        return sum(bool(item.partners) for item in piece) > 1 and len(verbs) < 2

    return all(has_two_sides(piece) or _has_an_object(piece) for piece in pieces(items))


def _has_an_object(piece: list[Item]) -> bool:
    """In "we beat Cat and Dan" and "Ann and Bob lost to Cat", the two cannot be each other's opponents."""
    people, verbs = _people(piece), places(piece, Role.VERB)
    if not verbs or not any(piece[at].partners for at in people):
        return False
    is_decisive = piece[verbs[0]].text not in lexicon.draws | lexicon.draw
    return is_decisive and (
        len(people) == 2 or people[0] > verbs[0] or piece[verbs[0]].text in lexicon.beats_whom
    )


def _are_singles(items: list[Item]) -> bool:
    """Whether the line is several results of two players each, as "Ann and Bob 1-0 Cat and Dan 0-1" is."""
    found = list(pieces(items))
    is_whole = all(piece[-1].role not in (Role.VERB, Role.PREPOSITION) for piece in found[:-1])
    return (
        len(found) > 1
        and is_whole
        and all(len(_people(piece)) == 2 and not any(map(_is_sign, piece)) for piece in found)
    )


def _fours(items: list[Item], links: list[_Link]) -> list[_Link]:
    """The sides of a single result that names just four players."""
    people = _people(items)
    if len(people) != 4 or people != places(items, Role.NAME):
        return []
    sides = [link for link in links if link[:2] in (tuple(people[:2]), tuple(people[2:]))]
    is_one_result = (
        all(at > people[-1] for at in places(items, Role.SCORE)[:1]) or len(places(items, Role.SCORE)) == 1
    )
    return sides if is_one_result and len(places(items, Role.VERB)) < 2 else []


def _joined(items: list[Item], links: list[_Link]) -> list[Item]:
    items = list(items)
    for first, second, bond in reversed(links):
        leader, mate = items[first], items[second]
        is_with = items[first + 1].text in lexicon.together_with
        partner = Partner(mate.text, is_with, bond is _Bond.LOOSE)
        name = (
            _SINGULAR.get(leader.text.lower(), leader.text) if leader.role is not Role.NAME else leader.text
        )
        typed = "".join(item.whole or item.raw for item in items[first : second + 1])
        items[first : second + 1] = [
            Item(f" {name}", Role.NAME, partners=(partner, *mate.partners), whole=typed)
        ]
    return items


def partners_of(leader: Match | None, item: Item, names: Names) -> tuple[Match | None, ...]:
    """Who else is on a side. None is the sender. Russian names that "и" joins stand in one case."""
    is_declined = leader is not None and leader.players != names.plain(leader.typed).players

    def found(partner: Partner) -> Match | None:
        if partner.typed in lexicon.myself and not names.plain(partner.typed).players:
            return None
        if is_declined and not partner.is_with and (declined := names.declined(partner.typed)).players:
            return declined
        match = names.side(partner.typed, Case.INSTRUMENTAL if partner.is_with else None)
        other = names.in_any_case(partner.typed)
        return other if match.likeness <= Likeness.NEAR < other.likeness else match

    return tuple(map(found, item.partners))

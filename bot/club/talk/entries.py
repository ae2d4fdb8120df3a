"""The players that follow `/add`: with their ratings, in pairs, or under the headings of groups."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot.club.model import MAX_GROUPS, Player
from bot.club.roster import checked_name, members_of
from bot.club.talk.lists import AND, BULLET, pieces_of
from bot.language.lexicon import LETTER, lexicon
from bot.language.names import is_title
from bot.language.variants import full_forms
from bot.problems import Problem
from bot.reading.numbers import parse_rating

_BETWEEN_PARTNERS = re.compile(rf"{AND}| [-–—] (?!\d)")
_GROUP = re.compile(
    rf"(?:^|(?<=[,;.\n]))\s*(?:{lexicon.group.pattern} *|(?={LETTER}:))"
    rf"({LETTER}|1?[1-9]|10)(?: *:| +[-–—] | *\n)"
)
_RATED = re.compile(
    rf"(.*?)(?:[\s:—–-]+(?:{lexicon.rating.pattern}\s*)?([1-9]\d{{2,3}})|\s*[(\[]\s*(\d{{3,4}})\s*[)\]])"
)
_LONGEST_PLAIN_NAME = 3  # words, as in Иванов Пётр Ильич


class Entries(NamedTuple):
    players: list[Player]
    titles: list[str]  # which are not kept


def with_commas(text: str) -> list[str]:
    """The ways to read a list that has only spaces in it, the likeliest first. Most texts have one."""
    words = text.split()
    if pieces_of(text) != [" ".join(words)] or re.search(r'["«“+/&:]', text):
        return [text]
    if len(rated := re.findall(r"\D+ \(?\d{3,4}\)?(?: |$)", text)) > 1 and "".join(rated) == text:
        return [", ".join(rated)]
    if len(words) > 2 and all(map(full_forms, words)):
        return [", ".join(words)]
    if sum(word.isalpha() and not is_title(word) for word in words) <= _LONGEST_PLAIN_NAME:
        return [text]
    sizes = (size for size in (1, 2, 3) if len(words) % size == 0)
    return [*(", ".join(" ".join(words[at : at + n]) for at in range(0, len(words), n)) for n in sizes), text]


def parse_entries(text: str, in_pairs: bool = False) -> Entries:
    """Players from `Оля, кмс Пётр Ильич 1850 и Саша К` or `Ann Lee, 1790`. `Ann + Bob` is a fixed pair.

    In a list that is mostly `in_pairs`, so are `Ann and Bob` and `Ann - Bob`. A heading such as `Group A:`
    puts those after it in that group.
    """
    first, *parts = _GROUP.split(text)
    entries, labels = _entries(first, in_pairs), [label.upper() for label in parts[::2]]
    for label, part in zip(labels, parts[1::2], strict=True):
        players, titles = _entries(part, in_pairs)
        entries.players.extend(replace(player, group=_group_number(label, labels)) for player in players)
        entries.titles.extend(titles)
    return entries


def _group_number(label: str, labels: list[str]) -> int:
    """Beside Б, the letter В is the third. Otherwise it stands for the B that the bot shows."""
    if label.isdecimal():
        return int(label) - 1
    alphabets = [entry.upper() for entry in sorted(lexicon.group_letters.entries)]
    fitting = max(
        alphabets,
        key=lambda letters: (label in letters, sum(one in letters for one in labels), -letters.find(label)),
    )
    if label not in fitting:
        raise Problem("too_many_groups", limit=MAX_GROUPS)
    return fitting.index(label)


def _entries(text: str, in_pairs: bool) -> Entries:
    entries = Entries([], [])
    pieces = pieces_of(_in_pairs(text) if in_pairs else text)
    stems = Counter(piece.rstrip("0123456789 ") for piece in pieces)
    quoted = {" ".join(name.split()) for name in re.findall('["«“]([^"»”\n]+)["»”]', text)}
    for piece in pieces:
        words = piece.split()
        for edge in (0, -1):
            if words and is_title(title := words[edge].strip("().")) and len(title) > 1:
                entries.titles.append(title)
                del words[edge]
        piece = " ".join(words)
        if (elo := parse_rating(piece)) and entries.players and entries.players[-1].elo is None:
            entries.players[-1] = replace(entries.players[-1], elo=elo)
        elif piece:
            piece, elo = (piece, None) if piece in quoted else _without_rating(piece, stems)
            name, _, last = piece.rpartition(" ")
            if name and len(last) > 1 and is_title(last):
                entries.titles.append(last)
                last = ""
            name = checked_name(f"{name} {last}".strip())
            entries.players.append(Player(name, elo=elo, members=members_of(name)))
    return entries


def _without_rating(piece: str, stems: Counter[str]) -> tuple[str, int | None]:
    """Three figures are no rating in "School 179", or where only they tell two names apart."""
    rated = _RATED.fullmatch(piece)
    if not (rated and rated[1] and (elo := parse_rating(rated[2] or rated[3]))):
        return piece, None
    is_numbered = rated[1].split()[-1] in lexicon.numbered_thing or stems[rated[1]] > 1
    return (piece, None) if rated[2] and len(rated[2]) == 3 and is_numbered else (rated[1], elo)


def _in_pairs(text: str) -> str:
    """The "and" of `Ann, Bob, Cat and Dan` only ends a list."""
    parts = [part for part in re.split(r"[,;\n]", text) if part.strip()]
    pairs = list(map(_as_a_pair, parts))
    return "\n".join(pairs) if 2 * sum(bool(members_of(pair)) for pair in pairs) > len(parts) else text


def _as_a_pair(text: str) -> str:
    if re.search('["«“]', text) or members_of(text):
        return text
    members = [member for member in _BETWEEN_PARTNERS.split(BULLET.sub("", text)) if member.strip()]
    return " + ".join(map(str.strip, members)) if len(members) == 2 else text

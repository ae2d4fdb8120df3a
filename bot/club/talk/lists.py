"""Lists that follow a command: new players, players to withdraw, numbers of games and points."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.club.lifecycle import MAX_WIN_POINTS, Amendment
from bot.club.model import MAX_GROUPS, Player
from bot.club.names import Names
from bot.club.roster import checked_name, members_of
from bot.club.talk.items import Role, itemise
from bot.language.lexicon import LETTER, lexicon
from bot.language.names import is_title
from bot.problems import Problem
from bot.reading.matching import Likeness
from bot.reading.numbers import parse_number, parse_rating

MOST_GAMES_AT_ONCE = 100
_AND = rf"(?<!\S)(?:{'|'.join(map(re.escape, lexicon.conjunction.entries))})\s"
# Quotation marks keep a name such as "Tom and Jerry" whole.
_PIECE = re.compile(
    rf"""\s*(?:{_AND})?\s*(?:["«“](?P<quoted>[^"»”\n]+)["»”])?(?P<rest>(?:(?!{_AND})[^,;\n])*)[,;\n]?"""
)
_BETWEEN_PARTNERS = re.compile(rf"{_AND}| [-–—] (?!\d)")
_GROUP = re.compile(
    rf"(?:^|(?<=[,;.\n]))\s*(?:{lexicon.group.pattern} *|(?={LETTER}:))"
    rf"({LETTER}|1?[1-9]|10)(?: *:| +[-–—] | *\n)"
)
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[-•*] )")
_RATED = re.compile(
    rf"(.*?)(?:[\s:—–-]+(?:{lexicon.rating.pattern}\s*)?(\d{{4}})|\s*[(\[]\s*(\d{{3,4}})\s*[)\]])"
)
_GAME_NUMBERS = re.compile(r"[#№]?\s*(\d{1,9})(?:\s*[-–—]\s*(\d{1,9}))?")
_BETWEEN_NUMBERS = re.compile(rf"[\s,;.]+|{lexicon.conjunction.pattern}|{lexicon.board.pattern}")
_TWO_NAMES = re.compile(r"\s*(?:->|→|=>?|,|\n| [-—–] )\s*")


class Entries(NamedTuple):
    players: list[Player]
    titles: list[str]  # which are not kept


def _pieces(text: str) -> list[str]:
    found = ((match["quoted"] or "") + match["rest"] for match in _PIECE.finditer(text))
    return [piece for each in found if (piece := " ".join(_BULLET.sub("", each).split()))]


def parse_entries(text: str, in_pairs: bool = False) -> Entries:
    """Players from `Оля, кмс Пётр Ильич 1850 и Саша К` or `Ann Lee, 1790`. `Ann + Bob` is a fixed pair.

    Where all come `in_pairs`, so are `Ann and Bob` and `Ann - Bob`. A heading such as `Group A:` puts those
    after it in that group.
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
    if in_pairs:
        text = re.sub(r"[^,;\n]+", lambda part: _as_a_pair(part[0]), text)
    for piece in _pieces(text):
        words = piece.split()
        for edge in (0, -1):
            if words and is_title(title := words[edge].strip("().")) and len(title) > 1:
                entries.titles.append(title)
                del words[edge]
        piece = " ".join(words)
        if (elo := parse_rating(piece)) and entries.players and entries.players[-1].elo is None:
            entries.players[-1] = replace(entries.players[-1], elo=elo)
        elif piece:
            rated = _RATED.fullmatch(piece)
            elo = parse_rating(rated[2] or rated[3]) if rated and rated[1] else None
            name, _, last = (rated[1] if rated and elo else piece).rpartition(" ")
            if name and len(last) > 1 and is_title(last):
                entries.titles.append(last)
                last = ""
            name = checked_name(f"{name} {last}".strip())
            entries.players.append(Player(name, elo=elo, members=members_of(name)))
    return entries


def _as_a_pair(text: str) -> str:
    if re.search('["«“]', text) or members_of(text):
        return text
    members = [member for member in _BETWEEN_PARTNERS.split(_BULLET.sub("", text)) if member.strip()]
    return " + ".join(map(str.strip, members)) if len(members) == 2 else text


def parse_names(text: str, names: Names) -> list[str]:
    """The names in a list, which needs no commas between players who are known."""
    if names.plain(text).players:
        return [text]
    found = []
    for piece in _pieces(text):
        items = [] if names.plain(piece).players else itemise(piece, names)
        found += (
            [item.text for item in items] if items and all(i.role is Role.NAME for i in items) else [piece]
        )
    return found


def parse_two_names(text: str, names: Names, both_known: bool) -> tuple[str, str] | None:
    """Two names, split at a sign between them or else after the longest name of a player."""
    if len(parts := _TWO_NAMES.split(text, maxsplit=1)) == 2 and all(parts):
        return parts[0], parts[1]
    words = text.split()[:12]
    for likeness in (Likeness.EXACT, Likeness.PART):
        for cut in range(len(words) - 1, 0, -1):
            halves = " ".join(words[:cut]), " ".join(words[cut:])
            if all(names.plain(half).likeness >= likeness for half in halves[: 1 + both_known]):
                return halves
    return None


def parse_new_title(text: str, title: str, names: Names) -> str | None:
    """The new name in `Cup = Spring Cup` or `tournament Spring Cup`, unless a player is called so."""
    old = rf"(?i:({re.escape(title)}|{lexicon.the_tournament.pattern})(?![^\s:=→>-]))?"
    found = re.fullmatch(rf"{old}\s*(->|→|=>?|:|[-—–] )?\s*(.+)", text, re.DOTALL)
    if found is None or not (found[1] or found[2]) or names.plain(found[1] or "").players:
        return None
    return re.sub(rf"^(?:{lexicon.into.pattern}) ", "", found[3]).strip('"«»“” ')


def parse_game_numbers(text: str) -> list[int]:
    """The numbers in `3`, `3, 5 and 8` or `3-5`."""
    spans = [range(int(first), int(last or first) + 1) for first, last in _GAME_NUMBERS.findall(text)]
    if _BETWEEN_NUMBERS.sub("", _GAME_NUMBERS.sub(" ", text)) or not spans or not all(spans):
        raise Problem("undo_usage")
    if sum(map(len, spans)) > MOST_GAMES_AT_ONCE:
        raise Problem("too_many_to_undo", limit=MOST_GAMES_AT_ONCE)
    return list(dict.fromkeys(number for span in spans for number in span))


def parse_points(text: str) -> Amendment:
    """The points for a win and a draw, and perhaps the 0 for a loss."""
    points = [parse_number(word) for word in re.split(r"[\s;·–—-]+|,(?!5)", text) if word]
    if len(points) not in (2, 3) or None in points:
        raise Problem("bad_points", limit=MAX_WIN_POINTS)
    if any(points[2:]):
        raise Problem("points_for_a_loss")
    return Amendment(win_points=float(points[0] or 0), draw_points=float(points[1] or 0))

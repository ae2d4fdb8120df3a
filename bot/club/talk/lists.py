"""Lists that follow a command: players to withdraw, numbers of games and points."""

import re

from bot.club.lifecycle import MAX_WIN_POINTS, Amendment
from bot.club.names import Names
from bot.club.talk.items import Role, itemise
from bot.language.lexicon import lexicon
from bot.problems import Problem
from bot.reading.matching import Likeness
from bot.reading.numbers import parse_number

MOST_GAMES_AT_ONCE = 100
AND = rf"(?<!\S)(?:{'|'.join(map(re.escape, lexicon.conjunction.entries))})\s"
# Quotation marks keep a name such as "Tom and Jerry" whole.
_PIECE = re.compile(
    rf"""\s*(?:{AND})?\s*(?:["«“](?P<quoted>[^"»”\n]+)["»”])?(?P<rest>(?:(?!{AND})[^,;\n])*)[,;\n]?"""
)
BULLET = re.compile(r"^\s*(?:\d+[.)]|[-•*] )")
_GAME_NUMBERS = re.compile(r"[#№]?\s*(\d{1,9})(?:\s*[-–—]\s*(\d{1,9}))?")
_BETWEEN_NUMBERS = re.compile(rf"[\s,;.]+|{lexicon.conjunction.pattern}|{lexicon.board.pattern}")
_TWO_NAMES = re.compile(r"\s*(?:->|→|=>?|,|\n| [-—–] )\s*")


def pieces_of(text: str) -> list[str]:
    found = ((match["quoted"] or "") + match["rest"] for match in _PIECE.finditer(text))
    return [piece for each in found if (piece := " ".join(BULLET.sub("", each).split()))]


def parse_names(text: str, names: Names) -> list[str]:
    """The names in a list, which needs no commas between players who are known."""
    if names.plain(text).players:
        return [text]
    found = []
    for piece in pieces_of(text):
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

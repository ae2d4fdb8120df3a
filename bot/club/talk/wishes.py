"""What an arbiter asks for after `/pair` and `/bye`."""

import re
from typing import NamedTuple

from bot.club.model import Side
from bot.club.names import Names
from bot.club.talk.clauses import places
from bot.club.talk.items import Role, colour_of, itemise, text_of
from bot.club.talk.lists import parse_names
from bot.language.lexicon import lexicon
from bot.language.russian import Case
from bot.problems import Problem
from bot.reading.matching import Likeness
from rating import Scoring

_NEXT_ROUND = re.compile(lexicon.next_round.pattern)
_SPAN = re.compile(r"([1-9]\d?)(?: ?[-–] ?([1-9]\d?))?")
_LIST = rf"[1-9]\d?(?:(?: ?[-–,] ?| {lexicon.conjunction.pattern} )[1-9]\d?)+(?![\d/])"
_ROUNDS = (lexicon.round | lexicon.several_rounds).pattern
_SEVERAL = re.compile(rf"(?:{lexicon.within.pattern} )?(?:{_ROUNDS} ?{_LIST}|{_LIST} {_ROUNDS})")
_SHARE = re.compile(r"(?:^|(?<=[\s,:=—–]))(½|1/2|0?[.,]5|[0-5]|=)(?![\w/])")
_WORDS_OF_SHARE = (lexicon.half_point, 0.5), (lexicon.no_point, 0.0), (lexicon.full_point, 1.0)


class Rounds(NamedTuple):
    """The rounds that a text names, by their `numbers` or as the next, and the text without them."""

    rest: str
    numbers: tuple[int, ...] = ()
    is_next: bool = False


def named_rounds(text: str, names: Names) -> Rounds:
    text, is_next = _NEXT_ROUND.subn(" ", text)
    if found := _SEVERAL.search(text):
        numbers = [n for a, b in _SPAN.findall(found[0]) for n in range(int(a), int(b or a) + 1)]
        return Rounds(text.replace(found[0], " ").strip(" ,:"), tuple(numbers))
    items = itemise(text, names)
    labels = places(items, Role.ROUND)
    glue = [at - 1 for at in labels if at and items[at - 1].role in (Role.FILLER, Role.PARTNER)]
    rest = text_of([item for at, item in enumerate(items) if at not in (*labels, *glue)]) if labels else text
    return Rounds(rest.strip(" ,:"), tuple(items[at].number for at in labels), bool(is_next))


def parse_pair(text: str, names: Names) -> tuple[Side, Side]:
    """Two players, the one with White first. With changing partners, two partners or all four."""
    items = itemise(re.sub("[()]", " ", text), names)
    if strange := places(items, Role.UNKNOWN):
        names.find(items[strange[0]].text)
    named = places(items, Role.NAME)
    if strange or places(items, Role.NUMBER, Role.SCORE):
        raise Problem("pair_usage")

    def player(at: int) -> int:
        is_with = at and items[at - 1].text in lexicon.together_with
        match = names.match(items[at].text, Case.INSTRUMENTAL if is_with else None)
        match = match if match.likeness > Likeness.NEAR else names.in_any_case(items[at].text)
        return names.players[match.require([one.name for one in names.players])].id

    players = [player(at) for at in named]
    if not names.partners_change:  # the members of a fixed pair name one player
        players = [
            one for at, one in enumerate(players) if not at or one != players[at - 1] or len(players) == 2
        ]
    if names.partners_change and len(players) in (2, 4):
        return tuple(players[:2]), tuple(players[2:])
    if len(players) != 2:
        raise Problem("pair_usage")
    colours = [(at, colour_of(items[at].text)) for at in places(items, Role.COLOUR)]
    # A colour belongs to the name before it, unless it opens the line.
    is_turned = colours and colours[0][1] != (colours[0][0] > named[-1])
    return ((players[1],), (players[0],)) if is_turned else ((players[0],), (players[1],))


def parse_bye(text: str, names: Names, scoring: Scoring) -> tuple[list[int], float | None]:
    """The players, and the share of a game that the bye is worth, if that is said."""
    share = None
    for words, meant in _WORDS_OF_SHARE:
        if found := words.search(text):
            text, share = text.replace(found[0], " "), meant
    text = re.sub(lexicon.bye_filler.pattern, " ", text).strip(" ,:")
    if names.plain(text).likeness is not Likeness.EXACT and (figures := list(_SHARE.finditer(text))):
        found = figures[-1]
        points = float(found[1]) if found[1].isdecimal() else None
        share = {1: 1.0, scoring.win: 1.0, scoring.draw: 0.5, 0: 0.0, None: 0.5}.get(points)
        text = f"{text[: found.start()]} {text[found.end() :]}".strip(" ,:=—–-")
        if share is None:
            raise Problem("bye_usage")
    if not text:
        raise Problem("bye_usage")
    matches = [
        known if (known := names.in_any_case(typed)).players else names.match(typed)
        for typed in parse_names(text, names)
    ]
    if any(" " in match.typed and match.likeness is Likeness.NEAR for match in matches):
        raise Problem("bye_usage")  # a name with other words beside it
    return [names.players[match.require([one.name for one in names.players])].id for match in matches], share

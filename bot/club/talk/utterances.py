"""What each result of a message says, before the sender and the pairings are taken into account."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from bot.club.names import Names
from bot.club.talk.clauses import (
    GAME_POINTS,
    Clause,
    clause_of,
    is_clock,
    pieces,
    places,
    refusal,
    with_plain_scores,
)
from bot.club.talk.items import Item, Role, as_typed, as_word, itemise, text_of
from bot.club.talk.partners import partners_of, with_partners
from bot.club.talk.sets import contradict, sets_in, with_full_sets
from bot.club.talk.winners import telling_of
from bot.language.lexicon import lexicon
from bot.problems import Problem, attempt
from bot.reading.games.clauses import without_times
from bot.reading.games.statements import statement_of, statements
from bot.reading.games.tokens import tokenise
from bot.reading.matching import Match
from bot.sources.cleaning import clean
from rating import Result

MOST_RESULTS = 100
_MOST_TIMES = 20
_LONGEST_LINE = 300
_DOUBTS = lexicon.negation | lexicon.hope | lexicon.doubt | lexicon.unplayed
_CORRECTS = lexicon.correction | lexicon.dissent
_BEFORE_A_SPAN = lexicon.at_time | lexicon.weekday | lexicon.playing_place
_WHITES_POINTS = {"1": "1-0", "0": "0-1", "½": "½", "=": "½", "0.5": "½", "0,5": "½", "1/2": "½"}
_GLUED_BOARD = re.compile(r"^(\d{1,3}\.)(?=[01½][-:][01½](?![.,]?\d))")
_BRACKETED_SIDE = re.compile(r"\(([^()\d+/&]{2,}[+/&][^()\d+/&]{2,})\)")
_WITH = re.compile(rf"{lexicon.together_with.pattern} ")
_TIE_BREAK = re.compile(r".\d\d?.")
_SAY_NOTHING = Role.FILLER, Role.UNKNOWN, Role.BREAK, Role.PARTNER, Role.BOARD, Role.ROUND, Role.ANOTHER


@dataclass(frozen=True)
class Utterance:
    """A `Telling` with all that stood around it. One that is `doubtful` may be no report at all.

    `partners` has the others of each side that has any, by its first player. Sides that are `loose` were
    only guessed from the order of four names, and a score that is `like_a_clock` may be a time of day.
    """

    text: str
    sides: tuple[Match | None, ...]
    results: tuple[Result, ...]
    told: bool
    either_way: bool
    sets: str | None
    board: int | None
    round: int | None
    is_another: bool
    doubtful: bool
    corrects: bool
    partners: tuple[tuple[Match | None, tuple[Match | None, ...]], ...] = ()
    loose: bool = False
    like_a_clock: bool = False

    @property
    def teams(self) -> list[tuple[Match | None, ...]]:
        """Each side in full."""
        return [
            (side, *(one for leader, own in self.partners if leader == side for one in own))
            for side in self.sides
        ]

    def unless_about_sender(self) -> "Utterance | Unread":
        """Somebody else's words do not say who their "I" is."""
        is_clear = all(None not in team for team in self.teams) and (
            self.sides or (self.board and not self.told)
        )
        return self if is_clear else Unread(self.text, Problem("whose_words", line=self.text[:80]))


@dataclass(frozen=True)
class Unread:
    """A line that gave no result. It `looks_like_one` if it has a player or a score in it."""

    text: str
    problem: Problem
    looks_like_one: bool = True


def read_utterances(text: str, names: Names) -> list[Utterance | Unread]:
    found: list[Utterance | Unread] = []
    heading = None
    for line in _lines(text):
        if len(line) > _LONGEST_LINE:
            found.append(Unread(line, refusal("bad_line", [Item(line, Role.UNKNOWN)])))
        elif _is_heading(items := _items(line, names)):
            heading = _label(items, Role.ROUND) or heading
        else:
            for said in (_read_each_time(piece, names) for piece in pieces(items)):
                found.append(said if isinstance(said, Unread) else replace(said, round=said.round or heading))
        if len(found) > MOST_RESULTS:
            raise Problem("too_many_lines", limit=MOST_RESULTS)
    return found


def _items(line: str, names: Names) -> list[Item]:
    return with_partners(itemise(with_full_sets(_BRACKETED_SIDE.sub(r"\1", line)), names), names)


def _lines(text: str) -> Iterator[str]:
    """Without a messenger's stamps, and a very long line cut into its results."""
    lines = [line.strip() for line in clean(text).split("\n") if line.strip()]
    if len(lines) > 1 and all(line in _WHITES_POINTS for line in lines):
        lines = [_WHITES_POINTS[line] for line in lines]
    for line in lines:
        # A second space keeps the reader from making "и Иванова", who may be a man, of "с Ивановой".
        cut = statements(_WITH.sub(r"\g<0> ", _GLUED_BOARD.sub(r"\1 ", line)))
        parts = [part.text.replace("|", " ") for part in cut]
        yield from parts if len(line) > _LONGEST_LINE else [" ".join(parts)]


def _is_heading(items: list[Item]) -> bool:
    """A round's number, or mere signs."""
    rest = [item for item in items if item.role is not Role.ROUND]
    return not (places(rest, Role.SCORE, Role.VERB, Role.NAME) or re.search(r"\w", text_of(rest)))


def _label(items: list[Item], role: Role) -> int | None:
    return next((items[at].number for at in places(items, role)), None)


def _read_each_time(items: list[Item], names: Names) -> Utterance | Unread:
    """Read a piece without its "twice", "x3" or "in my favour", and then apply that."""
    favour = lexicon.in_my_favour.search(text := as_typed(items))
    if favour and places(items, Role.SCORE) and not places(items, Role.VERB):
        return _won_by_sender(text, _read(_items(text.replace(favour[0], ""), names), names))
    plain, times = without_times(statement_of(text))
    if times == 1:
        return _read(items, names)
    if not 0 < times <= _MOST_TIMES:
        return Unread(text, refusal("bad_line", items))
    said = _read(_items(plain.text, names), names)
    return said if isinstance(said, Unread) else replace(said, text=text, results=said.results * times)


def _won_by_sender(text: str, said: Utterance | Unread) -> Utterance | Unread:
    """Turn a score that was said to be in the sender's favour, if there is just one opponent."""
    if isinstance(said, Unread):
        return said
    opponents = [side for side in said.sides if side]
    if len(opponents) > 1 or len(said.results) != 1:
        return Unread(text, Problem("bad_line", line=text[:80]))
    won = max(said.results[0], said.results[0].reversed())
    sets = said.sets if won == said.results[0] else None
    return replace(
        said, text=text, sides=(None, *opponents) * len(opponents), results=(won,), sets=sets, told=True
    )


def _read(items: list[Item], names: Names) -> Utterance | Unread:
    text, problems = as_typed(items).rstrip(" ,;"), []
    for reading in _readings(items):
        said = attempt(partial(_utterance, text, reading, names))
        if isinstance(said, Utterance):
            return said
        problems.append(said)
    telling = (items[at].text for at in places(items, Role.SCORE, Role.NAME))
    return Unread(text, problems[0], any(word not in lexicon.myself for word in telling))


def _readings(items: list[Item]) -> Iterator[list[Item]]:
    """Players' names come first. Only if that makes no sense is the "drew" of "Ann drew Bob" a word."""

    def governs(at: int) -> bool:
        return as_word(items[at].raw).role is Role.VERB and at + 1 in places(items, Role.PREPOSITION)

    ambiguous = [at for at, item in enumerate(items) if item.ambiguous]
    certain = [at for at in ambiguous if items[at].text.islower() and governs(at)]
    possible = [at for at in ambiguous if at not in certain and (items[at].text.islower() or governs(at))][:3]
    for count in range(len(possible) + 1):
        for words in combinations(reversed(possible), count):
            yield [as_word(item.raw) if at in (*certain, *words) else item for at, item in enumerate(items)]


def _utterance(text: str, items: list[Item], names: Names) -> Utterance:
    plain = with_plain_scores(_with_absence_as_a_loss(items))
    if places(plain, Role.UNREAL, Role.QUESTION) and not places(plain, Role.SCORE, Role.VERB):
        raise refusal("not_a_result" if places(plain, Role.NAME) else "bad_line", items)
    clause = clause_of(plain, names)
    _refuse_other_talk(clause, items)
    core = _essentials(clause)
    if (telling := telling_of(core, names)) is None:
        raise refusal("bad_line", items)
    if not telling.results:
        raise refusal("not_a_result", items)
    scores = text_of([core[at] for at in places(core, Role.SCORE, Role.BRACKETS)])
    ending = text_of(clause.tail).strip(" ,")
    return Utterance(
        text,
        telling.sides,
        tuple(result.as_game() for result in telling.results),
        telling.told,
        telling.either_way,
        sets=sets_in(scores, telling.results),
        board=_label([*clause.core, *clause.tail], Role.BOARD),
        round=_label(clause.core, Role.ROUND),
        is_another=bool(places(clause.core, Role.ANOTHER)) or ending in lexicon.another_game,
        doubtful=_is_doubtful(clause) or (not telling.told and contradict(scores, telling.results)),
        corrects=text.startswith("*") or any(map(_CORRECTS.__contains__, (item.text for item in items))),
        partners=tuple(_partners(telling.sides, items, names)),
        loose=any(partner.is_loose for item in items for partner in item.partners),
        like_a_clock=_is_like_a_clock(clause),
    )


def _partners(
    sides: tuple[Match | None, ...], items: list[Item], names: Names
) -> Iterator[tuple[Match | None, tuple[Match | None, ...]]]:
    def is_led_by(side: Match | None, item: Item) -> bool:
        return f" {item.text} " in f" {side.typed} " if side else item.text in lexicon.myself

    # A third side is the winner named again, or part of a remark.
    for item in (items[at] for at in places(items, Role.NAME)[:2] if items[at].partners):
        if len(own := [side for side in sides if is_led_by(side, item)]) != 1:
            raise refusal("names_unclear" if own else "too_many_names", items)
        yield own[0], partners_of(own[0], item, names)


def _with_absence_as_a_loss(items: list[Item]) -> list[Item]:
    """One name and "no show" mean that this player lost by forfeit. `Ann w/o Bob` is Ann's win."""
    roles = [item.role for item in items]
    if roles == [Role.NAME, Role.REMARK, Role.NAME] and items[1].text in lexicon.walkover_against:
        return [items[0], Item(" beat", Role.VERB), items[2], items[1]]
    is_absent = items[0].role is Role.NAME and text_of(items[1:]).strip(" ,-") in lexicon.did_not_come
    return [items[0], Item(" lost", Role.VERB), Item(" w/o", Role.REMARK)] if is_absent else items


def _essentials(clause: Clause) -> list[Item]:
    """The items that bear on the result. A later word on a forfeit, or the only score, is among them."""
    core = [_unbracketed(item) for item in clause.core]
    core += [item for item in clause.tail if item.role is Role.REMARK and len(item.text) > 2]
    if not places(core, Role.SCORE):
        core += [item for item in clause.tail if item.role is Role.SCORE and not is_clock(item)]
    return [item for item in core if item.role not in _SAY_NOTHING]


def _unbracketed(item: Item) -> Item:
    """Brackets matter only for the sets, the remark or the colour that they hold."""
    if item.role is not Role.BRACKETS or _TIE_BREAK.fullmatch(item.text):
        return item
    inside = [as_word(token) for token in tokenise(item.text[1:-1])]
    if places(inside, Role.SCORE, Role.REMARK):
        return item
    return inside[0] if places(inside, Role.COLOUR) == [0] else item._replace(role=Role.FILLER)


def _refuse_other_talk(clause: Clause, whole: list[Item]) -> None:
    """Raise if this is plainly a denial, a plan or a question, or holds more than one result."""
    core, tail = clause
    following = next((item.role for item in tail if item.role is not Role.FILLER), None)
    is_denied = following in (Role.UNREAL, Role.QUESTION) and core[-1].role is not Role.ECHO
    if places(core, Role.UNREAL, Role.QUESTION) or is_denied or (_clock(core) and _is_questioned(clause)):
        raise refusal("not_a_result", whole)
    if places(core, Role.NUMBER) or (following is Role.NUMBER and not places(tail, Role.UNKNOWN)):
        raise refusal("bad_line", whole)
    others = places(tail, Role.NAME)
    if len(others) > 1 or (others and (places(tail, Role.VERB) or _has_second_score(clause))):
        raise refusal("too_many_names", whole)


def _is_doubtful(clause: Clause) -> bool:
    """Whether to ask before counting."""
    core, tail = clause
    # In a longer comment, a forfeit may be somebody else's.
    is_loose_remark = lexicon.forfeit.search(text_of(tail)) and places(tail, Role.UNKNOWN, Role.NAME)
    has_unused_words = places(core, Role.UNKNOWN) or _has_second_score(clause) or is_loose_remark
    has_an_object = core[-1].role is Role.VERB and [i.role for i in tail if i.role is not Role.FILLER][
        :1
    ] == [Role.UNKNOWN]
    is_unsure = _is_questioned(clause) or _may_be_an_appointment(clause)
    return bool(is_unsure or has_unused_words or has_an_object)  # "won a pawn"


def _has_second_score(clause: Clause) -> bool:
    return all(places(part, Role.SCORE) for part in clause)


def _is_questioned(clause: Clause) -> bool:
    core, tail = clause
    remarks = text_of([*tail, *(core[at] for at in places(core, Role.BRACKETS))])
    return bool(places(tail, Role.QUESTION) or _DOUBTS.search(remarks)) and not places(tail, Role.REMARK)


def _clock(core: list[Item]) -> str | None:
    """The result, if it is one score that could be a time of day."""
    results = [core[at] for at in places(core, Role.SCORE, Role.VERB)]
    return results[0].text if len(results) == 1 and is_clock(results[0]) else None


def _may_be_an_appointment(clause: Clause) -> bool:
    if _clock(clause.core) is None:  # "Friday 1-2", "стол 2-3"
        before = [clause.core[at - 1].text for at in places(clause.core, Role.SCORE)[:1] if at > 1]
        return any(word in _BEFORE_A_SPAN for word in before) and not places(clause.core, Role.VERB)
    return bool(places(clause.core[1:], Role.BOARD) or lexicon.weekday.search(text_of(clause.core)))


def _is_like_a_clock(clause: Clause) -> bool:
    if (clock := _clock(clause.core)) is None:
        return False
    low, high = sorted(map(int, clock.split(":")))
    return not ((high in GAME_POINTS and high - low > 1) or high - low == 2)

"""A line of a list as its names, its score and the rest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from bot.language.lexicon import LETTER, lexicon
from bot.language.names import is_federation, is_title
from bot.reading.pictures.notations import SCORE
from bot.reading.pictures.roster import most, says
from bot.sources.pictures.columns import Cell, cells_of, merged
from bot.sources.pictures.phrases import phrases, words
from bot.sources.pictures.scan import Line, Scan

TIME = re.compile(r"([01]\d|2[0-3]):[0-5]\d|\d:0\d")
_SURELY_TIME = re.compile(r"(?<!\d)0\d")
_BARE_NUMBER = re.compile(r"(\d{1,3}|\d?½|\d\.5)\.?")
_INITIAL = re.compile(rf"({LETTER}[.,]|[03]?\.)(\w\.)?,?|{LETTER}")
_MOST_PIECES = 7
_LETTERS = re.compile(rf"{LETTER}{{3}}|^0[a-z]")
_HEADINGS = lexicon.round | lexicon.board | lexicon.month | lexicon.weekday
_REMARKS = lexicon.forfeit | lexicon.overtime | lexicon.shoot_out | lexicon.retired | lexicon.unplayed


class Kind(Enum):
    NAME = auto()
    SCORE = auto()
    DASH = auto()
    FIGURES = auto()
    REMARK = auto()


class Piece(NamedTuple):
    kind: Kind
    cell: Cell


def pieces(scan: Scan, line: Line) -> list[list[Piece]]:
    """Those of each phrase."""
    found: list[list[Cell]] = []
    own_phrases = phrases(scan, line)
    is_typed = any(" - " in phrase.text for phrase in own_phrases)
    for phrase in own_phrases:
        # A typewriter leaves a wide gap after a stop or a comma.
        last = found[-1][-1] if found else None
        if not (
            last
            and (is_typed or last.text[-1] in ".,")
            and phrase.box.left - last.box.right < 2.2 * scan.size
        ):
            found.append([])
        found[-1] += words(phrase)
    return [list(_pieces(own)) for own in found]


def _kind(word: Cell) -> Kind:
    if SCORE.fullmatch(word.figures.rstrip(".")):
        return Kind.SCORE
    if word.figures in ("-", ":", "--") or says(word, lexicon.versus):
        return Kind.DASH
    if word.is_word or _INITIAL.fullmatch(word.text) or _LETTERS.search(word.text):
        return Kind.NAME
    return Kind.FIGURES


def _pieces(found: Sequence[Cell]) -> Iterator[Piece]:
    """The words of a name make one piece, and so does a score with spaces in it."""
    kinds, at = [], 0
    while at < len(found):
        spaced = (found[at : at + count] for count in (3, 2) if at + count <= len(found))
        score = next((some for some in spaced if _is_spaced_score(some)), None)
        kinds.append(Piece(Kind.SCORE, merged(score)) if score else Piece(_kind(found[at]), found[at]))
        at += len(score or [0])
    is_remark = len(kinds) == 1 and says(kinds[0].cell, _REMARKS)
    for at, (kind, cell) in enumerate(kinds):
        before = [piece.kind for piece in kinds[:at]]
        # What follows a whole game, or a score in a column of its own, is about that game.
        is_after_game = before[-1:] == [Kind.SCORE] and (Kind.DASH in before or cell.text[0] == "(")
        is_remark |= (is_after_game and kind is not Kind.SCORE) or (
            cell.text[0] == "(" and says(cell, _REMARKS)
        )
        if is_remark and not TIME.fullmatch(cell.figures):
            kinds[at] = Piece(Kind.REMARK, cell)
    # A number that follows a name closely, and is no rating, belongs to it: "Schalke 04 - Mainz 05 2:1".
    for at, (kind, cell) in enumerate(kinds[1:-1], 1):
        is_short = kind is Kind.FIGURES and len(cell.figures) < 3 and kinds[at - 1].kind is Kind.NAME
        # Our recogniser takes the & of "Brighton & Hove" for a digit.
        is_within_name = _count(kinds, Kind.NAME) == len(kinds) - 1
        if (
            is_short
            and (_count(kinds, Kind.SCORE) == 1 or is_within_name)
            and not says(kinds[at - 1].cell, _HEADINGS)
        ):
            kinds[at] = Piece(Kind.NAME, cell)
    for kind, run in groupby(kinds, lambda piece: piece.kind):
        cells = [piece.cell for piece in run]
        yield from (Piece(kind, cell) for cell in ([merged(cells)] if kind is Kind.NAME else cells))


def _is_spaced_score(cells: Sequence[Cell]) -> bool:
    is_plain = all(not cell.is_word and not SCORE.fullmatch(cell.figures) for cell in cells)
    return is_plain and bool(SCORE.fullmatch("".join(cell.figures for cell in cells)))


def game_in(line: Sequence[Sequence[Piece]]) -> list[Piece]:
    """The two names and the score, with what goes with them. Empty if the line states no game."""
    own = _telling(line)
    found = [at for at, piece in enumerate(own) if piece.kind is Kind.SCORE]
    is_low = are_low([own[at].cell for at in found])
    scores = [
        at
        for at in found
        if not (_SURELY_TIME.search(figures := own[at].cell.figures) or (is_low and TIME.fullmatch(figures)))
    ]
    # The sets of one match stand together. Scores in several columns are a grid or standings.
    if not any(all(own[at] in phrase for at in scores) for phrase in line) or not scores:
        return []
    before = [at for at in range(scores[0]) if own[at].kind is Kind.NAME]
    after = [at for at in range(scores[0], len(own)) if own[at].kind is Kind.NAME]
    is_paired = len(before) > 1 and any(piece.kind is Kind.DASH for piece in own[before[-2] : before[-1]])
    names = before[-2:] if is_paired or not after else [before[-1], after[0]] if before else after[:2]
    if len(names) < 2 or not all(_is_whole(own[at], line, [own[at] for at in names]) for at in names):
        return []
    joining = [at for at in range(names[0], names[1]) if own[at].kind is Kind.DASH][:1]
    return _reread([own[at] for at in sorted({*names, *scores, *joining})] + _remarks(own[names[0] :]))


def are_low(scores: Sequence[Cell]) -> bool:
    """Whether what looks like a time must be one, since the others are single figures, unlike 21:15."""
    others = [cell.figures for cell in scores if not TIME.fullmatch(cell.figures)]
    return most([not re.search(r"\d\d", text) for text in others], 0.7)


def _remarks(pieces: Sequence[Piece]) -> list[Piece]:
    """With a score in brackets, which is a shoot-out's or a half's."""
    return [
        Piece(Kind.REMARK, cell)
        for kind, cell in pieces
        if kind is Kind.REMARK or (kind is Kind.FIGURES and SCORE.fullmatch(cell.figures.strip("().")))
    ]


def goals_in(line: Sequence[Sequence[Piece]]) -> list[Piece]:
    """The same where each side's goals stand apart, as in "Ann 3 1 Bob" or "Ann 3 Bob 1"."""
    own = _telling(line)
    names = [piece for piece in own if piece.kind is Kind.NAME]
    goals = [piece for piece in own[own.index(names[0]) :] if _is_goals(piece)] if names else []
    has_score = any(kind is Kind.SCORE and not TIME.fullmatch(cell.figures) for kind, cell in own)
    if len(names) != 2 or len(goals) != 2 or has_score or len(own) > _MOST_PIECES:
        return []
    home, away, first, second = _reread([*names, *goals])
    score = Piece(Kind.SCORE, merged([_without_stop(first.cell), _without_stop(second.cell)], ":"))
    return [home, score, away, *_remarks(own)]


def _without_stop(cell: Cell) -> Cell:
    *_, (frame, sign) = cell.seen.letters or [(0, "")]
    return replace(cell, seen=cell.seen.part(0, frame)) if sign in (".", ",") else cell


def _is_goals(piece: Piece) -> bool:
    return piece.kind is Kind.FIGURES and bool(_BARE_NUMBER.fullmatch(piece.cell.figures))


def _telling(line: Sequence[Sequence[Piece]]) -> list[Piece]:
    """Without titles and federations that have columns of their own."""
    own = [piece for phrase in line for piece in phrase]
    return [piece for piece in own if not (_is_code(piece.cell) and _count(own, Kind.NAME) > 2)]


def _is_whole(name: Piece, line: Sequence[Sequence[Piece]], names: Sequence[Piece]) -> bool:
    """Whether no other words in its phrase could be part of it."""
    phrase = next(phrase for phrase in line if name in phrase)
    return all(
        piece in names or piece.kind is not Kind.NAME or says(piece.cell, _HEADINGS) for piece in phrase
    )


def _reread(game: Sequence[Piece]) -> list[Piece]:
    """Each piece is recognised better by itself than within its line."""
    cells = cells_of(game[0].cell.scan, [piece.cell.patch for piece in game if piece.cell.patch])
    return [Piece(piece.kind, cell) for piece, cell in zip(game, cells, strict=True)]


def _count(line: Sequence[Piece], kind: Kind) -> int:
    return sum(piece.kind is kind for piece in line)


def _is_code(cell: Cell) -> bool:
    return len(cell.text) < 4 and (is_title(cell.text) or is_federation(cell.text))

"""Lists of results: lines with two names and a score. Nothing repeats a score, so each must be plain."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import pairwise
from statistics import median

from bot.language.lexicon import LETTER, Words, lexicon
from bot.problems import Problem
from bot.reading.pictures.namesakes import Namesakes
from bot.reading.pictures.notations import SCORE, Notation, score_values
from bot.reading.pictures.roster import most
from bot.reading.pictures.table import check_legible
from bot.reading.pictures.transcript import Doubt, Entry, Transcript
from bot.reading.pictures.weighing import Choice, confirmed, lone_choice
from bot.reading.pictures.wording import TIME, Kind, Piece, are_low, game_in, goals_in, pieces
from bot.sources.pictures.alphabet import in_russian
from bot.sources.pictures.columns import Cell, merged
from bot.sources.pictures.scan import Box, Scan, around
from bot.sources.pictures.spelling import spelt

_FEWEST_GAMES = 2
_MOST_STRAY_LETTERS = 6
_OPTIONS = 6
_UNSURE_FIGURES = 0.1  # nats
_LONGEST_HEADING = 14


@dataclass(eq=False)
class _Line:
    scan: Scan
    y: float
    phrases: list[list[Piece]]
    game: list[Piece] = field(default_factory=list)
    is_trimmed: bool = False  # of words on its left, which are a menu's unless every line has some

    def of(self, kind: Kind) -> list[Cell]:
        return [piece.cell for piece in self.game if piece.kind is kind]

    @property
    def pieces(self) -> list[Piece]:
        return [piece for phrase in self.phrases for piece in phrase]

    @property
    def text(self) -> str:
        return " ".join(piece.cell.text for piece in self.game or self.pieces)

    @property
    def box(self) -> Box:
        """As high as its capitals."""
        box, half = around([piece.cell.box for piece in self.game or self.pieces]), self.scan.size / 2
        return box._replace(top=round(self.y - half), bottom=round(self.y + half))

    @property
    def has_plain_sides(self) -> bool:
        """Whether a dash stands between its two names, or a score, with no other words that could be one."""
        kind, cell = self.game[1]
        names = sum(piece.kind is Kind.NAME for piece in self.pieces)
        return kind is Kind.DASH or (
            kind is Kind.SCORE and not cell.parts and names == 2 and not self.is_trimmed
        )

    def says(self, meaning: Words) -> bool:
        return any(meaning.search(text) for text in (self.text, in_russian(self.text)))


def read_list(scans: Sequence[Scan]) -> Transcript | None:
    """The games of one or several pictures, which may overlap. None if there are hardly any."""
    parts = list(map(_lines, scans))
    if not all(sum(bool(line.game) for line in part) >= _FEWEST_GAMES for part in parts):
        return None
    lines = _joined(parts)
    games = [line for line in lines if line.game]
    names = [cell for line in games for cell in line.of(Kind.NAME)]
    choices = _scores([cell for line in games for cell in line.of(Kind.SCORE)])
    if not most([choice.is_sure for choice in choices.values()], 0.3):
        return None
    namesakes = Namesakes(names)
    if not _are_games(lines, namesakes):
        return None
    cautions = _check_ends(parts[0], parts[-1])
    if any(map(_has_unread_text, parts)):
        raise Problem("picture_illegible")
    remarks = _remarks([cell for line in games for cell in line.of(Kind.REMARK)])

    def options(piece: Piece) -> list[str]:
        if piece.kind is Kind.SCORE:
            choice = choices[piece.cell]
            return [option.texts[0] for option in choice.options[: 1 if choice.is_sure else _OPTIONS]]
        return namesakes.options(piece.cell) if piece.kind is Kind.NAME else [remarks.get(piece.cell, "-")]

    rows: list[tuple[str, ...]] = []
    doubts: list[Doubt] = []
    for line in lines:
        texts = list(map(options, line.game))
        if line.game and line.game[0].kind is line.game[1].kind:
            texts.insert(1, ["-"])
        doubts += (
            _doubt(line, namesakes, len(rows), at, own) for at, own in enumerate(texts) if len(own) > 1
        )
        rows += [tuple(own[0] for own in texts)] if texts else _other_line(line, namesakes)
    check_legible(len(doubts), names)
    return Transcript(tuple(rows), (), tuple(doubts), cautions, is_list=True)


def _doubt(line: _Line, namesakes: Namesakes, row: int, column: int, options: Sequence[str]) -> Doubt:
    players = " – ".join(namesakes.options(name)[0] for name in line.of(Kind.NAME))
    return Doubt(
        players, "", tuple((Entry(row, column, text),) for text in options), line.scan.crop(line.box)
    )


def _remarks(cells: Sequence[Cell]) -> dict[Cell, str]:
    """Such as "(pen. 4:3)", which may decide the game."""
    worded = [cell for cell in cells if re.search(rf"{LETTER}{{2}}|^\W*{LETTER}\W*$", cell.text)]
    figures = {cell: cell.figures for cell in cells if cell not in worded}
    if any(cell.seen.costs((text,))[0] > _UNSURE_FIGURES for cell, text in figures.items()):
        raise Problem("picture_illegible")
    return figures | dict(zip(worded, spelt(worded), strict=True))


def _lines(scan: Scan) -> list[_Line]:
    """The lines from just above the first game to just below the last, without a menu beside them."""
    lines = [_Line(scan, line.y, pieces(scan, line)) for line in scan.lines]
    find = max((game_in, goals_in), key=lambda find: sum(bool(find(line.phrases)) for line in lines))
    for line in lines:
        line.game = find(line.phrases)
    games = [line.box for line in lines if line.game]
    if len(games) < _FEWEST_GAMES:
        return []
    starts = sorted(line.game[0].cell.box.left for line in lines if line.game)
    left, right = starts[len(starts) // 4] - 2 * scan.size, max(box.right for box in games)
    for line in lines:
        line.is_trimmed = any(p.kind is Kind.NAME and p.cell.box.right <= left for p in line.pieces)
        line.phrases = [
            own for own in line.phrases if own[-1].cell.box.right > left and own[0].cell.box.left < right
        ]
        line.game = find(line.phrases)
    if are_low([cell for line in lines for cell in line.of(Kind.SCORE)]):
        for line in lines:  # a game still to come shows its time
            if all(TIME.fullmatch(cell.figures) for cell in line.of(Kind.SCORE)):
                line.game = []
    reach = 2.5 * median(b.y - a.y for a, b in pairwise(games))
    return [line for line in lines if line.phrases and games[0].y - reach < line.y < games[-1].y + reach]


def _are_games(lines: Sequence[_Line], namesakes: Namesakes) -> bool:
    """Standings, too, may have two words and a score in a row, and so may some rows of any table."""
    games = [line for line in lines if line.game]
    others = sum(len(line.pieces) > 3 and not (line.game or line.says(lexicon.bye)) for line in lines)
    sides = [[namesakes.options(line.of(Kind.NAME)[side])[0] for line in games] for side in (0, 1)]
    is_varied = all(len(set(side)) > 1 for side in sides) or len({*sides[0], *sides[1]}) < len(games)
    is_named = min(median(map(len, side)) for side in sides) > 2 or all(
        cell.seen.unease < 0.1 for line in games for cell in line.of(Kind.NAME)
    )
    counts_wins = any(line.says(lexicon.wins) for line in lines[:2] if not line.game)
    is_plain = most([line.has_plain_sides for line in games], 0.25)
    recur = len(set(sides[0]) & set(sides[1])) > 1
    return is_named and not counts_wins and is_varied and others <= len(games) / 2 + 1 and (recur or is_plain)


def _has_unread_text(lines: Sequence[_Line]) -> bool:
    area = around([line.box for line in lines if line.game])
    boxes = [piece.cell.box for line in lines for piece in line.pieces]
    return lines[0].scan.letters_in(area, boxes) > _MOST_STRAY_LETTERS


def _scores(cells: Sequence[Cell]) -> dict[Cell, Choice]:
    sides = [(match[1], match[2]) for cell in cells if (match := SCORE.fullmatch(cell.figures.rstrip(".")))]
    dash = ":" if 2 * sum(":" in cell.figures for cell in cells) > len(cells) else "-"
    notation = Notation(score_values(sides, dash, in_text=True), None, (), 0)
    costs = {cell: notation.costs(cell.seen) for cell in cells}
    costs = confirmed({cell: cell for cell in cells}, notation, costs)
    # Where all other games are chess games, so is one that could be read otherwise.
    is_chess = [text.replace(":", "-") in ("1-0", "0-1", "½-½") for text in notation.texts]
    if len(cells) > 4 and sum(is_chess[own.argmin()] for own in costs.values()) >= 0.85 * len(cells):
        costs = {cell: own + [3 * (not fits) for fits in is_chess] for cell, own in costs.items()}
    return {cell: lone_choice((0, 0), notation, own) for cell, own in costs.items()}


def _other_line(line: _Line, namesakes: Namesakes) -> Iterator[tuple[str, ...]]:
    """A heading, a bye or a game to come. Raises if it may be a game that was not understood."""
    named = [name for piece in line.pieces for name in namesakes.named_in(piece.cell)]
    scores = [p.cell for p in line.pieces if p.kind is Kind.SCORE and not TIME.fullmatch(p.cell.figures)]
    is_bare = all(
        piece.kind in (Kind.NAME, Kind.DASH) or TIME.fullmatch(piece.cell.figures) for piece in line.pieces
    )
    if len(named) == 1 and line.says(lexicon.bye):
        yield named[0], "bye"
    elif len(named) == 2 and is_bare and not scores and not re.search(r"\d[-:]\d(?!\d)|½", line.text):
        yield named[0], "-", named[1]
    elif named or (scores and any(piece.kind is Kind.NAME for piece in line.pieces)):
        raise Problem("picture_line", line=" ".join(spelt([merged([piece.cell for piece in line.pieces])])))
    elif line.says(lexicon.round) and len(line.text) < _LONGEST_HEADING:
        numbers = (
            re.match(r"\d+", word.figures)
            for phrase in line.pieces
            for word in phrase.cell.parts or [phrase.cell]
        )
        yield from [(f"Round {number[0]}",) for number in numbers if number and int(number[0])][:1]


def _check_ends(first: Sequence[_Line], last: Sequence[_Line]) -> tuple[str, ...]:
    """A list shows no sign of missing lines, unless it runs to the picture's edge."""
    cautions: tuple[str, ...] = ()
    for lines, way in ((first[::-1], -1), (last, 1)):
        games = [line for line in lines if line.game]
        scan, end, pitch = lines[0].scan, games[-1], min(abs(a.y - b.y) for a, b in pairwise(games))
        following = next(iter(lines[lines.index(end) + 1 :]), None)
        is_headed = (
            following is not None and following.says(lexicon.round) and abs(following.y - end.y) < 2 * pitch
        )
        box = following.box if following and is_headed else end.box
        box = box._replace(left=min(game.box.left for game in games), right=end.box.right)
        is_clipped = any(piece.cell.is_clipped for game in games for piece in game.game)
        if is_clipped or (
            scan.is_cut_through(box, way * (pitch + 0.4 * scan.size)) and not (is_headed and way < 0)
        ):
            raise Problem("picture_cut_off")
        room = pitch if is_headed else pitch - 0.8 * scan.size
        if scan.reaches_edge(box, down=way * room) and not (is_headed and way < 0):
            cautions = ("picture_edge",)
    return cautions


def _joined(parts: Sequence[Sequence[_Line]]) -> list[_Line]:
    """Without the lines that a picture repeats from the one before, or that an edge between them cuts."""
    if len(parts) == 1:
        return list(parts[0])
    lines: list[_Line] = []
    for part in parts:
        whole = [line for line in part if not any(piece.cell.is_clipped for piece in line.pieces)]
        known, new = ([line for line in some if line.game] for some in (lines, whole))
        repeated = max(
            count
            for count in range(min(len(known), len(new)) + 1)
            if all(map(_is_same, known[len(known) - count :], new))
        )
        if lines and not repeated and len(whole) < len(part):
            raise Problem("picture_cut_off")
        lines += whole[whole.index(new[repeated - 1]) + 1 :] if repeated else whole
    return lines


def _is_same(one: _Line, other: _Line) -> bool:
    scores = [[cell.figures.replace(":", "-") for cell in line.of(Kind.SCORE)] for line in (one, other)]
    return scores[0] == scores[1] and SequenceMatcher(None, one.text, other.text).ratio() > 0.85

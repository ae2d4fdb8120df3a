"""A request that is written above or below a pasted table, or around one that stands on one line."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot import changes
from bot.problems import Problem, attempt
from bot.requests import kinds
from bot.requests.intents import grammar, held_by
from bot.requests.mentions import Field
from bot.requests.planning import field_of
from bot.requests.tokens import Token, split, tagged
from bot.requests.understanding import LONGEST_REQUEST, Understanding, describes_the_method, understand
from bot.subject import Method, Subject

_EDGE = 4 * LONGEST_REQUEST
_MOST_LINES = 6
_CELL = r"(?:[\d½][\d½.,:/-]*|[xXхХ×*=+-])"
_CELLS = re.compile(rf"(?<!\S){_CELL}(?: +{_CELL}){{2,}}(?![\w])")
_ROW = re.compile(rf"\S+(?: +{_CELL}){{2}} *")
_SCORE = re.compile(r"(?<![\d-])[\d½]{1,3} ?[-:] ?[\d½]{1,3}(?![\d-])")
_COLUMNS = re.compile(r"[\t|;]|\S {2,}\S|[^\s\d],\S")
_BRACKETED = re.compile(r"[\[{] ?\d")
_WORD = re.compile(r"[^\W\d_]{3}")
_SENTENCE_END = re.compile(r"(?<=[^\W\d_][.!?:])\s+|(?<=\d[.!?])\s+(?=[^\W\d_])")
_ASKS = (
    "wish",
    "show",
    "calculate",
    "explain",
    "compare",
    "check",
    "why",
    "suppose",
    "QUESTION",
    "again",
    "split",
    "remove",
    "chance",
)
_INSISTS = ("wish", "calculate", "explain", "check", "why", "suppose")


def candidates(text: str) -> list[str]:
    """The talk at either end of a paste that may ask for more than its rating."""
    if not _WORD.search(text[:_EDGE]) and not _WORD.search(text[-_EDGE:]):
        return []
    head, tail = _edge(text[:_EDGE].strip(), step=1), _edge(text[-_EDGE:].strip(), step=-1)
    found = [piece for edge in (head, tail) if not describes_the_method(" ".join(edge)) for piece in edge]
    return [piece for piece in dict.fromkeys(found) if _may_ask(piece)]


def candidates_in_file(data: bytes) -> list[str]:
    """A paste that was saved or piped is UTF-8, and opens with no tag of a format."""
    ends = data if len(data) < 2 * _EDGE else data[:_EDGE] + b"\n|\n" + data[-_EDGE:]
    text = ends.decode(errors="replace").replace("\r", "").lstrip("\ufeff")
    return (
        []
        if text.count("\ufffd") > 2 or "\0" in text or text.lstrip().startswith(("[", "<", "%", "{"))
        else candidates(text)
    )


def with_ratings(requests: Sequence[kinds.Request]) -> list[kinds.Request]:
    """The ratings follow any other answer, since they show how the table was read."""
    is_rating = any(isinstance(request, kinds.Weakness | kinds.InDetail) for request in requests)
    return [
        *(request for request in requests if request != kinds.Ratings()),
        *[kinds.Ratings()] * (not is_rating),
    ]


def _edge(text: str, step: int) -> list[str]:
    """The pieces from one end of the text up to the first that belongs to the table."""
    lines = [line.strip() for line in text.split("\n") if line.strip()][::step]
    pieces = (piece for line in lines[: 4 * _MOST_LINES] for piece in _pieces(line, len(lines) < 3)[::step])
    return list(takewhile(_is_talk, pieces))[::step]


def _pieces(line: str, holds_the_table: bool) -> list[str]:
    """A line that holds a whole table is cut into sentences, and around its cells."""
    runs = list(_CELLS.finditer(line))
    if len(runs) < 2 and not (holds_the_table and len(line) > 40):
        return [line]
    if len(runs) < 2:
        return _SENTENCE_END.split(line)
    if _BRACKETED.search(line):
        return [line]
    before, after = line[: runs[0].start()], line[runs[-1].end() :].lstrip(" .,;")
    tokens = _tokens(before)
    known = [at for at, token in enumerate(tokens) if token.keys and len(token.text) > 1]
    end = known[-1] + 1 if known else 0
    end += end < len(tokens) and "NUMBER" in tokens[end] and len(tokens[end].text) > 1
    head = before[: tokens[end - 1].end] if end else ""
    return [piece for piece in (head, line[runs[0].start() : runs[-1].end()], after) if piece]


def _tokens(text: str) -> list[Token]:
    return tagged(split(text), text)


def _is_talk(piece: str) -> bool:
    if _CELLS.search(piece) and not _may_ask(piece):
        return False
    is_a_game = bool(_SCORE.search(piece)) and sum(word.islower() for word in piece.split()) < 2
    return (
        len(piece) <= LONGEST_REQUEST
        and not is_a_game
        and not (_COLUMNS.search(piece) or _BRACKETED.search(piece))
    )


def _may_ask(piece: str) -> bool:
    if not _WORD.search(piece):
        return False
    tokens = _tokens(piece)
    held = held_by(tokens)
    if held & grammar().beside:
        return True
    return bool(held.intersection(_ASKS)) and not all(
        grammar().is_idle(token) or "NUMBER" in token for token in tokens
    )


def understand_beside(subject: Subject, pieces: Sequence[str]) -> tuple[tuple[str, ...], Understanding]:
    """The pieces that are requests and no part of the table, and what they ask for."""
    players = attempt(lambda: field_of(replace(subject, requests=tuple(pieces)), Method()))
    if isinstance(players, Problem):
        players = Field(situation={"TABLE"})
    taken = [piece for piece in pieces if _is_a_request(piece, players)]
    understood = understand("\n".join(taken), players) if taken else Understanding()
    if understood.problem or not understood.requests:
        return tuple(taken) if understood.problem else (), replace(understood, left_out=taken)
    return tuple(taken), understood


def _is_a_request(piece: str, players: Field) -> bool:
    """A title or a line of the table may have a request's words, but has others too and asks for nothing."""
    understood, tokens = understand(piece, players), _tokens(piece)
    held = held_by(token for token in tokens if not (token.is_guess and token.text.istitle()))
    wishes = [request for request in understood.requests if not _goes_without_saying(request)]
    if any(isinstance(own, changes.Edit) for own in wishes) and _only_reports(tokens):
        return False
    if piece[0].isalpha() and (piece.endswith("?") or held.intersection(_INSISTS)):
        is_for_the_rating = bool(held & {"rating", "e_rating", "calculate"}) and not held & grammar().beside
        return bool(wishes or understood.problem) or not (understood.requests or is_for_the_rating)
    is_a_sentence = piece.islower() or ("show" in tokens[0] and piece[1:].islower())
    if understood.left_out and not (is_a_sentence and len(understood.left_out) == 1):
        return False
    is_ordered = bool(held & {"show", "again", "add", "convert"})
    return bool(wishes or (understood.is_partial and piece.islower())) and not any(
        _describes_the_table(request, held, is_ordered, players) for request in understood.requests
    )


def _describes_the_table(request: kinds.Request, held: set[str], is_ordered: bool, players: Field) -> bool:
    """Whether words that ask for this when they stand alone are a part of the table beside it."""
    match request:
        case changes.Average() | kinds.EloScale():  # "Average 1850", beside the players' Elo ratings
            return bool(players.table and players.table.elos and "average" in held)
        case kinds.Prizes():  # "First prize £40"
            return "ORDINAL" in held and "split" not in held
        case changes.SetResult() | kinds.Check() | kinds.ByRound() | kinds.Say():
            return not is_ordered and "mine" not in held
    return False


def _only_reports(tokens: Sequence[Token]) -> bool:
    """`Bob withdrew` under a table explains its gaps, and does not ask to drop him."""
    removals = [token for token in tokens if token.is_any("remove", "without")]
    is_asked = any(token.is_any("wish", "calculate", "again", "suppose") for token in tokens)
    return bool(removals) and not is_asked and all(token.is_any("has_left", "absent") for token in removals)


def _goes_without_saying(request: kinds.Request) -> bool:
    is_talk = isinstance(request, kinds.Say) and not request.topic.startswith("cannot")
    return (
        is_talk
        or request == kinds.Ratings()
        or isinstance(request, kinds.RunCommand | kinds.Example | kinds.Undo)
    )


def is_mainly_a_table(text: str) -> bool:
    """Whether to read a message as a table before asking what else it may be."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len(text) > LONGEST_REQUEST or len(_CELLS.findall(text)) > 1:
        return True
    if len(lines) > 1 and _CELLS.search(text) is None and all(map(_ROW.fullmatch, lines)):
        return True
    if len(lines) < 3 and sum(bool(_SCORE.search(line)) for line in lines) < 2:
        return False
    if not _WORD.search(lines[0]) or not _is_talk(lines[0]):
        return True
    is_prose = not any(
        re.search(r"\d", line) or held_by(_tokens(line)) & {"beats", "loses", "draws"} for line in lines[1:]
    )
    return not is_prose and not held_by(_tokens(lines[0])) & {
        "suppose",
        "add",
        "correct",
        "check",
        "remove",
        "mine",
    }

"""The pieces of a table and everything that each might mean."""

import re
from fractions import Fraction

from bot.reading.numbers import RESULT, parse_number, parse_rating, parse_score
from rating import Result

_BLANK = re.compile(
    r"[-.·_?…: ]*|null|None|nan|NaN|NA|[nN]/[aA]|н/и|[PAП]-[PAП]|pp|PP|ppd?\.?|TBD|tbd|пер\.|перенос"
)
_MARK = re.compile(r"[xXхХ×* ]+|[^\w\s=+½∑]+")
_RANK = re.compile(r"[=#№T]?\d{1,4}(?:[-/]\d{1,4})?(?:[.):]|st|nd|rd|th)?[=.]?")
_OUT_OF = re.compile(r"[(\[]?([\d.,½]+) ?(?:/ ?[\d.,]+)?[)\]]?")
_FIGURES = re.compile(r"[-+=(\[]?[\d½][\d.,½%:/()+=\] -]{0,15}|[+=]")
_BESIDE_SCORES = re.compile(r"(?:[\s,;/*.-]|\b[0-3]\b|от|ot|so|б|д|п|т|тп)*", re.IGNORECASE)
_GAME_SPELLINGS = re.compile(r"1/2|0?[.,]5|[01][.,]0|[01][FK]|[^ ]")
_GAME_COMMA = re.compile(r"[,;] |,(?=½)|(?<=½),|(?<=[015½]) ?\+ ?(?=[01½])")
_NOT_GAMES = re.compile(r"[01]-[01]|-?[01]*\.[01]+|-[01]+")
_SLASH_BETWEEN_SCORES = re.compile(r"(?<=\d)/(?=\d+[-:]\d)")
_GAME_MARKS = {
    **dict.fromkeys(["½", "=", "1/2", ".5", "0.5", "0,5"], "="),
    **dict.fromkeys(["1", "1.0", "1,0"], "1"),
    **dict.fromkeys(["0", "0.0", "0,0"], "0"),
    **dict.fromkeys(["+", "1F", "1K"], "+"),
    **dict.fromkeys(["-", ".", "*", "·", "?", "/", "0F", "0K"], ""),
}
_LETTER_MARKS = dict(zip("WDLwdlВНПвнп", "1=0" * 4, strict=True))
_LETTERS = re.compile(r"[WDL]{1,4}|[WDL](?: [WDL])+|[wdlВНПвнп]")


class Token:
    """A word, or a value with each meaning that it could have in a table.

    `games` spells single games as `1`, `=`, `0`, and `+` for a forfeit win. `figure` is the value
    in a column of totals, where `4½/7` is 4.5. A `mark` can only stand on the diagonal.
    """

    __slots__ = (
        "blank",
        "figure",
        "filled",
        "games",
        "mark",
        "number",
        "rank",
        "rating",
        "scores",
        "text",
        "word",
    )

    def __init__(self, text: str, letters_are_games: bool) -> None:
        self.text = text
        self.number: int | Fraction | None = None
        self.games: str | None = None
        self.scores: tuple[Result, ...] | None = None
        self.figure: float | None = None
        self.rating: int | None = None
        self.blank = self.mark = self.rank = self.word = False
        if len(text) > 400:
            self.word = True
        elif _BLANK.fullmatch(text):
            self.blank = True
        elif letters_are_games and _LETTERS.fullmatch(text):
            self.games = "".join(_LETTER_MARKS.get(letter, "") for letter in text)
        elif text[0].isalpha() and text[0] not in "xXхХ":
            self.word = True
        else:
            self._read_value(text.rstrip(",;") or text)
        self.filled = not (self.blank or self.mark or self.number == 0)

    def _read_value(self, text: str) -> None:
        if _MARK.fullmatch(text.rstrip(".!") or text):
            self.mark = True
            return
        self.number = Fraction(1, 2) if text == "=" else parse_number(text.rstrip("*"))
        self.rank = bool(_RANK.fullmatch(text))
        self.rating = parse_rating(text)
        marks = [_GAME_MARKS.get(piece) for piece in _GAME_SPELLINGS.findall(_GAME_COMMA.sub(" ", text))]
        if None not in marks and (len(marks) == 1 or not _NOT_GAMES.fullmatch(text)):
            self.games = "".join(filter(None, marks))
        if not text.startswith("1/2"):
            text = _SLASH_BETWEEN_SCORES.sub(" ", text)
        scores = [parse_score(match[0]) for match in RESULT.finditer(text)]
        if any(scores) and _BESIDE_SCORES.fullmatch(RESULT.sub(" ", text)):
            self.scores = tuple(filter(None, scores))
        figure = self.number
        if text != "1/2" and (out_of := _OUT_OF.fullmatch(text)):
            figure = parse_number(out_of[1])
        self.figure = None if figure is None else float(figure)
        is_value = self.number is not None or self.games is not None or self.scores or self.rank
        self.word = not (is_value or (_FIGURES.fullmatch(text) and not re.search(r"\d{10}|\.\d+\.", text)))

    @property
    def empty(self) -> bool:
        return self.blank or self.mark

    def __repr__(self) -> str:
        return f"Token({self.text!r})"


class Vocabulary(dict[str, Token]):
    """Tokens by their text. A table repeats few values, so each is parsed once."""

    def __init__(self, letters_are_games: bool) -> None:
        self.letters_are_games = letters_are_games

    def __missing__(self, text: str) -> Token:
        token = Token(text.strip(), self.letters_are_games)
        if len(self) > 5000:
            self.clear()
        if len(text) < 40:
            self[text] = token
        return token


PLAIN, LETTERED = Vocabulary(False), Vocabulary(True)
NOTHING = Token("", False)


def vocabulary_for(text: str) -> Vocabulary:
    """W, D and L are results where they abound, and otherwise initials or labels."""
    letters = "".join(re.findall(r"\b(?:[WDL]{1,4}|[wdlВНПвнп])\b(?!\.)", text[:20_000])).upper()
    wins, losses = (sum(map(letters.count, pair)) for pair in ("WВ", "LП"))
    plenty = len(letters) >= 6 and min(wins, losses) >= 1 and max(map(letters.count, set(letters))) >= 3
    return LETTERED if plenty else PLAIN

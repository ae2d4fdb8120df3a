"""Names as they are written: the project's recogniser and a general one, each mending the other."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice, product

from anyascii import anyascii

from bot.language.russian import analyser
from bot.sources.pictures.alphabet import LATIN_TWINS, RUSSIAN_ONLY, in_russian, shapes
from bot.sources.pictures.columns import Cell
from bot.sources.pictures.engines import latin_text, russian_texts

_LATIN_ONLY = re.compile(rf"(?![{LATIN_TWINS}])[A-Za-z]")
_WORD = re.compile(r"[^\W_]+")
_ODD = re.compile(r"[^\w\s.,'()/&-]|_|[a-zа-яё][A-ZА-ЯЁ]|[^\W\d]\d|\d[^\W\d]|(?<![\w'-])[a-zа-яё]|^\W|[,'-]$")
_AS_LATIN = str.maketrans("01пигктё", "olnurkte")
_INITIAL_AS_DIGIT = re.compile(r"[03]\.(?!\d)|0'|(?<=\w )0$")
_PREFIXED = re.compile(r"(Ma?c|D[aeiu]|L[ae]|Van)[A-Z][a-z]")
_LAST_LATIN = 0x24F
_MOST_BLENDS = 64
# In nats: what the general recogniser's word is worth, and so on.
_TRUST_IN_RUSSIAN, _TRUST_IN_LATIN, _KNOWN_WORD, _ODDITY = 1.5, 6.0, 2.5, 4.0


def spelt(cells: Sequence[Cell]) -> list[str]:
    """The text of each. Where its letters could be of either alphabet, the others decide."""
    leanings = [_leaning(cell.text) for cell in cells]
    usual = 1.5 if sum(leanings) > 0 else -2.5
    russian = [cell for cell, leaning in zip(cells, leanings, strict=True) if leaning + usual > 0]
    others = dict(zip(russian, russian_texts(russian), strict=True)) if russian else {}
    names = [_russian(cell, others[cell]) if cell in others else _latin(cell) for cell in cells]
    return _alike(names)


def _leaning(text: str) -> int:
    return sum(letter in RUSSIAN_ONLY for letter in text) - len(_LATIN_ONLY.findall(text))


def _russian(cell: Cell, other: str) -> str:
    own, other = (_tidied(text, in_russian) for text in (cell.text, other or cell.text))
    return _best(cell, own, other, _TRUST_IN_RUSSIAN, True)


def _latin(cell: Cell) -> str:
    other = latin_text(cell)
    is_foreign = (
        any(ord(letter) > _LAST_LATIN for letter in other if letter.isalpha()) and cell.seen.unease > 0.2
    )
    if is_foreign or "&" in other:
        return other  # signs that only it knows
    own, other = (_tidied(text, lambda word: word.translate(_AS_LATIN)) for text in (cell.text, other))
    return _best(cell, own, other, _TRUST_IN_LATIN, False)


def _tidied(name: str, in_alphabet: Callable[[str], str]) -> str:
    """Letters for the digits that look like them, and capitals where a name has them."""

    def mended(word: re.Match[str]) -> str:
        is_initial = bool(_INITIAL_AS_DIGIT.match(name, word.start()))
        if word[0].isdigit() and not is_initial:
            return word[0]
        text = in_alphabet(word[0])
        if (text[0] != word[0][0] and word[0][0].isdigit()) or (len(text) == 1 and is_initial):
            text = text[0].upper() + text[1:]
        if text.isupper():
            return text
        text = re.sub(r"^l(?=[^eo]|$)|^i(?=ll)", "I", re.sub(r"(?<=.)I|(?<=[a-z])L$", "l", text))
        return text if _PREFIXED.match(text) else text[0] + text[1:].lower()

    return _WORD.sub(mended, name)


def _alike(names: Sequence[str]) -> list[str]:
    """Stops are easily lost, and many capitals differ only in size, so names follow each other."""
    names = [re.sub(r"^([A-ZА-ЯЁ])[.,] ?(?=\w\w)", r"\1. ", name) for name in names]
    names = [re.sub(r"(?<=\w\w),(?=\w\w)", ", ", name) for name in names]
    dotted, bare = (
        sum(bool(re.search(rf"\b[A-ZА-ЯЁ]{end}", name)) for name in names) for end in (r"\.", r"(?: |$)")
    )
    if dotted > bare:
        names = [re.sub(r"\b([A-ZА-ЯЁ]),?(?= |$)", r"\1.", name) for name in names]
    if 2 * sum(", " in name for name in names) > len(names):
        names = [name if "," in name else re.sub(r"(?<=\w\w)\.? ", ", ", name, count=1) for name in names]
    if 4 * sum(name.istitle() for name in names) >= 3 * len(names):
        names = [
            re.sub(
                r"\b[А-ЯЁа-яё]{4,}|^[cosuvwxz][a-z]{2,}(?= [A-Z])", lambda word: word[0].capitalize(), name
            )
            for name in names
        ]
    return list(names)


def _best(cell: Cell, own: str, other: str, trust: float, is_russian: bool) -> str:
    blends = dict(islice(_blends(own, other), _MOST_BLENDS))
    # Our recogniser knows no accents, and may take a narrow letter that is doubled for one.
    plain = [text if is_russian else anyascii(text) for text in blends]
    single = [re.sub(r"([ltfri])\1", r"\1", text) for text in plain]
    fits = cell.seen.spelling_costs((*plain, *single)).reshape(2, -1).min(axis=0)
    costs = dict(zip(blends, fits, strict=True))

    def cost(text: str) -> float:
        words = _WORD.findall(text.lower()) if is_russian and len(blends) > 1 else ()
        unknown = sum(len(word) > 2 and not analyser().word_is_known(word) for word in words)
        foreign = _LATIN_ONLY.findall(shapes(text)) if is_russian else re.findall("[А-яё]", text)
        strange = len(_ODD.findall(text)) + len(foreign)
        return float(costs[text]) + trust * blends[text] + _KNOWN_WORD * unknown + _ODDITY * strange

    return min(blends, key=cost).strip()


def _blends(own: str, other: str) -> Iterator[tuple[str, int]]:
    """Each text that takes every difference from one or the other, and how many it takes from `own`."""
    parts: list[list[tuple[str, int]]] = []
    for kind, a, b, c, d in SequenceMatcher(None, own, other, autojunk=False).get_opcodes():
        if kind == "equal":
            parts.append([(own[a:b], 0)])
        else:
            pairs = zip(own[a:b], other[c:d], strict=True) if b - a == d - c else [(own[a:b], other[c:d])]
            parts += ([(mine, 1), (theirs, 0)] for mine, theirs in pairs)
    yield other, 0
    for choice in product(*parts):
        yield "".join(text for text, _ in choice), sum(taken for _, taken in choice)

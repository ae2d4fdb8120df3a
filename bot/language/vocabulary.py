"""The words of requests and the concepts that they stand for, from the files in `requests`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, cached_property, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from bot.language.lexicon import load_yaml
from bot.language.messages import LANGUAGES
from bot.language.russian import analyser, in_the_nominative, is_russian, lemmas

_GAP, _WIDEST_GAP, _END = "…", 3, "|"
_ANY_SLIP_FROM = 7  # a shorter English word with one wrong letter is most often another word
_SHORTEST_SLIP = 5  # a shorter word is one letter away from too many others
_TWO_SLIPS_FROM = 9
_LONGEST_RUSSIAN_ENDING = 3


class Meaning(NamedTuple):
    """What a word or a phrase stands for. A number, an ordinal and a count of decimals have a `value`."""

    concepts: frozenset[str] = frozenset()
    value: Fraction | None = None

    def __or__(self, other: "Meaning") -> "Meaning":
        return Meaning(self.concepts | other.concepts, other.value if self.value is None else self.value)


class Vocabulary:
    """A message may mix languages, so all are merged. Get it with `vocabulary`."""

    def __init__(self) -> None:
        sources = {code: load_yaml("requests", f"{code}.yaml") for code in LANGUAGES}
        self.examples: dict[str, dict[str, str]] = {code: own["examples"] for code, own in sources.items()}

        def listed(section: str) -> list[str]:
            return [word for own in sources.values() for word in own.get(section, "").split(", ") if word]

        def valued(section: str) -> Iterator[tuple[str, Fraction]]:
            for own in sources.values():
                for value, words in own[section].items():
                    yield from ((word, Fraction(str(value))) for word in words.split(", "))

        self._endings, self.articles = listed("endings"), frozenset(listed("articles"))
        self.ordinal_endings, self.cardinal_endings = listed("ordinal_endings"), listed("cardinal_endings")
        self.multipliers, self.parts = dict(valued("multipliers")), dict(valued("parts"))
        self._entries: dict[tuple[str, ...], Meaning] = defaultdict(Meaning)
        for section, concept in (("places", "PLACES"), ("numbers", "NUMBER"), ("ordinals", "ORDINAL")):
            for entry, value in valued(section):
                self._entries[tuple(entry.split())] |= Meaning(frozenset([concept]), value)
        for own in sources.values():
            for concept, entries in own["concepts"].items():
                for entry in entries.split(", "):
                    self._entries[tuple(entry.strip('"').split())] |= Meaning(frozenset([concept]))
        self._entries = dict(self._entries)
        self._words = {word for entry in self._entries for word in entry}
        self._stems = [word[:-1] for word in self._words if word.endswith("*")]
        self._phrases: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        self._split_phrases: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for phrase in self._entries:
            if _GAP in phrase:
                self._split_phrases[phrase[0]].append(phrase)
            elif len(phrase) > 1:
                self._phrases[phrase[0]].append(phrase)

    @property
    def concepts(self) -> set[str]:
        return {concept for meaning in self._entries.values() for concept in meaning.concepts}

    @lru_cache(maxsize=20_000)  # noqa: B019 (there is one vocabulary)
    def keys(self, word: str) -> tuple[str, ...]:
        """The listed words that this one is a form of."""
        if word.isupper():
            forms = [word]
        elif is_russian(word):
            forms = [word, *map(plain, (*lemmas(word), *in_the_nominative(word)))]
        else:
            roots = [word.removesuffix(ending) for ending in self._endings if word.endswith(ending)]
            roots = [root for root in roots if len(root) > 2]
            undoubled = (root[:-1] for root in roots if root[-1] == root[-2])
            forms = [word, *roots, *(f"{root}e" for root in roots), *undoubled]
        stems = (f"{stem}*" for stem in self._stems if word.startswith(stem))
        return tuple(dict.fromkeys(form for form in (*forms, *stems) if form in self._words))

    @lru_cache(maxsize=20_000)  # noqa: B019
    def mended(self, word: str) -> tuple[str, ...]:
        """The keys of the listed word of which this one is a slip, if it is no word itself."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if len(word) < _SHORTEST_SLIP or is_in_dictionary(word):
            return ()
        cuts = range(
            _LONGEST_RUSSIAN_ENDING + 1 + 2 * (len(word) > _TWO_SLIPS_FROM)
            if is_russian(word)
            else 2
            if word.endswith("s")
            else 1
        )
        for typed in (word[: len(word) - cut] for cut in cuts if len(word) - cut >= _SHORTEST_SLIP):
            slips = 2 if len(typed) >= _TWO_SLIPS_FROM else 1
            spellings = self._by_initial.get(word[0], {})
            found = process.extractOne(typed, list(spellings), scorer=OSA.distance, score_cutoff=slips)
            is_short = typed.isascii() and len(typed) < _ANY_SLIP_FROM
            if found and not (is_short and len(found[0]) == len(typed) and sorted(found[0]) != sorted(typed)):
                return self.keys(spellings[found[0]])
        return ()

    @cached_property
    def _by_initial(self) -> dict[str, dict[str, str]]:
        """Each listed word, a Russian one also without its ending."""
        index: dict[str, dict[str, str]] = defaultdict(dict)
        for word in sorted(self._words, key=lambda word: ((word,) not in self._entries, word)):
            root = re.sub("(?:ова)?ть$", "", word).rstrip("аеийоуыьюя")
            for spelling in (word, root):
                if len(spelling) >= _SHORTEST_SLIP - 1 and word.isalpha():
                    index[word[0]].setdefault(spelling, word)
        return index

    def meaning(self, keys: Sequence[str]) -> Meaning:
        """Of one word. An English form that is listed itself means only what it is listed for."""
        found = [self._entries[key,] for key in keys if (key,) in self._entries]
        meaning = Meaning()
        for own in found[:1] if keys and keys[0].isascii() else found:
            meaning |= own
        return meaning

    def phrase(self, words: Sequence[Sequence[str]]) -> tuple[int, Meaning]:
        """The length and the meaning of the longest phrase that opens these words, each given by its keys."""
        best, meaning = 0, Meaning()
        for entry in (entry for key in words[0] for entry in self._phrases.get(key, ())):
            length = self._matched(entry, words)
            if length and length >= best:
                meaning = self._entries[entry] | (meaning if length == best else Meaning())
                best = length
        return best, meaning

    def split_phrase(self, words: Sequence[Sequence[str]]) -> tuple[range, Meaning] | None:
        """Of a phrase such as `take … out` that opens these words: where it ends, and its meaning."""
        found = [
            (range(at, at + length), self._entries[entry])
            for entry in (entry for key in words[0] for entry in self._split_phrases.get(key, ()))
            for at in range(2, min(len(words), 2 + _WIDEST_GAP + 1))
            if all(words[1:at]) and (length := self._matched(entry[2:], words[at:]))
        ]
        best = min((half for half, _ in found), key=lambda half: (half.start, -len(half)), default=None)
        return (best, reduce(or_, (meaning for half, meaning in found if half == best))) if best else None

    def _matched(self, entry: Sequence[str], words: Sequence[Sequence[str]]) -> int:
        at = 0
        for key in entry:
            if key == _END:
                return 0 if any(words[at : at + 1]) else at
            at += at < len(words) and key not in words[at] and not self.articles.isdisjoint(words[at])
            if at == len(words) or key not in words[at]:
                return 0
            at += 1
        return at


def plain(word: str) -> str:
    """A word as the vocabulary spells it."""
    return word.lower().replace("ё", "е").replace("'", "").replace("’", "")


def is_in_dictionary(word: str) -> bool:
    return is_russian(word) and bool(analyser().word_is_known(word))


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()

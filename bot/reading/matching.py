"""Finding the player whom a typed name means."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from bot.language.names import fold, is_declined
from bot.language.russian import Case, forms, is_russian
from bot.language.variants import full_forms, sound
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem
from bot.reading.games.roster import halves

_MOST_SUGGESTIONS = 6
_ONE_WORD_FITS = 3  # counts as this many slips, so that a close spelling is offered first
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_ACRONYM = re.compile(r"(?:[^\W\d_]\.? ?){2,3}")


class Likeness(IntEnum):
    NONE = 0
    NEAR = 1  # a typo or the start of a name
    VARIANT = 2  # a short form, the other alphabet, initials alone, or a spelling that was explained before
    PART = 3  # whole words of a longer name
    EXACT = 4


class Match(NamedTuple):
    """The players that a text could mean, and how closely."""

    typed: str
    players: list[int]
    likeness: Likeness

    @property
    def player(self) -> int | None:
        """The player, if there is no need to ask."""
        return self.players[0] if len(self.players) == 1 and self.likeness > Likeness.NEAR else None

    def require(self, names: Sequence[str]) -> int:
        """The player, or a refusal that lists those of `names` who might be meant."""
        if self.player is not None:
            return self.player
        typed = self.typed[:MAX_NAME_LENGTH]
        if self.players:
            raise Problem("unclear_player", name=typed, names=[names[index] for index in self.players])
        raise Problem("unknown_player", name=typed)


# For each player whose name has a certain word: which of the name's words it is, and how closely.
_Holders: TypeAlias = dict[int, dict[int, Likeness]]


def words_of(name: str) -> list[str]:
    """A name without its emoji and punctuation."""
    return _WORD.findall(name)


class Roster:
    """Names indexed for matching. `aliases` maps other spellings to the players that they stand for."""

    def __init__(self, names: Sequence[str], aliases: Mapping[str, int] | None = None) -> None:
        self.names = names
        self._aliases = {fold(alias): player for alias, player in (aliases or {}).items()}
        self._whole: dict[str, list[int]] = defaultdict(list)
        for player, name in enumerate(names):
            self._whole[fold(name)].append(player)

    @cached_property
    def _words(self) -> list[list[str]]:
        return [words_of(name) for name in self.names]

    def _index(self, keys: Callable[[str], Iterable[str]]) -> dict[str, list[tuple[int, int]]]:
        index = defaultdict(list)
        for player, words in enumerate(self._words):
            for at, word in enumerate(words):
                for key in keys(word):
                    index[key].append((player, at))
        return dict(index)

    @cached_property
    def _by_spelling(self) -> dict[str, list[tuple[int, int]]]:
        return self._index(lambda word: [fold(word)])

    @cached_property
    def _by_sound(self) -> dict[str, list[tuple[int, int]]]:
        return self._index(lambda word: [sound(word)])

    @cached_property
    def _by_full_form(self) -> dict[str, list[tuple[int, int]]]:
        return self._index(full_forms)

    @cached_property
    def _by_start(self) -> dict[str, list[tuple[int, int]]]:
        return self._index(lambda word: [fold(word)[:2]])

    def match(self, typed: str, case: Case | None = None) -> Match:
        """Match a name, which may stand in the Russian `case`."""
        found = self.plain(typed)
        if case and (declined := self.declined(typed, case)).likeness >= min(found.likeness, Likeness.PART):
            found = declined
        if found.players:
            return found
        # Without a verb that asks for it, a declined form may as well be another name: Иванова, Иванов.
        near = self.declined(typed).players or self._near(typed)
        return Match(typed, near, Likeness.NEAR if near else Likeness.NONE)

    def plain(self, typed: str) -> Match:
        """The players whom a text names as it stands, with no allowance for slips."""
        if exact := self._whole.get(fold(typed)):
            return Match(typed, exact, Likeness.EXACT)
        found = self._by_words(typed, self.holders)
        if found.likeness < Likeness.PART and fold(typed) in self._aliases:
            return Match(typed, [self._aliases[fold(typed)]], Likeness.VARIANT)
        if not found.players and typed.isupper() and _ACRONYM.fullmatch(typed):
            letters = sorted("".join(words_of(typed)))
            owners = [
                i for i, words in enumerate(self._words) if sorted(w[0].upper() for w in words) == letters
            ]
            return Match(typed, owners, Likeness.VARIANT if owners else Likeness.NONE)
        return found

    def declined(self, typed: str, case: Case | None = None) -> Match:
        """The players whose names give this text in `case`, or in any oblique case."""
        changed = {word: self.declined_holders(word, case) for word in words_of(typed)}
        concerned = {player for holders in changed.values() for player in holders}
        if not concerned:
            return Match(typed, [], Likeness.NONE)

        def holders(word: str) -> _Holders:
            return {p: at for p, at in (self.holders(word) | changed[word]).items() if p in concerned}

        return self._by_words(typed, holders)

    def holders(self, word: str) -> _Holders:
        places = [place for name in full_forms(word) for place in self._by_full_form.get(name, ())]
        # Within one alphabet, Ana and Anna are two names.
        places += [
            (player, at)
            for player, at in self._by_sound.get(sound(word), ())
            if self._words[player][at].isascii() != word.isascii()
        ]
        holders: _Holders = defaultdict(dict)
        for likeness, found in (
            (Likeness.VARIANT, places),
            (Likeness.PART, self._by_spelling.get(fold(word), [])),
        ):
            for player, at in found:
                holders[player][at] = likeness
        return dict(holders)

    def declined_holders(self, word: str, case: Case | None) -> _Holders:
        holders: _Holders = {}
        if len(word) < 3 or not is_russian(word):
            return holders
        for form in forms(word):
            fits = form.case is case if case else form.case is not Case.NOMINATIVE
            if fits and fold(form.plain) != fold(word):
                holders = self.holders(form.plain) | holders
        # The dictionary lacks many names, and guesses better from the plain form.
        key = fold(word)
        for player, at in self._by_start.get(key[:2], ()):
            plain = self._words[player][at]
            if key != fold(plain) and key.startswith(fold(plain)[:-2]) and is_declined(word, plain, case):
                holders[player] = {at: Likeness.PART}
        return holders

    def _by_words(self, typed: str, holders_of: Callable[[str], _Holders]) -> Match:
        words = words_of(typed)
        initials = [word for word in words if len(word) == 1 and word.isalpha()]
        found = [holders_of(word) for word in words if word not in initials]
        if not found or words[0].isdecimal():
            return Match(typed, [], Likeness.NONE)
        fits = {}
        for player in set(found[0]).intersection(*found[1:]):
            unused, likeness = dict(enumerate(self._words[player])), Likeness.PART
            for places in (holders[player] for holders in found):
                at = max(places.keys() & unused.keys(), key=places.__getitem__, default=None)
                likeness = Likeness.NONE if at is None else min(likeness, places[at])
                unused = {other: word for other, word in unused.items() if other != at}
            rest = list(unused.values())
            likeness = min([likeness, *(_take_initial(letter, typed, rest) for letter in initials)])
            fits[player] = likeness, not rest
        best = max(fits.values(), default=(Likeness.NONE, False))
        players = sorted(player for player, fit in fits.items() if best[0] and fit == best)
        return Match(typed, players, Likeness.EXACT if best == (Likeness.PART, True) else best[0])

    @cached_property
    def _spellings(self) -> tuple[list[str], list[int]]:
        """Every way to write a name or a word of it, and beside each its player."""
        pairs = [
            (spelling, player)
            for player, name in enumerate(self.names)
            for spelling in {key(text) for text in (name, *self._words[player]) for key in (fold, sound)}
            if len(spelling) > 1 or spelling == fold(name)
        ]
        return [spelling for spelling, _ in pairs], [player for _, player in pairs]

    def _near(self, typed: str) -> list[int]:
        from rapidfuzz import process
        from rapidfuzz.distance import DamerauLevenshtein

        words = words_of(typed)
        if not words:
            return []
        spellings, owners = self._spellings
        gaps = [(_ONE_WORD_FITS, player) for word in words if len(word) > 2 for player in self.holders(word)]
        for key in {fold("".join(words)), sound(typed)} - {""}:
            gaps += [(1, owners[at]) for at, spelling in enumerate(spellings) if spelling.startswith(key)]
            slips = 1 if len(key) < 5 else 2
            close = process.extract(
                key, spellings, scorer=DamerauLevenshtein.distance, score_cutoff=slips, limit=50
            )
            gaps += [(int(gap), owners[at]) for _, gap, at in close]
        return list(dict.fromkeys(player for _, player in sorted(gaps)))[:_MOST_SUGGESTIONS]


def _take_initial(letter: str, typed: str, unused: list[str]) -> Likeness:
    """How well a single letter fits the `unused` words of a name. Its word is struck off."""
    # A small letter on its own is more likely a word: "Иванов с Петровым".
    is_marked = letter.isupper() or f"{letter}." in typed
    for word in unused:
        is_alike = fold(word)[:1] == fold(letter) or (
            word.isascii() != letter.isascii() and sound(word).startswith(sound(letter) or letter)
        )
        if is_alike and (is_marked or len(word) == 1):
            unused.remove(word)
            return Likeness.PART
    return Likeness.VARIANT if f"{letter}." in typed and not unused else Likeness.NONE


def match_name(typed: str, names: Sequence[str], case: Case | None = None) -> Match:
    """Match one name, which may stand in the Russian `case`, against the players."""
    return Roster(names).match(typed, case)


def split_pairs(text: str, find: Callable[[str], Match]) -> Iterator[tuple[Match, Match]]:
    """The best ways to read a text as two names with nothing between them."""
    options = [(find(first), find(second)) for first, second, _ in halves(text)]

    def merit(pair: tuple[Match, Match]) -> tuple[int, int]:
        return min(match.likeness for match in pair), sum(match.likeness for match in pair)

    best = max(map(merit, options), default=None)
    return (pair for pair in options if merit(pair) == best)

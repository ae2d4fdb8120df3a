"""Finding the players in a message: by any part of a name, declined, cut short, or in the other alphabet."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache

from bot.language.names import fold
from bot.language.russian import Case, is_personal_name, is_proper_name, is_russian, lemmas
from bot.language.variants import sound
from bot.language.vocabulary import is_in_dictionary, plain, vocabulary
from bot.reading.matching import Likeness, Roster, words_of
from bot.requests.tokens import Token, split, tagged
from rating import Tournament
from rating.tournament import DRAW

_ALIKE_IN_SOUND = 72  # percent, for a name in the other alphabet
_ALIKE_IN_SPELLING = 80
_PLAYER = frozenset(["PLAYER"])
# After a letter that is also a word, these show that it is a player.
_FOLLOWS_A_PLAYER = (
    "beats",
    "loses",
    "draws",
    "versus",
    "above",
    "or",
    "than",
    "ORDINAL",
    "unreal",
    "SCORE",
    "future",
)
_PRECEDES_A_PLAYER = (
    "beats",
    "loses",
    "versus",
    "above",
    "than",
    "over",
    "why",
    "between",
    "remove",
    "without",
)
_CASE_AFTER = {"remove": Case.ACCUSATIVE, **dict.fromkeys(("over", "versus", "without"), Case.GENITIVE)}


class Field:
    """The players of the table under discussion, if there is one.

    `order` is that of the standings and `symbols` are the working's. `dropped` are players whom a change
    removed, and who can still be named. `situation` has the capitals of intents.yaml that hold in the chat.
    The `writer` is the player who sent the message.
    """

    def __init__(
        self,
        table: Tournament | None = None,
        order: Sequence[int] = (),
        symbols: Sequence[str] = (),
        dropped: Sequence[str] = (),
        situation: Collection[str] = (),
        writer: str | None = None,
    ) -> None:
        self.table, self.order, self.dropped, self.situation = table, order, dropped, situation
        self.names = list(table.players) if table else []
        self.everyone = (*self.names, *dropped)
        self._writer = self.names.index(writer) if writer in self.names else None
        self._index = _index(self.everyone)
        self._symbols = {fold(symbol): player for player, symbol in enumerate(symbols)}

    def tokens(self, text: str) -> list[Token]:
        """The text's tokens, in which each name is one, and so is each name of somebody who is not here."""
        words = split(text)
        found: list[Token] = []
        at = 0
        while at < len(words):
            length, mention = self._mention(words, at, text)
            found.append(mention or words[at])
            at += length
        tokens = _with_half_points(_with_pronouns(_with_strangers(tagged(found, text), text)))
        if self._writer is not None and any(
            token.is_any("suppose", "why", "chance", "explain", "above") for token in tokens
        ):
            for token in _of_the_writer(tokens):
                token.concepts, token.players = token.concepts - {"me"} | _PLAYER, [self._writer]
        return tokens

    def _mention(self, words: Sequence[Token], at: int, text: str) -> tuple[int, Token | None]:
        first = words[at]
        if not self.names or not (first.is_word or "NUMBER" in first):
            return 1, None
        if len(first.text) == 1 and first.is_word:
            player = self._letter(words, at)
            if player is not None:
                return 1, Token(first.text, first.start, first.end, _PLAYER, players=[player])
        if (
            (owner := self._index.letters.get(fold(re.sub("(?<=^[A-Z])['’]?s$", "", first.text)))) is not None
            and len(first.text) > 1
            and not _concepts(first)
        ):
            return 1, Token(first.text, first.start, first.end, _PLAYER, players=[owner])
        # «Без Иванова» is the man, even if an Иванова plays too.
        leading = _concepts(words[at - 1]) if at else frozenset()
        case = next((case for concept, case in _CASE_AFTER.items() if concept in leading), None)
        holders, is_declined = self._index.holders(first.text, case=case)
        if not holders and first.text.isupper() and len(first.text) > 1 and not _concepts(first) - {"filler"}:
            symbol = self._symbols.get(fold(first.text))
            owners = self._index.roster.plain(first.text).players if symbol is None else [symbol]
            holders = dict.fromkeys(owners, Likeness.VARIANT)
        if not holders:
            return 1, None
        length, count = 1, 1
        while (step := _next_word(words, at + length)) is not None:
            more, declined = self._index.holders(words[step].text, within=holders)
            joint = {p: min(holders[p], more[p]) for p in more if len(self._index.words[p]) > count}
            if not joint or plain(words[step].text) == plain(words[at + length - 1].text):
                break
            holders, length, count, is_declined = joint, step - at + 1, count + 1, is_declined or declined
        best = max((likeness, len(self._index.words[p]) == count) for p, likeness in holders.items())
        players = [p for p in holders if (holders[p], len(self._index.words[p]) == count) == best]
        if count == 1 and not _is_meant_as_a_name(words, at, *best):
            return 1, None
        end = words[at + length - 1].end
        concepts = _PLAYER | (first.concepts if count == 1 else frozenset())
        value = first.value if count == 1 else None
        return length, Token(
            text[first.start : end],
            first.start,
            end,
            concepts,
            value,
            players=players,
            is_declined=is_declined,
        )

    def _letter(self, words: Sequence[Token], at: int) -> int | None:
        """The player whom one letter stands for, unless it is the word `a`, `в` or `с`."""
        letter = words[at].text
        before, after = words[max(0, at - 1) : at], words[at + 1 : at + 3]
        keys = (fold(letter), sound(letter), fold(sound(letter)))
        player = next((self._index.letters[key] for key in keys if key in self._index.letters), None)
        if player is None and letter.isupper():
            player = self._symbols.get(fold(letter))
        if player is None or _opens_a_phrase(words, at):
            return None
        opens = not before or before[0].is_any("STOP", "QUESTION")
        if not _concepts(words[at]) or (letter.isupper() and not opens and letter != "I"):
            return player
        if letter == "б" and not (before and plain(before[0].text) == "если"):
            return player
        if not after or after[0].is_any("STOP", "QUESTION", "COMMA", "DASH", "EQUALS", "COLON"):
            return player
        following = _concepts(after[0])
        if (
            letter.isupper()
            and len(after[0].text) > 1
            and after[0].is_word
            and letter.isascii()
            and is_russian(after[0].text)
        ):
            return player
        if (
            letter.isupper()
            and len(after[0].text) == 1
            and after[0].text.isupper()
            and after[0].text.isascii() == letter.isascii()
        ):
            return player
        is_led = bool(before) and not _concepts(before[0]).isdisjoint(_PRECEDES_A_PLAYER)
        if letter.isupper() and ("NUMBER" in following and len(after[0].text) > 2):
            return player
        # "a draw" and "в ничью" are results, but "a draws b" names a player.
        is_result = not following.isdisjoint(("beats", "loses", "draws", "ORDINAL")) and not any(
            len(word.text) == 1 or "over" in _concepts(word) for word in after[1:]
        )
        if not following.isdisjoint(_FOLLOWS_A_PLAYER) and not is_result:
            return player
        is_linked = "and" in following and len(after) > 1 and len(after[1].text) == 1
        return (
            player
            if is_linked
            or (is_led and not following.isdisjoint(("NUMBER", "and", "more", "times", "rating", "high")))
            else None
        )


class _Index:
    """The names, for looking up one word at a time."""

    def __init__(self, names: Sequence[str]) -> None:
        self.roster = Roster(names)
        self.words = [words_of(name.replace("-", " ")) for name in names]
        self._parts = Roster([" ".join(words) for words in self.words])
        self.letters = {fold(name): player for player, name in enumerate(names) if len(name) == 1}

    @cached_property
    def _spellings(self) -> dict[bool, dict[str, list[int]]]:
        """The sound of each word and whose it is, for names in Latin letters and for the rest."""
        index: dict[bool, dict[str, list[int]]] = {True: {}, False: {}}
        for player, words in enumerate(self.words):
            for word in words:
                index[not is_russian(word)].setdefault(sound(word), []).append(player)
        return index

    def holders(
        self, typed: str, within: dict[int, Likeness] | None = None, case: Case | None = None
    ) -> tuple[dict[int, Likeness], bool]:
        """The players in whose names a word stands, and whether it is declined."""
        word = re.sub("['’]s$", "", typed)
        if len(word) == 1 and within:
            return {
                p: Likeness.PART
                for p in within
                if any(fold(w[0]) == fold(word) for w in self.words[p][1:] if typed.isupper() or len(w) == 1)
            }, False
        for is_declined, form in [(True, case)] * bool(case) + [(False, None), (True, None)]:
            found = self._parts.declined_holders(word, form) if is_declined else self._parts.holders(word)
            if own := {
                p: max(places.values()) for p, places in found.items() if within is None or p in within
            }:
                return own, is_declined
        is_ordinary = bool(vocabulary().keys(plain(word))) and not word.istitle()
        near = (
            ()
            if word.isdecimal() or (is_ordinary and within is None and len(word) != 3)
            else self._near(word, within is not None)
        )
        return {p: Likeness.NEAR for p in near if within is None or p in within}, False

    def _near(self, word: str, is_led: bool) -> list[int]:
        from rapidfuzz import fuzz, process

        is_latin, keys = (
            not is_russian(word),
            {sound(own) for form in (word, *lemmas(word)) for own in (form, form.replace("э", "а"))} - {""},
        )
        found = [
            player
            for spellings in self._spellings.values()
            for spelling, players in spellings.items()
            if len(word) > 2
            and any(spelling.startswith(key) or (len(key) > 4 and spelling.endswith(key)) for key in keys)
            for player in players
        ]
        if found or len(word) < 4:
            return found
        for script, spellings in self._spellings.items():
            cutoff = _ALIKE_IN_SPELLING if script == is_latin else _ALIKE_IN_SOUND
            for key in keys:
                match = process.extractOne(key, list(spellings), scorer=fuzz.ratio, score_cutoff=cutoff)
                if match and (is_led or script != is_latin or match[0][0] == key[0]):
                    found += spellings[match[0]]
        return found


_index = lru_cache(maxsize=32)(_Index)


def _concepts(word: Token) -> frozenset[str]:
    """Of a token that may not have been tagged yet."""
    return word.concepts or vocabulary().meaning(vocabulary().keys(plain(word.text))).concepts


def _opens_a_phrase(words: Sequence[Token], at: int) -> bool:
    """The Е of «Е-рейтинг» is no player."""
    rest = words[at + 1 : at + 3]
    return (
        len(rest) == 2
        and rest[0].text == "-"
        and rest[0].end == rest[1].start
        and "rating" in _concepts(rest[1])
    )


def _next_word(words: Sequence[Token], at: int) -> int | None:
    """Where a name may go on: after a space, a hyphen, an initial's stop, or the comma of `Kim, Jin`."""
    if at < len(words) - 1 and words[at].start == words[at - 1].end:
        sign = words[at].text
        at += sign in ("-", ",") or (sign == "." and len(words[at - 1].text) < 3)
    return at if at < len(words) and (words[at].is_word or "NUMBER" in words[at]) else None


def _is_meant_as_a_name(words: Sequence[Token], at: int, likeness: Likeness, is_whole: bool) -> bool:
    """Whether one word is the name that it fits, and not the ordinary word or the number that it also is."""
    word = words[at]
    if not word.is_word:
        return is_whole
    if len(word.text) == 1:
        return False
    concepts = _concepts(word)
    opens = not at or words[at - 1].is_any("STOP", "QUESTION")
    is_capital = word.text[0].isupper() and not all(other.text.isupper() for other in words if other.is_word)
    if likeness is Likeness.NEAR:
        is_ordinary = is_in_dictionary(word.text) and not is_proper_name(word.text)
        return (
            not concepts
            and (is_capital or not vocabulary().mended(plain(word.text)))
            and (not is_ordinary or (is_capital and (not opens or len(words) == 1)))
        )
    if concepts:
        return (is_capital and (is_whole or not opens)) or (
            is_whole and likeness > Likeness.VARIANT and concepts <= {"filler", "ORDINAL"}
        )
    return True


def _of_the_writer(tokens: Sequence[Token]) -> Iterator[Token]:
    """The `I` of `if I beat Bob` and `why am I last`, but not that of `I want to see`."""
    telling = [token for token in tokens if token.concepts != {"filler"} and not token.is_any("unreal")]
    for before, token, after in zip([None, *telling], telling, [*telling[1:], None], strict=False):
        is_subject = (
            "me_object" not in token
            and after
            and after.is_any("beats", "loses", "draws", "above", "ORDINAL", "chance", "rating", "high")
        )
        is_object = before and before.is_any("beats", "loses", "above", "than", "versus")
        if (
            token.is_any("me", "me_object")
            and (is_subject or is_object)
            and not (after and after.is_any("game", "value"))
        ):
            yield token


def _with_half_points(tokens: list[Token]) -> list[Token]:
    """The `1/2` of `Ann - Bob 1/2` is a draw."""
    for at in range(3, len(tokens)):
        first, dash, second, half = tokens[at - 3 : at + 1]
        if half.value == 0.5 and "PLAYER" in first and "DASH" in dash and "PLAYER" in second:
            tokens[at] = Token(half.text, half.start, half.end, frozenset(["SCORE"]), result=DRAW)
    return tokens


def _with_pronouns(tokens: list[Token]) -> list[Token]:
    """`He` is a player as long as only one has been named."""
    named: dict[object, Token] = {}
    for token in tokens:
        if token.is_any("PLAYER", "STRANGER"):
            named[tuple(token.players) or token.text] = token
        elif (
            token.is_any("pronoun", "they")
            and len(named) == 1
            and (only := next(iter(named.values()))).players
        ):
            token.concepts, token.players = token.concepts | _PLAYER, only.players
    return tokens


def _with_strangers(tokens: Sequence[Token], text: str) -> list[Token]:
    """An unknown word is somebody's name if it has a capital within a sentence, or the dictionary says so."""
    found: list[Token] = []
    is_shouted = text.isupper() and len(text) > 8
    for token in tokens:
        opens = not found or found[-1].is_any("STOP", "QUESTION")
        is_capital = token.text[0].isupper() and not opens and not is_shouted
        is_unknown = token.is_word and (not token.concepts or (token.is_guess and is_capital))
        if not (is_unknown and (is_capital or is_personal_name(token.text))):
            found.append(token)
        elif found and "STRANGER" in found[-1] and text[found[-1].end : token.start] in (" ", "-"):
            start = found[-1].start
            found[-1] = Token(text[start : token.end], start, token.end, found[-1].concepts)
        else:
            found.append(Token(token.text, token.start, token.end, frozenset(["STRANGER"])))
    return found

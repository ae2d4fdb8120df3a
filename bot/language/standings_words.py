"""The words that people type about standings, seasons and exports."""

import re
from collections.abc import Mapping

from bot.language.lexicon import LETTER, Words, load_yaml

_SECTIONS = {
    section: {meaning: Words(entries.split(", ")) for meaning, entries in meanings.items()}
    for section, meanings in load_yaml("words", "standings.yaml").items()
}
PRESETS, TIEBREAKS, BETWEEN_TIEBREAKS, PERIODS, SEASONS, EXPORTS = (
    _SECTIONS[name] for name in ("presets", "tiebreaks", "between_tiebreaks", "periods", "seasons", "exports")
)


def meanings(text: str, vocabulary: Mapping[str, Words]) -> tuple[list[str], list[str]]:
    """The meanings of a text's phrases in their order, the longest phrase first, and the words left over."""
    found, unknown, at = [], [], 0
    text = " ".join(text.split())
    patterns = {meaning: re.compile(words.pattern) for meaning, words in vocabulary.items()}
    for word in re.finditer(rf"{LETTER}+", text):
        if word.start() < at:
            continue
        ends = {m: hit.end() for m, pattern in patterns.items() if (hit := pattern.match(text, word.start()))}
        if ends:
            found.append(max(ends, key=ends.__getitem__))
            at = ends[found[-1]]
        else:
            unknown.append(word[0])
    return found, unknown

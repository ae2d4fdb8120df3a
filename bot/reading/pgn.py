"""PGN files. Only the tags matter, so the moves are never parsed."""

import re

from bot.limits import check_games
from bot.problems import Problem
from bot.reading.numbers import parse_rating, parse_score
from bot.reading.reading import GameLog, Reading
from rating import Outcome

_TAG = re.compile(
    r'\[ ?(White|Black|Result|Round|WhiteElo|BlackElo|Termination) +"([^\n]{0,200}?)" ?\]', re.IGNORECASE
)
_SIGNATURE = re.compile(r'\[ ?white +"', re.IGNORECASE)
_NOT_PLAYED = re.compile(r"unplayed|forfeit|no.?show|default|walkover", re.IGNORECASE)


def read_pgn(text: str) -> Reading | None:
    """The games of a PGN file, or None if the text is not one."""
    if not _SIGNATURE.search(text, 0, 100_000):
        return None
    check_games(text.count("[White "))
    log = GameLog()
    tags: dict[str, str] = {}
    tags_end = 0
    for match in _TAG.finditer(text):
        name = match[1].lower()
        # A repeated tag starts the next game, even where Event tags or empty lines are missing.
        if name in tags or (
            name == "round" and "result" in tags and "[Event" in text[tags_end : match.start()]
        ):
            _add(log, tags)
            tags = {}
        tags[name] = match[2].replace('\\"', '"').strip()
        tags_end = match.end()
    _add(log, tags)
    return log.reading("games")


def _add(log: GameLog, tags: dict[str, str]) -> None:
    names = {side: tags.get(side, "") for side in ("white", "black")}
    players = [
        log.player(name, parse_rating(tags.get(f"{side}elo", "")))
        for side, name in names.items()
        if name.strip("?") and name.casefold() != "bye"
    ]
    if len(players) < 2:
        log.unplayed += 1
        return
    if players[0] == players[1]:
        log.against_self += 1
        return
    written = tags.get("result", "*").replace("–", "-")
    result = parse_score({"1/2": "½-½", "=": "½-½"}.get(written, written))
    if result is None and written.strip("*?-/: "):
        raise Problem("bad_line", line=f"{names['white']} - {names['black']} {written}"[:80])
    if result and (result[:2] == (0, 0) or _NOT_PLAYED.fullmatch(tags.get("termination", ""))):
        result = result._replace(outcome=Outcome.FORFEIT)
    number = re.match(r"\d{1,4}", tags.get("round", ""))
    log.add(players[0], players[1], result, int(number[0]) if number else None)

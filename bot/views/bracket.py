"""A knockout's bracket: as lines of text, and laid out for drawing."""

from collections.abc import Mapping
from itertools import groupby
from statistics import mean
from string import ascii_uppercase
from typing import Any

from bot.club.bracket import Match
from bot.club.places import seat_name, stage_name
from bot.club.position import Knockout, Position
from bot.language.messages import Language
from bot.reading.numbers import result_text
from bot.views.document import Block, Text
from bot.views.monospace import cut, width_of
from rating import Outcome, Result
from rating.brackets import Feed, Section

MOST_MATCHES_IN_A_COLUMN = 32
_MOST_MATCHES_AS_TEXT = 32
_LONGEST_NAME, _LONGEST_PARTNER = 24, 14
_LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
# In points.
_BOX_HEIGHT, _ROW, _GAP, _HEADING, _LETTER = 30, 38, 22, 16, 5.6


def title(knockout: Knockout, match: Match, say: Language) -> str:
    name = say.say(stage_name(knockout, match))
    return name[0].upper() + name[1:]


def _results(match: Match, side: int) -> list[Result]:
    return [game.result_for(match.players[side]) for game in match.games]


def bracket_text(position: Position, knockout: Knockout, say: Language) -> list[Block]:
    """The latest matches in which somebody is known to play."""
    names = {player.id: player.name for player in position.players}
    known = [match for match in knockout.bracket.matches if match.is_contested and match.players]
    known = sorted(known, key=lambda match: match.round)[-_MOST_MATCHES_AS_TEXT:]

    def line(match: Match) -> str:
        sides = " — ".join(seat_name(seat, names) or "…" for seat in match.seats)
        return f"{sides}  {', '.join(map(result_text, _results(match, 0)))}".rstrip()

    return [
        Text("\n".join([f"{name}:", *map(line, matches)]))
        for name, matches in groupby(known, lambda match: title(knockout, match, say))
    ]


def drawing(position: Position, knockout: Knockout, say: Language) -> dict[str, Any]:
    """Boxes, lines and headings with their coordinates. A very large bracket loses its first columns."""
    matches, names = knockout.bracket.matches, {player.id: player.name for player in position.players}
    spots = _spots(matches)
    shown = [match for match in matches if match.number in spots and match.is_contested]
    drawn, seeds = {match.number for match in shown}, knockout.seeds
    letters: dict[int, str] = {}  # of the matches whose losers are awaited; numbers would be taken for boards

    def source(feed: Feed) -> Feed:
        """Where a player really comes from, past any matches that are only byes."""
        while not (match := matches[feed.match]).is_contested and match.feeds:
            feed = match.feeds[match.seats[0].is_empty]
        return feed

    def row(match: Match, side_number: int) -> dict[str, Any]:
        if (player := match.seats[side_number].player) is None:
            feed = source(match.feeds[side_number])
            is_named = not feed.is_winner and feed.match in drawn and match.section is not Section.REPLAY
            letter = letters.setdefault(feed.match, _LETTERS[len(letters)]) if is_named else ""
            label = letter and say("table.loser_of", letter=letter)
            return {"name": label, "seed": "", "score": "", "state": "awaited"}
        side = match.seats[side_number].side
        room = _LONGEST_NAME if len(side) == 1 else _LONGEST_PARTNER
        name = seat_name(match.seats[side_number], {one: cut(names[one], room) for one in side})
        state = "due" if match.winner.awaited else "won" if match.winner.player == player else "lost"
        scores = (_own_figure(own, say) for own in (_results(match, side_number) if match.games else ()))
        return {"name": name, "seed": str(seeds.get(player, "")), "score": ", ".join(scores), "state": state}

    rows = {match.number: [row(match, 0), row(match, 1)] for match in shown}
    lengths = (width_of(own["name"]) + len(own["score"]) for two in rows.values() for own in two)
    width = max(104, 34 + _LETTER * max(lengths, default=0))
    at = {number: (10 + column * (width + _GAP), y) for number, (column, y) in spots.items()}
    lines = [
        [at[feed.match][0] + width, at[feed.match][1], *at[match.number]]
        for match in shown
        for feed in map(source, match.feeds)
        if feed.is_winner and feed.match in drawn
    ]
    headings: list[tuple[float, float, str]] = []
    for _, column in groupby(shown, lambda match: (match.section, match.column)):
        x, y = at[(first := next(column)).number]
        headings.append((x, y - _BOX_HEIGHT / 2 - 10, title(knockout, first, say)))
    top = min((y for _, y, _ in headings), default=0)
    return {
        "boxes": [[*at[number], letters.get(number, ""), two] for number, two in rows.items()],
        "lines": lines,
        "headings": headings,
        "box": [width, _BOX_HEIGHT],
        "gap": _GAP,
        "top": top,
        "width": max((at[number][0] for number in rows), default=0) + width + _GAP / 2,
        "height": max((at[number][1] for number in rows), default=0) + _BOX_HEIGHT / 2 - top,
        "is_cut": matches[0].number not in spots and len(matches) > MOST_MATCHES_IN_A_COLUMN,
    }


def _own_figure(result: Result, say: Language) -> str:
    return ("+" if result.first else "−") if result.outcome is Outcome.FORFEIT else say.points(result.first)


def _spots(matches: list[Match]) -> Mapping[int, tuple[int, float]]:
    """Each match's column and the height of its middle, which is between those that feed it."""
    spots: dict[int, tuple[int, float]] = {}
    bottom = 0.0
    for section in (Section.MAIN, Section.LOSERS):
        own = (match for match in matches if match.section is section)
        columns = [list(column) for _, column in groupby(own, lambda match: match.column)]
        columns = [
            column
            for column in columns
            if len(column) <= MOST_MATCHES_IN_A_COLUMN and any(match.is_contested for match in column)
        ]
        placed: dict[int, float] = {}
        for x, column in enumerate(columns):
            for index, match in enumerate(column):
                fed = [placed[feed.match] for feed in match.feeds if feed.match in placed]
                placed[match.number] = mean(fed) if fed else bottom + index * _ROW
                spots[match.number] = x, placed[match.number]
        bottom = max(placed.values(), default=bottom) + _ROW + _HEADING
    for match in matches:
        last = max((x for x, _ in spots.values()), default=0)
        final = next((spots[m.number] for m in reversed(matches) if m.section is Section.MAIN), (0, 0))
        if match.section is Section.THIRD_PLACE:
            spots[match.number] = last, final[1] + _ROW + _HEADING
        elif match.section is Section.GRAND_FINAL:
            spots[match.number] = last + 1, mean(spots[f.match][1] for f in match.feeds if f.match in spots)
        elif match.section is Section.REPLAY and match.players:
            spots[match.number] = last + 1, spots[match.feeds[0].match][1]
    return spots

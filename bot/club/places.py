"""Who stands where in a tournament, and what decided it."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from bot.club.bracket import Match
from bot.club.model import group_letter
from bot.club.position import Knockout, Position
from bot.club.standings import Table, work_out
from bot.problems import Phrase, phrase
from rating.brackets import Section
from rating.tiebreaks import RATIOS, Standing, Tiebreak, deciding

_MEDALS = 3


def in_order(position: Position) -> tuple[int, ...]:
    """The players from the first to the last, numbered as in `tournament_of`."""
    return tuple(work_out(position, None).places())


def why_placed(position: Position, players: Sequence[int]) -> list[Phrase]:
    """What decided the place of one player, or the order of two. They are numbered as in `tournament_of`."""
    table, found = work_out(position, None), []
    for knockout, lines in reversed(table.knockouts):
        found += [_fate(position, knockout, line) for line in lines if line.player in players]
    for group, lines in table.groups.items():
        own = [line for line in lines if line.player in players]
        found += [_standing(position, group, line) for line in own]
        if len(players) == 1:  # against the neighbours who are level on points
            pairs = [two for two in pairwise(lines) if two[0].points == two[1].points]
            pairs = [two for two in pairs if any(line.player in players for line in two)]
        else:
            pairs = list(pairwise(own))
        if position.games:
            found += [between(position, ahead, behind) for ahead, behind in pairs if behind.place]
    return found


def _standing(position: Position, group: int | None, line: Standing) -> Phrase:
    player = position.players[line.player]
    if not line.place:
        return phrase("place.annulled" if player.annulled else "place.none", name=player.name)
    values = {"name": player.name, "place": line.place, "points": line.points}
    if group is None:
        return phrase("place.in_table", **values)
    return phrase("place.in_group", group=group_letter(group), **values)


def between(position: Position, ahead: Standing, behind: Standing) -> Phrase:
    """What puts one line of a table above another."""
    names = {"ahead": position.players[ahead.player].name, "behind": position.players[behind.player].name}
    if ahead.place == behind.place:
        return phrase("place.shared", **names)
    if position.event.rank_by_rating:
        return phrase("place.by_rating", **names)
    if (steps := deciding(ahead, behind)) is None:
        return phrase("place.by_points", **names, own=ahead.points, other=behind.points)
    tiebreak = steps[0].tiebreak
    if tiebreak is Tiebreak.ENCOUNTER:
        return phrase("place.by_encounter", **names)
    own, other = ("∞" if v == inf else round(v, 3) if tiebreak in RATIOS else v for _, v in steps)
    return phrase("place.by_tiebreak", **names, tiebreak=phrase(f"tiebreak.{tiebreak}"), own=own, other=other)


def last_match(knockout: Knockout, player_id: int) -> Match | None:
    """The one that a player is due to play, or else played last."""
    own = [match for match in knockout.bracket.matches if player_id in match.players]
    return next((match for match in reversed(own) if match.is_contested), own[-1] if own else None)


def stage_name(knockout: Knockout, match: Match, short: bool = False) -> Phrase:
    """Such as "semi-final"."""
    key, matches = "short_stage" if short else "stage", knockout.bracket.matches
    if match.section is not Section.MAIN:
        return phrase(f"{key}.{match.section}", number=match.column)
    if matches[-1].section is Section.REPLAY:
        return phrase(f"{key}.winners", number=match.column)
    count = sum(not other.feeds for other in matches) >> (match.column - 1)
    name = {1: "final", 2: "semi_final", 4: "quarter_final"}.get(count, f"last_{2 * count}")
    return phrase(f"{key}.{name}")


def _fate(position: Position, knockout: Knockout, line: Standing) -> Phrase:
    player, names = position.players[line.player], {player.id: player.name for player in position.players}
    match = last_match(knockout, player.id)
    if match is None:
        return phrase("place.none", name=player.name)
    values = {"name": player.name, "stage": stage_name(knockout, match)}
    if not line.place:
        return phrase("place.still_in", **values)
    if not match.games:
        return phrase("place.unopposed", **values, place=line.place)
    opponent = next(names[other] for other in match.players if other != player.id)
    key = "place.won_last" if match.winner.player == player.id else "place.lost_last"
    return phrase(key, **values, place=line.place, opponent=opponent)


def podium(table: Table) -> list[tuple[int | None, int, list[str]]]:
    """The group, the place and the names of each medal. An unfinished knockout has none."""
    players = table.position.players
    medals: list[tuple[int | None, int, list[str]]] = []
    boards: dict[int | None, dict[int, int]]
    if table.knockouts:
        is_decided = table.knockouts[-1][0].bracket.is_decided
        boards = {None: table.places() if is_decided else {}}
    else:
        boards = {
            group: {line.player: line.place for line in lines if line.games or line.points}
            for group, lines in table.groups.items()
        }
    for group, places in boards.items():
        for place in range(1, _MEDALS + 1):
            if names := [players[player].name for player, own in places.items() if own == place]:
                medals.append((group, place, names))
    return medals

"""Who stands where in a tournament, and what decided it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import inf

from babel import Locale

from bot.club.bracket import Match, Seat
from bot.club.model import group_letter
from bot.club.position import Knockout, Position
from bot.club.standings import Table, work_out
from bot.problems import Phrase, phrase
from rating.brackets import Section
from rating.tiebreaks import RATIOS, Standing, Tiebreak, deciding

_MEDALS = 3


def in_order(position: Position) -> tuple[int, ...]:
    """The players from the first to the last, numbered as in `tournament_of`."""
    return tuple(work_out(position).places())


def why_placed(position: Position, players: Sequence[int]) -> list[Phrase]:
    """What decided the place of one player, or the order of two. They are numbered as in `tournament_of`."""
    table, found = work_out(position), []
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


def ordinal(place: int) -> Phrase:
    """The keys are the English forms, since in Russian all are alike."""
    return phrase(f"ordinal.{Locale('en').ordinal_form(place)}", number=place)


def _standing(position: Position, group: int | None, line: Standing) -> Phrase:
    player = position.players[line.player]
    if not line.place:
        return phrase("place.annulled" if player.annulled else "place.none", name=player.name)
    count = 2 if line.points % 1 else line.points  # a fraction takes the same form as two
    values = {"name": player.name, "place": ordinal(line.place), "points": line.points, "count": count}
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
    own, other = (_figure(*step) for step in steps)
    return phrase("place.by_tiebreak", **names, tiebreak=phrase(f"tiebreak.{tiebreak}"), own=own, other=other)


def _figure(tiebreak: Tiebreak, value: float) -> Phrase | str | float:
    if tiebreak is Tiebreak.DIFFERENCE and value > 0:
        return phrase("place.positive", number=value)
    return "∞" if value == inf else round(value, 3) if tiebreak in RATIOS else value


def seat_name(seat: Seat, names: Mapping[int, str]) -> str:
    return " + ".join(names[player] for player in seat.side)


def stage_name(knockout: Knockout, match: Match, short: bool = False) -> Phrase:
    """Such as "semi-final". A round in which everybody has a bye is not counted."""
    key, columns = "short_stage" if short else "stage", knockout.columns.get(match.section) or [match.column]
    if match.section not in (Section.MAIN, Section.LOSERS):
        return phrase(f"{key}.{match.section}")
    if knockout.bracket.matches[-1].section is Section.REPLAY:
        half = "winners" if match.section is Section.MAIN else "losers"
        if match.column >= columns[-1] and not short:
            return phrase(f"{key}.{half}_final")
        return phrase(f"{key}.{half}", number=1 + sum(column < match.column for column in columns))
    count = 1 << max(0, knockout.last_column - match.column)
    name = {1: "final", 2: "semi_final", 4: "quarter_final"}.get(count, f"last_{2 * count}")
    return phrase(f"{key}.{name}")


def _fate(position: Position, knockout: Knockout, line: Standing) -> Phrase:
    player, names = position.players[line.player], {player.id: player.name for player in position.players}
    match = knockout.last_matches.get(player.id)
    if match is None:
        return phrase("place.none", name=player.name)
    values = {"name": player.name, "stage": stage_name(knockout, match)}
    if not line.place:
        return phrase("place.still_in", **values)
    if not match.games:
        return phrase("place.unopposed", **values, place=ordinal(line.place))
    opponent = next(seat_name(seat, names) for seat in match.seats if player.id not in seat.side)
    key = "place.won_last" if player.id in match.winner.side else "place.lost_last"
    return phrase(key, **values, place=ordinal(line.place), opponent=opponent)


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

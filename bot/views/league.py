"""A tournament's standings as a message, in tables that fit a phone."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from bot.club.model import group_letter
from bot.club.places import between, last_match, podium, stage_name
from bot.club.position import Knockout, Position
from bot.club.standings import Table, work_out
from bot.language.messages import Language, language
from bot.views import document
from bot.views.bracket import bracket_text
from bot.views.document import Block, Document, Heading, Text
from bot.views.monospace import PHONE_WIDTH, table_lines, width_of
from bot.views.pages import html_pages
from bot.views.standings import contrast_sentence
from rating import Outcome, Rating, steady
from rating.contrast import contrast
from rating.tiebreaks import RATIOS, Standing, Tiebreak, deciding
from rating.wins import Number

_MOST_TIES_IN_WORDS = 4
_MOST_RATINGS_IN_WORDS = 12
_SHORTEST_PAIR = 9
_MEDALS = "🥇🥈🥉"


class Column(NamedTuple):
    head: str
    cells: list[str]


def standings_pages(position: Position, total: Number, code: str, collapse: bool) -> list[str]:
    return html_pages(standings(work_out(position, total), language(code)), collapse)


def standings(table: Table, say: Language) -> Document:
    position, event = table.position, table.position.event
    blocks: list[Block] = [
        Heading(say("club.final" if event.finished_at else "club.standings", name=event.name))
    ]
    if not position.players:
        return Document([*blocks, Text(say("club.no_players"))])
    if event.finished_at and (medals := podium_lines(table, say)):
        blocks.append(Text("\n".join(medals)))
    for knockout, lines in reversed(table.knockouts):
        blocks += [Text(say("table.playoff"), caption=True)] if knockout.stage else []
        blocks.append(_laid_out(position, lines, knockout_columns(position, knockout, lines, say), say))
    remarks: list[str] = []
    for group, lines in table.groups.items():
        blocks += [Text(title, caption=True)] if (title := group_title(table, group, say)) else []
        shown, said = _points_table(table, lines, say)
        blocks.append(shown)
        remarks += said
    remarks = list(dict.fromkeys([*remarks, *notes(table, say)]))
    matches = bracket_text(position, position.knockouts[-1], say) if position.knockouts else []
    return Document(blocks + [Text("\n".join(remarks))] * bool(remarks), matches)


def podium_lines(table: Table, say: Language) -> list[str]:
    lines = []
    for group, place, names in podium(table):
        lines += [group_title(table, group, say)] if group is not None and place == 1 else []
        lines.append(f"{_MEDALS[place - 1]} {say.names(names)}")
    return lines


def group_title(table: Table, group: int | None, say: Language) -> str:
    if group is not None:
        return say("table.group", letter=group_letter(group))
    if len(table.groups) > 1:
        return say("table.no_group")
    return say(f"format.{table.position.event.stages[0].format}") if table.knockouts else ""


def places_of(position: Position, lines: Sequence[Standing]) -> list[str]:
    return [str(line.place) if line.place and position.size else "—" for line in lines]


def names_of(position: Position, lines: Sequence[Standing]) -> list[str]:
    players = (position.players[line.player] for line in lines)
    return [player.name + "*" * player.withdrawn for player in players]


def record_columns(position: Position, lines: Sequence[Standing], say: Language) -> list[Column]:
    """Played, won, drawn and lost. Where results are scores, those too, and draws only if there are any."""

    def column(key: str, cells: Iterator[str]) -> Column:
        return Column(say(key), list(cells))

    columns = [
        column("table.played", (str(line.games) for line in lines)),
        column("column.record_wins", (str(line.won) for line in lines)),
        column("column.record_draws", (str(line.drawn) for line in lines)),
        column("column.record_losses", (str(line.lost) for line in lines)),
    ]
    if not position.has_scores:
        return columns
    if not any(line.drawn for line in lines) and position.event.win_points < 3:
        del columns[2]
    goals = (f"{say.points(line.scored)}:{say.points(line.conceded)}" for line in lines)
    difference = (_signed(line.difference, say) for line in lines)
    return [*columns, column("table.goals", goals), column("short_tiebreak.difference", difference)]


def _signed(value: float, say: Language) -> str:
    return "+" * (value > 0) + say.number(value)


def points_column(position: Position, lines: Sequence[Standing], say: Language) -> Column:
    cells = ["—" if position.players[line.player].annulled else say.points(line.points) for line in lines]
    return Column(say("table.points"), cells)


def knockout_columns(
    position: Position, knockout: Knockout, lines: Sequence[Standing], say: Language
) -> list[Column]:
    matches = (last_match(knockout, position.players[line.player].id) for line in lines)
    reached = [say.say(stage_name(knockout, match, short=True)) if match else "" for match in matches]
    record = record_columns(position, lines, say)
    record = record[:-1] if position.has_scores else record
    return [*record, Column(say("table.reached"), reached)] if any(reached) else record


def tiebreak_value(line: Standing, tiebreak: Tiebreak) -> float | None:
    """Those that compare only players who are level have no figure unless they parted them."""
    if tiebreak in (*RATIOS, Tiebreak.ENCOUNTER):
        return next((value for own, value in line.steps if own is tiebreak), None)
    value: float = getattr(line, tiebreak)
    return value


def tiebreak_column(lines: Sequence[Standing], tiebreak: Tiebreak, say: Language, whole: bool) -> Column:
    """Unless it is `whole`, it is empty wherever the tie-break parted nobody."""

    def cell(line: Standing) -> str:
        value = tiebreak_value(line, tiebreak)
        if value is None or not line.place or not (whole or any(own is tiebreak for own, _ in line.steps)):
            return ""
        return "∞" if value == inf else say.fixed(value) if tiebreak in RATIOS else say.number(value)

    return Column(say(f"short_tiebreak.{tiebreak}"), list(map(cell, lines)))


def rating_column(rating: Rating, lines: Sequence[Standing], say: Language) -> Column:
    best = max(rating.ratings)
    places = sum(best * 10**digits < 300 for digits in range(8))
    cells = [
        say.fixed(rating.ratings[own.player], places) if rating.places[own.player] else "—" for own in lines
    ]
    return Column(say("column.e_rating"), cells)


def legend(tiebreaks: Sequence[Tiebreak], say: Language) -> list[str]:
    return [
        say("table.legend", short=say(f"short_tiebreak.{own}"), name=say(f"tiebreak_column.{own}"))
        for own in tiebreaks
    ]


def _points_table(table: Table, lines: list[Standing], say: Language) -> tuple[document.Table, list[str]]:
    """The fullest table that fits. What it has no room for is said in words under it."""
    position = table.position
    record = record_columns(position, lines, say)
    if position.has_scores and position.event.scoring[::2] == (1, True):
        del record[-2]  # the points are what was scored
    basic = [*record, points_column(position, lines, say)]
    in_record = (Tiebreak.DIFFERENCE, Tiebreak.SCORED) if position.has_scores else ()
    ties = [
        (steps[0].tiebreak, ahead, behind)
        for ahead, behind in pairwise(lines)
        if (steps := deciding(ahead, behind)) and steps[0].tiebreak not in in_record
    ]
    decisive = [own for own in position.order if any(own is tie[0] for tie in ties)]
    rating = rating_column(table.rating, lines, say) if table.rating and table.shows_rating else None

    def layout(columns: int, ratings: Sequence[Column]) -> tuple[document.Table, list[str]]:
        shown = decisive[:columns]
        breaks = [tiebreak_column(lines, own, say, whole=False) for own in shown]
        said = [say.say(between(position, *two)) for own, *two in ties if own not in shown]
        if len(said) > _MOST_TIES_IN_WORDS:
            said = [say("table.more_ties")]
        remarks = [*legend(shown, say), *said]
        if rating and not ratings:
            remarks.append(_ratings_in_words(position, lines, rating, say))
        elif rating and ratings[0] is not rating:
            remarks.append(say("table.legend", short=ratings[0].head, name=say("table.e_rating")))
        return _laid_out(position, lines, [*basic, *breaks, *ratings], say), remarks

    least = int(len(ties) > _MOST_TIES_IN_WORDS)
    counts = range(len(decisive), least - 1, -1)
    ratings = [[rating], [rating._replace(head=say("table.short_rating"))]] if rating else [[]]
    options = [(count, own) for count in counts for own in ratings]
    options += [(count, []) for count in counts if rating and not position.event.rank_by_rating]
    # Failing all those, each name stands above its figures.
    for is_stacked in (False, True):
        for option in options:
            if _fits((chosen := layout(*option))[0], is_stacked):
                return chosen
    return layout(0, options[-1][1])


def _fits(table: document.Table, is_stacked: bool) -> bool:
    if is_stacked:
        widths = [max(map(width_of, column)) for column in zip(*table.rows, strict=True)]
        return sum(widths[2:]) + len(widths) - 3 <= PHONE_WIDTH
    return "\n" not in next(table_lines(table, PHONE_WIDTH))


def _ratings_in_words(position: Position, lines: Sequence[Standing], rating: Column, say: Language) -> str:
    rated = [f"{name} {cell}" for name, cell in zip(names_of(position, lines), rating.cells, strict=True)]
    listed = " · ".join(rated[:_MOST_RATINGS_IN_WORDS]) + " …" * (len(rated) > _MOST_RATINGS_IN_WORDS)
    return say("table.ratings", listed=listed)


def _with_short_pairs(position: Position, lines: Sequence[Standing], room: int) -> list[str]:
    """A pair that has no room keeps the start of both its names, where any other name loses its end."""
    names = names_of(position, lines)
    short = list(names)
    for at, line in enumerate(lines if room >= _SHORTEST_PAIR else ()):
        player = position.players[line.player]
        if player.members and width_of(names[at]) > room:
            parts = list(player.members)
            while width_of("/".join(parts)) + player.withdrawn > room:
                longest = max(range(len(parts)), key=lambda part: len(parts[part]))
                parts[longest] = parts[longest][:-1].rstrip()
            short[at] = "/".join(parts) + "*" * player.withdrawn
    return short if len(set(short)) == len(short) else names


def _laid_out(
    position: Position, lines: Sequence[Standing], columns: Sequence[Column], say: Language
) -> document.Table:
    places = Column(say("column.place"), places_of(position, lines))
    room = PHONE_WIDTH - sum(1 + max(map(width_of, (head, *cells))) for head, cells in (places, *columns))
    names = Column(say("column.name"), _with_short_pairs(position, lines, room))
    rows = list(zip(*([head, *cells] for head, cells in (places, names, *columns)), strict=True))
    return document.Table(rows, "rl" + "r" * len(columns), True, 1, continued=say("rating.continued"))


def notes(table: Table, say: Language) -> list[str]:
    """What has to be said wherever the standings are shown."""
    position, rating = table.position, table.rating
    remarks = [say("club.withdrawn_mark")] if any(player.withdrawn for player in position.players) else []
    if annulled := [player.name for player in position.players if player.annulled]:
        remarks.append(say("table.annulled", names=annulled))
    forfeits = Outcome.FORFEIT in (game[2].outcome for game, _ in position.games)
    if forfeits or any(bye.points for bye in position.byes):
        remarks.append(say("table.unplayed_points"))
    if not position.size:
        remarks.append(say("club.no_games_yet"))
    if position.event.rank_by_rating and position.has_table:
        remarks += _rating_cautions(position, rating, say) if rating else []
        remarks.append(say("club.ranked_by_rating"))
    return remarks


def _rating_cautions(position: Position, rating: Rating, say: Language) -> list[str]:
    if differs := contrast(rating, steady(rating.table, rating.total)):
        return [contrast_sentence(differs, [player.name for player in position.players], say)]
    if len(rating.division.groups) > 1:
        return [say("club.early_groups")]
    return [say("club.early_unbeaten")] if rating.division.unbeaten else []

"""A tournament's standings as a message, in tables that fit a phone."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import NamedTuple

from bot.club.model import group_letter
from bot.club.places import between, podium, stage_name
from bot.club.position import Knockout, Position
from bot.club.standings import Table, work_out
from bot.language.messages import Language, language
from bot.views import document
from bot.views.bracket import bracket_text
from bot.views.document import Block, Document, Heading, Text
from bot.views.monospace import PHONE_WIDTH, table_lines, width_of
from bot.views.pages import html_pages
from bot.views.short_names import short_names
from bot.views.standings import contrast_sentence
from rating import Outcome, Rating, steady
from rating.balance import FOR_A_TABLE
from rating.brackets import Section
from rating.contrast import contrast
from rating.tiebreaks import RATIOS, Standing, Tiebreak, deciding
from rating.wins import Number

_MOST_TIES_IN_WORDS = 4
_MOST_RATINGS_IN_WORDS = 3
_SHORTEST_NAME = 9  # that is still worth showing in part
_MEDALS = "🥇🥈🥉"


class Column(NamedTuple):
    head: str
    cells: list[str]

    @property
    def width(self) -> int:
        return max(map(width_of, {self.head, *self.cells}))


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
    has_games = bool(position.size)
    return [str(line.place) if line.place and has_games else "—" for line in lines]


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
    reached = [_reached(knockout, position.players[line.player].id, line.place, say) for line in lines]
    record = record_columns(position, lines, say)
    record = record[:-1] if position.has_scores else record
    return [*record, Column(say("table.reached"), reached)] if any(reached) else record


def _reached(knockout: Knockout, player_id: int, place: int, say: Language) -> str:
    if (match := knockout.last_matches.get(player_id)) is None:
        return ""
    if place == 1:
        return say("short_stage.champion")
    if place and match.section is Section.THIRD_PLACE:  # the place itself says how that went
        return say("short_stage.semi_final")
    return say.say(stage_name(knockout, match, short=True))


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


def rating_column(table: Table, lines: Sequence[Standing], say: Language) -> Column | None:
    if (rating := table.shown_rating) is None:
        return None
    best, rated = max(map(float, rating.ratings)), table.rated
    places = sum(best * 10**digits < 300 for digits in range(8))
    cells = [say.fixed(_settled(rating, own.player), places) if own.player in rated else "—" for own in lines]
    return Column(say("column.e_rating"), cells)


def _settled(rating: Rating, player: int) -> Fraction:
    """Without the noise of floating point, which would round an exact half either way."""
    value = rating.ratings[player]
    return value if rating.exact else Fraction(round(float(value) * 10**8), 10**8)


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
    rating = rating_column(table, lines, say)

    breaks = [tiebreak_column(lines, own, say, whole=False) for own in decisive]
    counts = range(len(decisive), int(len(ties) > _MOST_TIES_IN_WORDS) - 1, -1)
    ratings = [[rating], [rating._replace(head=say("table.short_rating"))]] if rating else [[]]
    options = [(count, own) for count in counts for own in ratings]
    options += [(count, []) for count in counts if rating and not position.event.rank_by_rating]
    chosen = _first_to_fit(position, lines, [[*basic, *breaks[:count], *own] for count, own in options], say)
    count, last = (0, options[-1][1]) if chosen is None else options[chosen]

    unshown = [two for own, *two in ties if own not in decisive[:count]]
    remarks = legend(decisive[:count], say)
    if len(unshown) > _MOST_TIES_IN_WORDS:
        remarks.append(say("table.more_ties", button=picture_label(position, say)))
    else:
        remarks += [say.say(between(position, *two)) for two in unshown]
    if rating and not last:
        remarks.append(_ratings_in_words(table, lines, rating, say))
    elif rating and last[0] is not rating:
        remarks.append(say("table.legend", short=last[0].head, name=say("table.e_rating")))
    return _laid_out(position, lines, [*basic, *breaks[:count], *last], say), remarks


def _first_to_fit(
    position: Position, lines: Sequence[Standing], options: Sequence[Sequence[Column]], say: Language
) -> int | None:
    """The first set of columns that has room beside the names or, failing all those, under them."""
    spans = [sum(column.width + 1 for column in columns) for columns in options]
    places = Column(say("column.place"), places_of(position, lines))
    least = places.width + 1 + min(_SHORTEST_NAME, Column("", names_of(position, lines)).width)
    for at, columns in enumerate(options):
        table = _laid_out(position, lines, columns, say) if least + spans[at] <= PHONE_WIDTH else None
        if table and "\n" not in next(table_lines(table, PHONE_WIDTH)):
            return at
    return next((at for at, span in enumerate(spans) if span - 1 <= PHONE_WIDTH), None)


def picture_label(position: Position, say: Language) -> str:
    """Of the button that sends the official table, which for changing partners is no crosstable."""
    return say(
        "button.picture" if position.changes_partners or position.games.width > 1 else "button.crosstable"
    )


def _ratings_in_words(table: Table, lines: Sequence[Standing], rating: Column, say: Language) -> str:
    cells, rated = dict(zip((line.player for line in lines), rating.cells, strict=True)), table.rated
    best = [player for player in (table.rating.order if table.rating else ()) if player in rated]
    listed = (f"{table.position.players[own].name} {cells[own]}" for own in best[:_MOST_RATINGS_IN_WORDS])
    return say("table.ratings", listed=" · ".join(listed))


def _laid_out(
    position: Position, lines: Sequence[Standing], columns: Sequence[Column], say: Language
) -> document.Table:
    places = Column(say("column.place"), places_of(position, lines))
    room = PHONE_WIDTH - sum(1 + column.width for column in (places, *columns))
    players, alone = [position.players[line.player] for line in lines], PHONE_WIDTH - 1 - places.width
    names = Column(say("column.name"), short_names(players, room if room >= _SHORTEST_NAME else alone))
    rows = list(zip(*([head, *cells] for head, cells in (places, names, *columns)), strict=True))
    return document.Table(rows, "rl" + "r" * len(columns), True, 1, continued=say("rating.continued"))


def notes(table: Table, say: Language) -> list[str]:
    """What has to be said wherever the standings are shown."""
    position = table.position
    remarks = [say("club.withdrawn_mark")] if any(player.withdrawn for player in position.players) else []
    if annulled := [player.name for player in position.players if player.annulled]:
        remarks.append(say("table.annulled", names=annulled))
    forfeits = any(result.outcome is Outcome.FORFEIT for result in position.games.results)
    has_byes = any(bye.points for bye in position.byes)
    if has_byes and position.changes_partners:
        remarks.append(say("table.rests_credited"))
    if forfeits or (has_byes and not position.changes_partners):
        remarks.append(say("table.unplayed_points"))
    if not position.size:
        remarks.append(say("club.no_games_yet"))
    if position.event.rank_by_rating and position.has_table:
        remarks += _rating_cautions(position, table.rating, say) if table.rating else []
        remarks.append(say("club.ranked_by_rating"))
    return remarks


def _rating_cautions(position: Position, rating: Rating, say: Language) -> list[str]:
    if differs := contrast(rating, steady(rating.table, rating.total, precision=FOR_A_TABLE)):
        return [contrast_sentence(differs, [player.name for player in position.players], say)]
    if len(rating.division.groups) > 1:
        return [say("club.early_groups")]
    return [say("club.early_unbeaten")] if rating.division.unbeaten else []

"""A table's figures in short: a few players' lines, one pair, points, rounds, prizes, Elo's scale."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from statistics import mean

from bot.language.messages import Language
from bot.problems import Problem
from bot.progress import Axis, History
from bot.reading.numbers import result_text
from bot.subject import Rated
from bot.views.document import Block, Document, Heading, Table, Text
from bot.views.notation import Notation, scoring_text
from bot.views.standings import cautions, record_columns, standings
from rating import Scoring
from rating.points import points, scoring_of
from rating.ranking import by_figures
from rating.shares import on_elo_scale, split
from rating.systems import ELO_START
from rating.whatif import games_between, result_for

_MOST_RESULTS_LISTED = 30
_STEPS_IN_A_TABLE = 3
_WHOLE_PRIZES_FROM = 100  # a player; below that, they are split to the cent


def _listing(
    say: Language, players: Sequence[int], columns: dict[str, Sequence[str]], names_at: int = 1
) -> Table:
    rows = [list(columns), *([column[player] for column in columns.values()] for player in players)]
    align = "r" * names_at + "l" + "r" * (len(columns) - names_at - 1)
    return Table(rows, align, header=True, elastic=names_at, continued=say("rating.continued"))


def _placed(rated: Rated, write: Notation) -> dict[str, Sequence[str]]:
    say, rating = write.say, rated.rating
    return {
        say("column.place"): [str(place or "—") for place in rating.places],
        say("column.name"): write.names,
        say("column.rating"): [write.rounded(value) for value in rating.ratings],
    }


def standing(rated: Rated, say: Language, players: Sequence[int], places: Sequence[int]) -> Document:
    """The lines of these players, and of all who share these places."""
    rating, write = rated.rating, Notation.of(rated, say)
    placed = [player for player in rating.order if rating.places[player]]
    if beyond := [place for place in places if not 0 < abs(place) <= len(placed)]:
        raise Problem("no_such_place", place=beyond[0], count=len(placed))
    wanted = {rating.places[placed[place - (place > 0)]] for place in places}
    shown = [player for player in rating.order if player in players or rating.places[player] in wanted]
    listed = standings(rated, write)
    rows = [listed.rows[0], *(listed.rows[1 + rating.order.index(player)] for player in shown)]
    place = rating.places[shown[0]]
    if place and all(rating.places[player] == place for player in shown):
        title = say("standing.place", place=place, all=len(placed), names=write.named(shown))
    else:
        title = say("standing.title")
    scoring = scoring_text(scoring_of(rated.tournament), say)
    scored = ", ".join(f"{write.names[player]} {say.points(rated.points[player])}" for player in shown[:10])
    remarks = [say("standing.points", scoring=scoring, listed=scored), *cautions(rated, say)]
    return Document([Heading(title), replace(listed, rows=rows), *map(Text, remarks)])


def meetings(rated: Rated, say: Language, first: int, second: int) -> Document:
    table, names = rated.by_matches, rated.tournament.players
    won, lost = table.wins[first, second], table.wins[second, first]
    blocks: list[Block] = [Heading(say("meetings.title", first=names[first], second=names[second]))]
    if not won + lost:
        return Document([*blocks, Text(say("meetings.none"))])
    blocks.append(Text(say("meetings.wins", won=say.points(won), lost=say.points(lost))))
    if 0 < len(games := games_between(table, first, second) if table.games else []) <= _MOST_RESULTS_LISTED:
        listed = ", ".join(result_text(result_for(game, first)) for game in games)
        blocks.append(Text(say("meetings.results", listed=listed)))
    return Document(blocks)


def opponents(rated: Rated, say: Language, player: int) -> Document:
    wins, names = rated.by_matches.wins, rated.tournament.players
    met = [other for other in rated.rating.order if wins[player, other] + wins[other, player]]
    columns = {
        say("column.name"): names,
        say("opponents.score"): [
            f"{say.points(wins[player, other])}:{say.points(wins[other, player])}"
            for other in range(len(names))
        ],
    }
    title = Heading(say("opponents.title", name=names[player]))
    return Document([title, _listing(say, met, columns, 0), Text(say("opponents.about", name=names[player]))])


def points_table(rated: Rated, say: Language, scoring: Scoring | None) -> Document:
    table = replace(rated.by_matches, scoring=scoring or scoring_of(rated.tournament))
    scored = points(table)
    ranking = by_figures(scored, range(len(scored)))
    columns = {
        say("column.place"): [str(place) for place in ranking.places],
        say("column.name"): table.players,
        say("column.short_points"): [say.points(own) for own in scored],
        **record_columns(rated.records, table.wins, say),
        say("system.e_rating"): [str(place or "—") for place in rated.rating.places],
    }
    order = sorted(rated.rating.order, key=lambda player: -scored[player])
    title = say("points.title", scoring=scoring_text(scoring_of(table), say))
    return Document([Heading(title), _listing(say, order, columns), Text(say("points.about"))])


def by_round(rated: Rated, say: Language, history: History, players: Sequence[int]) -> Document:
    """The ratings after each step, a few steps to a table. One step alone is shown with its places."""
    write, axis = Notation.of(rated, say), history.axis
    heads = [
        date.fromordinal(step).strftime("%d.%m.%y") if axis is Axis.DATE else str(step)
        for step in history.steps
    ]
    if len(heads) == 1:
        [then] = history.ratings
        columns = {
            say("column.place"): [str(place or "—") for place in then.places],
            say("column.name"): write.names,
            say("column.rating"): [write.rounded(value) for value in then.ratings],
        }
        shown = [player for player in then.order if not players or player in players]
        return Document([Heading(say(f"history.after_{axis}", step=heads[0])), _listing(say, shown, columns)])
    kind = say("chart.steadied" if rated.method.steadied else "chart.plain")
    blocks: list[Block] = [Heading(say(f"chart.by_{axis}", rating=kind))]
    shown = [player for player in rated.rating.order if not players or player in players]
    figures = [
        (head, [write.rounded(value) for value in then.ratings])
        for head, then in zip(heads, history.ratings, strict=True)
    ]
    for at in range(0, len(figures), _STEPS_IN_A_TABLE):
        columns = {say(f"history.{axis}"): write.names, **dict(figures[at : at + _STEPS_IN_A_TABLE])}
        blocks.append(_listing(say, shown, columns, names_at=0))
    remarks = [say("history.about"), *[say("history.no_rounds")] * (axis is Axis.GAME)]
    remarks += [say("history.thinned", count=len(heads))] * history.is_thinned
    return Document([*blocks, Text(" ".join(remarks))])


def prizes(rated: Rated, say: Language, fund: Fraction, among: int | None, by_points: bool) -> Document:
    rating, write = rated.rating, Notation.of(rated, say)
    weights = rated.points if by_points else [Fraction(value) for value in rating.ratings]
    order = sorted(rating.order, key=lambda player: -weights[player]) if by_points else rating.order
    # Whoever is level with the last of the chosen is chosen too.
    sharing = [p for p in order if among is None or weights[p] >= weights[order[min(among, len(order)) - 1]]]
    places = rated.decimals
    if places is None:
        places = 0 if fund.denominator == 1 and fund >= _WHOLE_PRIZES_FROM * len(sharing) else 2
    while (fund * 10**places).denominator > 1 and places < 2:
        places += 1
    fund = round(fund, places)
    shares = dict(
        zip(sharing, split(fund, [weights[p] for p in sharing], Fraction(1, 10**places)), strict=True)
    )
    columns = _placed(rated, write)
    if by_points:
        columns = {
            say("column.name"): write.names,
            say("column.points"): [say.points(own) for own in weights],
        }
    columns[say("prizes.column")] = [say.fixed(shares.get(player, 0), places) for player in range(len(order))]
    whole = sum((weights[player] for player in sharing), Fraction(0))
    first = sharing[0]
    part = f"{write.rounded(weights[first])} / {write.rounded(whole)}"
    example = f"{say.number(fund)} × {part} ≈ {say.fixed(shares[first], places)}"
    remarks = [
        say("prizes.how_points" if by_points else "prizes.how", name=write.names[first], formula=example),
        say("prizes.rounded", fund=fund),
        *cautions(rated, say),
    ]
    title = say("prizes.title_among" if among else "prizes.title", fund=fund, count=len(sharing))
    return Document(
        [Heading(title), _listing(say, sharing, columns, int(not by_points)), *map(Text, remarks)]
    )


def elo_scale(rated: Rated, say: Language, average: Fraction | None) -> Document:
    """Where a rating is 0 and so has no such figure, the steadied rating's stand beside."""
    write, elos = Notation.of(rated, say), rated.tournament.elos
    middle = float(average or (round(mean(elos.values())) if elos else ELO_START))
    columns = _placed(rated, write)
    has_zeros = not all(rated.rating.ratings)
    for key, rating in (("column.elo", rated.rating), ("column.steadied", rated.steadied))[: 1 + has_zeros]:
        figures = on_elo_scale([Fraction(value) for value in rating.ratings], middle)
        columns[say(key)] = ["—" if figure is None else say.fixed(figure, 0) for figure in figures]
    remarks = [say("elo_scale.how", average=middle), *[say("elo_scale.zeros")] * has_zeros]
    return Document(
        [
            Heading(say("elo_scale.title", average=middle)),
            _listing(say, rated.rating.order, columns),
            *map(Text, remarks),
        ]
    )

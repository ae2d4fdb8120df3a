"""How the leaders' ratings went as an event was played: by round, by date, or game by game."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.changes import WeighOvertime
from bot.problems import Problem
from bot.subject import Rated
from rating import Game, Outcome, Rating, Tournament
from rating.insight import rate_alike

_MOST_LINES = 8
_MOST_STEPS = 40
_LONGEST_ROUND = 300  # days; beyond that, the same number stands for rounds of several events


class Axis(StrEnum):
    ROUND = "round"
    DATE = "date"
    GAME = "game"


class Progress(NamedTuple):
    """Each leader's rating after each step: a round's or a game's number, or a date's ordinal."""

    axis: Axis
    steps: list[int]
    lines: dict[int, list[float]]


class History(NamedTuple):
    """The whole rating after each step. If it `is_thinned`, there were more steps than these."""

    axis: Axis
    steps: list[int]
    ratings: list[Rating]
    is_thinned: bool


def axes_of(tournament: Tournament) -> list[Axis]:
    """What a chart can run over, the most telling first. The games of a single day go one by one."""
    axes = [Axis.ROUND] * (len(tournament.rounds) > 1) + [Axis.DATE] * (len(set(tournament.dates)) > 1)
    if len(axes) == 2:
        days = defaultdict(set)
        for game, day in zip(tournament.games, tournament.dates, strict=True):
            days[game.round].add(day)
        if any((max(own) - min(own)).days > _LONGEST_ROUND for own in days.values()):
            axes.reverse()
    return axes or [Axis.GAME] * (len(tournament.dates) > 1)


def _axes(rated: Rated) -> list[Axis]:
    """A list with neither rounds nor dates still has its own order."""
    is_a_list = rated.reading.layout in ("games", "club") and len(rated.tournament.games) > 1
    return axes_of(rated.tournament) or [Axis.GAME] * is_a_list


def _moments(tournament: Tournament, axis: Axis) -> Iterable[int]:
    """When each game was played."""
    if axis is Axis.ROUND:
        return (game.round or 0 for game in tournament.games)
    return (
        (day.toordinal() for day in tournament.dates)
        if axis is Axis.DATE
        else range(1, len(tournament.games) + 1)
    )


def _batches(rated: Rated, axis: Axis) -> tuple[dict[int, list[Game]], bool]:
    """The games that count, by the step that they lead up to, and whether some steps had to be joined."""
    played = [
        (moment, game)
        for moment, game in zip(_moments(rated.tournament, axis), rated.tournament.games, strict=True)
        if game.result.outcome is not Outcome.FORFEIT and any(game.result.wins(rated.method.count_goals))
    ]
    moments = sorted({moment for moment, _ in played})
    steps = moments[:: -len(moments) // _MOST_STEPS][::-1]
    batches: dict[int, list[Game]] = {step: [] for step in steps}
    for moment, game in played:
        batches[steps[bisect_left(steps, moment)]].append(game)
    return batches, len(steps) < len(moments)


def progress(rated: Rated, wanted: Axis | None = None) -> Progress:
    from rating.trend import after_each

    axes = _axes(rated)
    if not axes or (wanted and wanted not in axes):
        raise Problem("no_dates" if wanted is Axis.DATE else "no_rounds")
    axis, leaders = wanted or axes[0], rated.rating.order[:_MOST_LINES]
    batches = _batches(rated, axis)[0]
    if rated.option(WeighOvertime):
        rows = [[float(then.ratings[p]) for p in leaders] for then in _rated_after(rated, batches.values())]
    else:
        rows = after_each(batches.values(), leaders, rated.rating, rated.method.count_goals)
    return Progress(
        axis, list(batches), {player: [row[at] for row in rows] for at, player in enumerate(leaders)}
    )


def history(rated: Rated, number: int | None = None) -> History:
    """Everybody's rating after each step, or only after the round of this number. The last is −1."""
    table, axes = rated.tournament, _axes(rated)
    if not axes or (number and not table.rounds):
        raise Problem("no_rounds_to_list")
    if number is None:
        batches, is_thinned = _batches(rated, axes[0])
        return History(axes[0], list(batches), _rated_after(rated, batches.values()), is_thinned)
    number = table.rounds[-1] if number == -1 else number
    games = [game for game in table.games if (game.round or 0) <= number]
    if number not in table.rounds or not any(
        any(game.result.wins(rated.method.count_goals)) for game in games
    ):
        raise Problem("no_such_round", number=number, last=table.rounds[-1])
    return History(Axis.ROUND, [number], _rated_after(rated, [games]), False)


def _rated_after(rated: Rated, batches: Iterable[list[Game]]) -> list[Rating]:
    games: list[Game] = []
    ratings, overtime = [], rated.option(WeighOvertime)
    for batch in batches:
        games += batch
        so_far = Tournament.from_games(rated.tournament.players, games, count_goals=rated.method.count_goals)
        if overtime and not rated.method.count_goals:
            so_far = so_far.weighing_overtime(overtime.win)
        ratings.append(rate_alike(rated.rating, so_far.wins))
    return ratings

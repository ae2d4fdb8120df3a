"""Starting, setting up and finishing a tournament."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.club.formats import FORMATS, format_of
from bot.club.formats.base import Compute
from bot.club.model import Actor, Event, FormatName
from bot.club.rights import require_manager, require_open
from bot.club.roster import enter
from bot.club.standings import Position
from bot.club.state import State
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem

MAX_WIN_POINTS = 5


@dataclass(frozen=True)
class Amendment:
    """The settings to change. None leaves one as it is."""

    format: FormatName | None = None
    win_points: float | None = None
    draw_points: float | None = None
    count_sets: bool | None = None
    rank_by_rating: bool | None = None

    def holds_in(self, event: Event) -> bool:
        return all(value in (None, getattr(event, name)) for name, value in vars(self).items())


class PointsChange(NamedTuple):
    name: str
    before: float
    after: float


class Consequences(NamedTuple):
    """What an amendment does to the past: whose points it changes, and how many games leave their rounds."""

    points: list[PointsChange]
    moved_games: int

    def __bool__(self) -> bool:
        return bool(self.points or self.moved_games)


def _require_none_running(running: Event | None) -> None:
    if running:
        raise Problem("already_running", name=running.name)


def start(running: Event | None, topic: int, actor: Actor, name: str, language: str) -> State:
    _require_none_running(running)
    name = " ".join(name.split())[:MAX_NAME_LENGTH]
    state = State(Event(topic, name, language, actor.id, actor.at, actor.at))
    state.note(actor, "started", name)
    return state


def carry_over(state: State, actor: Actor, earlier: State) -> None:
    """Enter the players of an earlier tournament, with their accounts."""
    linked = {player.user_id for player in state.players.values()} - {None}
    enter(
        state,
        actor,
        [replace(p, withdrawn=False) for p in earlier.players.values() if p.user_id not in linked],
    )


def repeat(state: State, actor: Actor, earlier: State) -> None:
    """Give a new tournament the players and settings of an earlier one."""
    carry_over(state, actor, earlier)
    old = earlier.event
    amend(
        state,
        actor,
        Amendment(old.format, old.win_points, old.draw_points, old.count_sets, old.rank_by_rating),
    )


def set_format(state: State, name: FormatName) -> None:
    FORMATS[name].check_size(state)
    format_of(state.event).leave(state)
    state.event.change_stage(format=name)
    FORMATS[name].adopt(state)


def amend(state: State, actor: Actor, amendment: Amendment) -> Consequences:
    """Change the settings. If that has consequences, the state is not to be kept without consent."""
    require_open(state)
    require_manager(state, actor)
    changes = {
        name: value for name, value in vars(amendment).items() if value is not None and name != "format"
    }
    event = replace(state.event, **changes)
    win, draw = event.win_points, event.draw_points
    if not 0 <= draw < win <= MAX_WIN_POINTS or (2 * win) % 1 or (2 * draw) % 1:
        raise Problem("bad_points", limit=MAX_WIN_POINTS)

    before = Position.of(state).points()
    rounds = {game.number: game.round for game in state.games.by_slot.values()}
    state.event = event
    if amendment.format not in (None, event.format):
        set_format(state, amendment.format)
    state.note(actor, "configured")
    points = zip(state.players.values(), before, Position.of(state).points(), strict=True)
    return Consequences(
        [PointsChange(player.name, old, new) for player, old, new in points if old != new],
        sum(state.games[number].round != played_in for number, played_in in rounds.items()),
    )


def pair_round(state: State, actor: Actor, number: int, compute: Compute) -> None:
    require_open(state)
    require_manager(state, actor)
    format_of(state.event).pair_round(state, number, compute)
    state.note(actor, "paired", str(number))


def finish(state: State, actor: Actor) -> None:
    require_open(state)
    require_manager(state, actor)
    state.event.finished_at = actor.at
    state.note(actor, "finished")


def reopen(state: State, actor: Actor, running: Event | None) -> None:
    require_manager(state, actor)
    _require_none_running(running)
    state.event.finished_at = None
    state.note(actor, "reopened")

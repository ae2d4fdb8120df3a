"""Starting, setting up and finishing a tournament."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.club import changes
from bot.club.formats import FORMATS, format_of
from bot.club.model import MAX_GROUPS, Actor, Event, FormatName, Stage
from bot.club.rights import require_manager, require_open
from bot.club.roster import enter
from bot.club.standings import Position
from bot.club.state import State
from bot.language.names import fold
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem
from rating.tiebreaks import Tiebreak

MAX_WIN_POINTS = 5
MOST_RUNNING = 5
_COUNTS = "rounds", "courts", "target", "groups", "group_size", "advance"
# The setting of a stage that each of these needs its format to have.
_OPTIONS = {
    "rounds": "rounds",
    "courts": "courts",
    "target": "target",
    "groups": "groups",
    "group_size": "groups",
}


@dataclass(frozen=True)
class Amendment:
    """The settings to change. None leaves one as it is, and a number of 0 leaves it to the format."""

    format: FormatName | None = None
    win_points: float | None = None
    draw_points: float | None = None
    count_sets: bool | None = None
    rank_by_rating: bool | None = None
    tiebreaks: tuple[Tiebreak, ...] | None = None
    doubles: bool | None = None
    rounds: int | None = None
    courts: int | None = None
    target: int | None = None
    groups: int | None = None
    group_size: int | None = None
    advance: int | None = None
    third_place: bool | None = None

    def of(self, holder: Event | Stage) -> dict[str, Any]:
        """Those that belong to an event, or to its stage."""
        given = {
            name: value for name, value in vars(self).items() if value is not None and name in vars(holder)
        }
        return {name: (value or None) if name in _COUNTS else value for name, value in given.items()}

    def holds_in(self, event: Event) -> bool:
        return all(
            getattr(one, name) == value
            for one in (event, event.stage)
            for name, value in self.of(one).items()
        )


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


def _require_room(running: Sequence[Event], name: str) -> None:
    """Tournaments that run side by side are told apart by their names."""
    if any(fold(other.name) == fold(name) for other in running):
        raise Problem("already_running", name=name)
    if len(running) >= MOST_RUNNING:
        raise Problem("too_many_running", limit=MOST_RUNNING)


def _tidy(name: str) -> str:
    return " ".join(name.split())[:MAX_NAME_LENGTH]


def start(running: Sequence[Event], topic: int, actor: Actor, name: str, language: str) -> State:
    _require_room(running, name := _tidy(name))
    state = State(Event(topic, name, language, actor.id, actor.at, actor.at))
    state.note(actor, "started", name)
    return state


def rename(state: State, actor: Actor, name: str, running: Sequence[Event]) -> None:
    require_manager(state, actor)
    _require_room(
        [other for other in running if other.id != state.event.id][: MOST_RUNNING - 1], name := _tidy(name)
    )
    state.note(actor, "renamed", f"{state.event.name} → {name}")
    state.event.name = name


def carry_over(state: State, actor: Actor, earlier: State) -> None:
    """Enter the players of an earlier tournament, with their accounts."""
    linked = {player.user_id for player in state.players.values()} - {None}
    enter(
        state,
        actor,
        [
            replace(p, withdrawn=False, annulled=False, group=None)
            for p in earlier.players.values()
            if p.user_id not in linked
        ],
    )


def repeat(state: State, actor: Actor, earlier: State) -> None:
    """Give a new tournament the players and settings of an earlier one."""
    carry_over(state, actor, earlier)
    old = {**vars(earlier.event), **vars(earlier.event.stages[0])}
    amend(state, actor, Amendment(**{name: old[name] for name in vars(Amendment())}))


def set_format(state: State, name: FormatName, **options: Any) -> None:
    """The stage starts afresh, with these options."""
    rules, event = FORMATS[name], state.event
    if event.stage_number and not rules.is_knockout:
        raise Problem("playoff_under_way")
    if not event.stage_number:
        rules.check_size(state)
    format_of(event).leave(state)
    state.planned = []
    event.change_stage(**dict.fromkeys(_OPTIONS) | {"is_drawn_by_hand": False, **options, "format": name})
    rules.adopt(state)


def amend(state: State, actor: Actor, amendment: Amendment) -> Consequences:
    """Change the settings. If that has consequences, the state is not to be kept without consent."""
    require_open(state)
    require_manager(state, actor)
    name = amendment.format or state.event.format
    rules, options, is_new = FORMATS[name], amendment.of(state.event.stage), name != state.event.format
    _check_options(name, options)
    if options.keys() & {"groups", "group_size"}:
        options = {"groups": None, "group_size": None, "is_drawn_by_hand": False} | options
    before = Position.of(state).points()
    rounds = {game.number: game.round for game in state.games.by_slot.values()}

    state.event = _with_scoring(state.event, amendment)
    if is_new:
        set_format(state, name, **options)
    else:
        state.event.change_stage(**options)
    if any(_OPTIONS.get(setting, setting) in rules.options for setting in options):
        rules.follow_options(state)
    changes.follow(state, actor)
    state.note(actor, "configured")

    points = zip(state.players.values(), before, Position.of(state).points(), strict=True)
    if rules.is_knockout and is_new:  # it has no points to speak of
        extras = (g for g in state.games.counted() if g.stage == state.event.stage_number and not g.round)
        return Consequences([], len(list(extras)))
    return Consequences(
        [PointsChange(player.name, old, new) for player, old, new in points if old != new],
        sum(state.games[number].round != played_in for number, played_in in rounds.items()),
    )


def _with_scoring(event: Event, amendment: Amendment) -> Event:
    """With changing partners every rally won is a point, unless the amendment says otherwise."""
    has_partners = FORMATS[amendment.format or event.format].has_partners
    if has_partners != format_of(event).has_partners:
        event = replace(event, count_sets=has_partners)
        event = replace(event, win_points=1, draw_points=0.5) if has_partners else event
    event = replace(event, **amendment.of(event))
    win, draw = event.win_points, event.draw_points
    if not 0 <= draw < win <= MAX_WIN_POINTS or (2 * win) % 1 or (2 * draw) % 1:
        raise Problem("bad_points", limit=MAX_WIN_POINTS)
    return event


def applicable(amendment: Amendment) -> tuple[Amendment, list[str]]:
    """A new tournament's settings without those that its format does not have, and which those are."""
    options = FORMATS[amendment.format or FormatName.FREE].options
    lacking: dict[str, Any] = {
        s: None for s, option in _OPTIONS.items() if getattr(amendment, s) and option not in options
    }
    return replace(amendment, **lacking), [_OPTIONS[setting] for setting in lacking]


def _check_options(name: FormatName, options: dict[str, Any]) -> None:
    rules = FORMATS[name]
    if lacking := applicable(replace(Amendment(**options), format=name))[1]:
        raise Problem(f"no_{lacking[0]}_option")
    if (options.get("rounds") or 0) > rules.max_rounds:
        raise Problem("too_many_rounds", limit=rules.max_rounds)
    if (options.get("groups") or 0) > MAX_GROUPS:
        raise Problem("too_many_groups", limit=MAX_GROUPS)


def awaits_a_winner(state: State) -> bool:
    """Whether finishing now would leave a bracket, or groups, without anybody on top."""
    if format_of(state.event).is_knockout:
        return bool(state.open_pairings)
    return len(state.groups) > 1 and state.has_begun


def finish(state: State, actor: Actor) -> None:
    require_open(state)
    require_manager(state, actor)
    state.event.finished_at = actor.at
    state.note(actor, "finished")


def reopen(state: State, actor: Actor, running: Sequence[Event]) -> None:
    require_manager(state, actor)
    _require_room(running, state.event.name)
    state.event.finished_at = None
    state.note(actor, "reopened")

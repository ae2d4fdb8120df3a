"""A knockout of the best, after any stage."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import cast

from bot.club.bracket import cut_off
from bot.club.formats import FORMATS, format_of, has_partners
from bot.club.formats.knockout import Knockout
from bot.club.model import Actor, FormatName, RecordedGame, Stage
from bot.club.rights import require_manager, require_open
from bot.club.standings import places_in, ranked
from bot.club.state import State
from bot.problems import Problem
from rating.brackets import opening_matches

MOST_STAGES = 5


def require_ready(state: State, actor: Actor) -> None:
    require_open(state)
    require_manager(state, actor)
    rules = format_of(state.event)
    if rules.has_rounds and (waiting := state.open_pairings):
        raise Problem("stage_unfinished", count=len(waiting))
    if not state.games.last_number or (state.event.stage_number and not state.has_begun):
        raise Problem("no_results")
    if len(state.event.stages) >= MOST_STAGES:
        raise Problem("too_many_stages", limit=MOST_STAGES)


def has_groups(state: State, stage: int) -> bool:
    return stage == 0 and len(state.groups) > 1


def awaits_playoff(state: State) -> bool:
    """Whether the current stage was set up to be followed by one."""
    stage = state.event.stage
    return not format_of(state.event).is_knockout and (
        bool(stage.advance) or stage.format is FormatName.GROUPS
    )


def _largest_field(state: State) -> int:
    stage = state.event.stage_number
    if has_groups(state, stage):
        return max(map(len, state.groups))
    return len(state.event.stage.seeds if stage else state.active)


def usual_sizes(state: State) -> list[int]:
    """How many might go on, from each group if there are any. The planned number comes first."""
    usual = (2, 1, 3, 4) if has_groups(state, state.event.stage_number) else (2, 4, 8, 16)
    sizes = [
        size
        for size in usual
        if 4 * has_partners(state.event)
        <= size
        <= _largest_field(state) - (size > 2 and has_groups(state, state.event.stage_number))
    ]
    return list(dict.fromkeys(filter(None, (state.event.stage.advance, *sizes))))


def meanings(state: State, number: int) -> list[int]:
    """After groups, "top 4" may be so many from each or so many in all."""
    if not has_groups(state, state.event.stage_number):
        return [number]
    each, rest = divmod(number, len(state.groups))
    in_all = [each] if each > 1 and not rest else []  # "top 2" of two groups is hardly just the winners
    return in_all + [number] * (number < _largest_field(state) + (not in_all))


def level_at_the_cut(state: State) -> list[tuple[int, int]]:
    """A player in the playoff and one left out, wherever only the order of entry parted them."""
    stage, seeds, level = state.event.stage_number - 1, state.event.stage.seeds, []
    groups: Sequence[int | None] = range(len(state.groups)) if has_groups(state, stage) else [None]
    for group in groups if state.event.stages[stage].advance else ():
        places = [
            (p, place)
            for p, place in places_in(state, stage, group).items()
            if not state.players[p].withdrawn
        ]
        level += [
            (a, b)
            for (a, one), (b, other) in pairwise(places)
            if one == other and a in seeds and b not in seeds
        ]
    return level


def qualifiers(state: State, stage: int, count: int) -> list[int]:
    """The best of a stage who still play, or the best of each of its groups, in seeding order."""
    order = [player for player in ranked(state, stage) if not state.players[player].withdrawn]
    if state.event.stages[stage].in_pairs:  # they stay together
        mates = dict(zip(*[iter(state.event.stages[stage].seeds)] * 2, strict=True))
        pairs = [(one, mates[one]) for one in order if mates.get(one) in order]
        return [player for pair in pairs[: count // 2] for player in pair]
    if FORMATS[state.event.stages[stage].format].has_partners:  # the best goes with the last
        top = order[: min(count, len(order)) // 2 * 2]
        return [player for at in range(len(top) // 2) for player in (top[at], top[-1 - at])]
    if not has_groups(state, stage):
        return order[:count]
    groups = [
        [p for p in ranked(state, stage, group) if p in order][:count] for group in range(len(state.groups))
    ]
    tiers = [
        sorted((group[at] for group in groups if group[at:]), key=order.index)
        for at in range(max(map(len, groups)))
    ]
    return _kept_apart(tiers, groups)


def _kept_apart(tiers: list[list[int]], groups: list[list[int]]) -> list[int]:
    """Exchange seeds of one tier until those of one group meet as late as they can."""
    seeds = [player for tier in tiers for player in tier]
    lines = [seed for match in opening_matches(len(seeds)) for seed in match]
    line = {player: lines.index(seed) for seed, player in enumerate(seeds)}
    mates = {player: [other for other in group if other != player] for group in groups for player in group}

    def closeness(*players: int) -> float:
        return sum(
            len(lines) ** -float((line[one] ^ line[mate]).bit_length())
            for one in players
            for mate in mates[one]
        )

    is_better = True
    while is_better:
        is_better = False
        for one, other in (two for tier in tiers[1:] for two in combinations(tier, 2)):
            before = closeness(one, other)
            line[one], line[other] = line[other], line[one]
            if closeness(one, other) < before * 0.999:
                is_better = True
            else:
                line[one], line[other] = line[other], line[one]
    return sorted(seeds, key=lambda player: lines[line[player]] or 0)


def start(state: State, actor: Actor, entrants: int | Sequence[int], playoff: Stage) -> None:
    """Begin a playoff of so many of the best, from each group if there are any, or of the players named."""
    require_ready(state, actor)
    event, advance = state.event, entrants if isinstance(entrants, int) else None
    seeds = qualifiers(state, event.stage_number, entrants) if isinstance(entrants, int) else list(entrants)
    in_pairs = has_partners(event)
    if in_pairs and (len(seeds) < 4 or len(seeds) % 2 or (advance or 0) % 2):
        raise Problem("playoff_in_pairs")
    if len(seeds) < 2 or any(state.players[player].withdrawn for player in seeds):
        raise Problem("too_few_for_a_playoff")
    if len(seeds) > FORMATS[playoff.format].max_players:
        raise Problem("too_many_players", limit=FORMATS[playoff.format].max_players)
    # An interrupted Swiss may have left pairings that free play never needed.
    state.pairings = [p for p in state.pairings if not p.second_id or state.game_at(p)]
    last = max([state.last_round, *(game.round or 0 for game in state.games.by_slot.values())])
    state.planned = [wish for wish in state.planned if wish.round <= last]
    event.change_stage(advance=advance)
    event.stages = (
        *event.stages,
        replace(playoff, first_round=last + 1, seeds=tuple(seeds), in_pairs=in_pairs),
    )
    format_of(event).follow_roster(state)
    state.note(actor, "playoff", ", ".join(state.players[player].name for player in seeds))


def reseed(state: State) -> None:
    """Until its first result, a playoff takes the next in line for anybody who leaves."""
    event = state.event
    if event.stage_number and (count := event.stages[-2].advance) and not state.has_begun:
        seeds = qualifiers(state, event.stage_number - 1, count)
        if len(seeds) >= 2 * (1 + event.stage.in_pairs):
            event.change_stage(seeds=tuple(seeds))


def seeds_after(state: State, game: RecordedGame) -> tuple[int, ...] | None:
    """The next stage's seeds if a game of an earlier one were changed to this, unless they stay the same."""
    old = state.games[game.number]
    if (count := state.event.stages[old.stage].advance) is None:
        return None
    before = qualifiers(state, old.stage, count)
    state.games.put(game)
    after = qualifiers(state, old.stage, count)
    state.games.put(old)
    is_enough = len(after) >= 2 * (1 + state.event.stages[old.stage + 1].in_pairs)
    return tuple(after) if after != before and is_enough else None


def lost_by_redraw(state: State, seeds: tuple[int, ...]) -> list[RecordedGame]:
    """The games of the current playoff that would have no place in it with these seeds."""
    draw = _knockout(state).draw(state, replace(state.event.stage, seeds=seeds))
    return cut_off(state, state.event.stage_number, state.games.by_slot, draw)


def _knockout(state: State) -> Knockout:
    return cast(Knockout, format_of(state.event))


def go_back(state: State, stage: int) -> None:
    """Drop the stages after this one, whose games have been taken back."""
    following = state.event.stages[stage + 1]
    state.pairings = [pairing for pairing in state.pairings if pairing.stage <= stage]
    state.planned = [wish for wish in state.planned if wish.round < following.first_round]
    state.event.stages = state.event.stages[: stage + 1]


def redraw(state: State, stage: int) -> None:
    """Draw the playoff after this stage from its table as it now is, and drop any later one."""
    event = state.event
    if stage + 1 < event.stage_number:
        go_back(state, stage + 1)
    event.change_stage(seeds=tuple(qualifiers(state, stage, event.stages[stage].advance or 0)))
    _knockout(state).redraw(state)

"""An arbiter's hand in the pairings: rounds, fixed pairs, colours and byes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.club import changes, playoffs
from bot.club.bracket import cut_off
from bot.club.formats import format_of, seating
from bot.club.formats.base import rounds_begun
from bot.club.model import THE_RULES, Actor, Pairing, RecordedGame, Side, pair_of, with_sides
from bot.club.rights import require_manager, require_open
from bot.club.standings import ranked
from bot.club.state import State
from bot.problems import Problem


class Arranged(NamedTuple):
    """What an arbiter's wish came to: its pairing, and the others that changed with it."""

    action: Literal["planned", "paired", "colours", "unchanged"]
    wish: Pairing
    others: list[Pairing]


def require_rounds(state: State, actor: Actor) -> None:
    require_open(state)
    require_manager(state, actor)
    if not format_of(state.event).has_rounds:
        raise Problem("no_rounds_in_free_play")


def pair_round(state: State, actor: Actor, number: int) -> None:
    require_open(state)
    require_manager(state, actor)
    format_of(state.event).pair_round(state, number, lambda: ranked(state, 0))
    state.note(actor, "paired", str(number))


def _require_playing(state: State, players: Side) -> None:
    for player in players:
        if players.count(player) > 1:
            raise Problem("same_player", name=state.players[player].name)
        if state.players[player].withdrawn:
            raise Problem("has_withdrawn", name=state.players[player].name)


def _is_waiting(state: State, players: Side) -> bool:
    """Whether the last round is under way, and none of these has a result in it."""
    boards = state.boards(state.last_round)
    played = [board for board in boards if state.game_at(board)]
    is_idle = bool(boards) and all(set(board.players).isdisjoint(players) for board in boards)
    is_free = all(set(board.players).isdisjoint(players) for board in played)
    is_bye_at_stake = is_idle and any(p.first_id in players for p in state.in_round(state.last_round))
    return is_free and (len(played) < len(boards) or is_bye_at_stake)


def fix_pair(state: State, actor: Actor, first: Side, second: Side, number: int | None = None) -> Arranged:
    """Have two sides meet, the first with White. With changing partners, one side alone makes partners.

    Without a `number`, that is in the round under way if neither has played in it, or else the coming one.
    """
    require_rounds(state, actor)
    _require_playing(state, first + second)
    rules = format_of(state.event)
    if state.event.stage.in_pairs:
        raise Problem("playoff_under_way")
    if len(first) != 1 + rules.has_partners or len(second) not in (
        len(first),
        0 if rules.has_partners else 1,
    ):
        raise Problem("pair_usage")
    if rules.is_knockout:
        due = (pairing.round for pairing in state.open_pairings if pairing.pair == pair_of(first, second))
        number = next(due, state.event.stage.first_round)
    elif number is None:
        by_round = state.last_round + (not _is_waiting(state, first + second))
        number = by_round if rules.is_paired_by_round else state.current_round
    wish = with_sides(Pairing(0, number, 0, None, stage=state.event.stage_number), first, second)
    if own := next((board for board in reversed(state.boards(number)) if board.pair == wish.pair), None):
        if set(own.sides[0]) == set(first):
            return Arranged("unchanged", own, [])
        return Arranged("colours", swap_colours(state, actor, own), [])
    return _arranged(state, actor, wish)


def give_bye(state: State, actor: Actor, player: int, share: float, number: int | None = None) -> Arranged:
    """Leave a player out of a round, by default the coming one, for that share of a game."""
    require_rounds(state, actor)
    _require_playing(state, (player,))
    rules = format_of(state.event)
    if rules.has_partners and share:
        raise Problem("rest_brings_nothing")
    is_under_way = any(map(state.game_at, state.boards(state.current_round)))
    coming = state.last_round + 1 if rules.is_paired_by_round else state.current_round + is_under_way
    return _arranged(state, actor, Pairing(0, number or coming, player, None, share))


def _arranged(state: State, actor: Actor, wish: Pairing) -> Arranged:
    rules, before = format_of(state.event), {pairing.slot for pairing in state.pairings}
    if wish.requested is None:
        rules.fix_pair(state, wish)
        state.note(actor, "fixed_pair", " — ".join(state.name_of(side) for side in wish.sides if side))
    else:
        rules.give_bye(state, wish)
        state.note(actor, "bye", state.name_of(wish.players))
    changes.follow(state, actor)
    others = [p for p in state.in_round(wish.round) if p.slot not in before and p.pair != wish.pair]
    return Arranged("planned" if wish.round > state.last_round else "paired", wish, others)


def swap_colours(state: State, actor: Actor, board: Pairing) -> Pairing:
    """A result that the board already has stays its players' own."""
    require_rounds(state, actor)
    swapped = with_sides(board, *board.sides[::-1])
    boards = [swapped if pairing.id == board.id else pairing for pairing in state.in_round(board.round)]
    seating.reseat(state, board.round, boards)
    state.planned = [with_sides(p, *swapped.sides) if p.slot == board.slot else p for p in state.planned]
    state.note(actor, "colours", " — ".join(map(state.name_of, swapped.sides)))
    return swapped


def plans(state: State) -> list[Pairing]:
    """What is fixed for the rounds that have yet to be paired."""
    rounds = sorted({wish.round for wish in state.planned if wish.round > state.last_round})
    return [wish for number in rounds for wish in state.planned_for(number)]


def drop_plan(state: State, actor: Actor, planned_id: int) -> Pairing:
    require_rounds(state, actor)
    if (dropped := next((wish for wish in plans(state) if wish.id == planned_id), None)) is None:
        raise Problem("stale_button")
    state.planned.remove(dropped)
    return dropped


def opponents_for(state: State, latecomers: Sequence[int]) -> list[tuple[int, int]]:
    """Games that those without an opponent in a Swiss's last round could still play in it."""
    own = state.in_round(state.last_round)
    if not format_of(state.event).uses_buchholz or not own:
        return []
    seated = {player for pairing in own for player in pairing.players}
    holders = [p.first_id for p in own if p.second_id is None and p.requested is None]
    others = [player.id for player in state.active if player.id not in seated and player.id not in latecomers]
    free = [*holders, *(player for player in latecomers if player not in seated), *others]
    free = [player for player in free if not state.players[player].withdrawn]
    return [two for two in zip(free[::2], free[1::2], strict=False) if not set(two).isdisjoint(latecomers)]


class Cancellation(NamedTuple):
    """The games that cancelling a round takes back, and what becomes of its pairings."""

    number: int
    undone: list[RecordedGame]
    pairings: Literal["kept", "dropped", "playoff_dropped"]


def cancellation(state: State, actor: Actor, number: int | None = None) -> Cancellation:
    """Without a `number`, of the last round that was paired or, in a schedule, played in."""
    require_rounds(state, actor)
    rules, stage = format_of(state.event), state.event.stage
    played = state.games.by_slot
    if number is None:
        begun = rounds_begun(state, state.event.stage_number)
        number = state.last_round if rules.is_paired_by_round else begun or stage.first_round
    if not state.in_round(number):
        raise Problem("no_such_round", number=number)
    if number < stage.first_round or (rules.is_paired_by_round and number < state.last_round):
        raise Problem("round_is_past", number=number)
    own = [game for game in played.values() if game.round == number and game.reporter_id != THE_RULES]
    if rules.is_paired_by_round:
        return Cancellation(number, sorted(g for g in played.values() if g.round == number), "dropped")
    if state.event.stage_number and number == stage.first_round:
        games = [game for game in state.games.counted() if game.stage == state.event.stage_number]
        return Cancellation(number, games, "playoff_dropped")
    if not own:
        raise Problem("nothing_to_cancel", number=number)
    rest = {slot: game for slot, game in played.items() if game not in own}
    later = cut_off(state, state.event.stage_number, rest) if rules.is_knockout else []
    return Cancellation(number, sorted(own + later), "kept")


def cancel_round(state: State, actor: Actor, cancelled: Cancellation) -> None:
    changes.take_back(state, actor, cancelled.undone)
    if cancelled.pairings == "playoff_dropped":
        playoffs.go_back(state, state.event.stage_number - 1)
    elif cancelled.pairings == "dropped":
        state.pairings = [pairing for pairing in state.pairings if pairing.round < cancelled.number]
        # Whoever asked for a bye is still away.
        state.planned = [p for p in state.planned if p.round != cancelled.number or p.requested is not None]
    changes.follow(state, actor)
    state.note(actor, "cancelled", str(cancelled.number))

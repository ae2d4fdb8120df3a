"""Putting a game in or changing one, together with all that follows from it."""

from collections.abc import Sequence

from bot.club import playoffs
from bot.club.bracket import cut_off
from bot.club.claims import DOUBLE_FORFEIT, Recorded, Upheaval
from bot.club.formats import FORMATS, format_of
from bot.club.model import MAX_GAMES, THE_RULES, Actor, RecordedGame, with_sides
from bot.club.rights import require_manager, require_open, require_party
from bot.club.state import State
from bot.problems import Problem
from rating import Outcome, Result


def add(state: State, actor: Actor, game: RecordedGame) -> Recorded:
    """The game gets the next number."""
    recorded = _numbered(state, actor, game)
    if format_of(state.event).is_knockout and not state.in_a_batch:
        follow(state, actor)
    return recorded


def _numbered(state: State, actor: Actor, game: RecordedGame) -> Recorded:
    number = state.games.last_number + 1
    if number > MAX_GAMES:
        raise Problem("too_many_games", limit=MAX_GAMES)
    state.note(actor, "recorded", state.describe(game), number)
    return Recorded(state.games.put(game._replace(number=number)))


def follow(state: State, actor: Actor) -> None:
    """Move a bracket on, and let no game wait for a leaver. Only a Swiss's does, for the organiser's word."""
    (rules := format_of(state.event)).follow_games(state)
    if not rules.is_paired_by_round:
        forfeit_for_leavers(state, actor)


def forfeit_for_leavers(state: State, actor: Actor) -> list[Recorded]:
    """Settle the pairings that wait for somebody who has withdrawn."""
    rules, recorded = format_of(state.event), []
    gone = {player.id for player in state.players.values() if player.withdrawn}
    # Only a forfeit that lies ahead in a schedule is not yet news of its round.
    source = actor.id if rules.is_paired_by_round else THE_RULES, None, None, actor.at
    while gone and (due := [p for p in state.open_pairings if not gone.isdisjoint(p.players)]):
        for pairing in due:
            first, second = (float(gone.isdisjoint(side)) for side in pairing.sides)
            result = Result(first, second, Outcome.FORFEIT) if first or second else DOUBLE_FORFEIT
            game = RecordedGame(
                0, 0, 0, result, pairing.round, False, *source, stage=pairing.stage, leg=pairing.leg
            )
            recorded.append(_numbered(state, actor, with_sides(game, *pairing.sides)))
        rules.follow_games(state)
    return recorded


def change(state: State, actor: Actor, game: RecordedGame) -> Recorded | Upheaval:
    """Replace the game that has this number, unless later games or a playoff's draw rest on it."""
    upheaval = _upheaval(state, game)
    return upheaval if _needs_consent(upheaval) else _carry_out(state, actor, upheaval)


def warning(state: State, game: RecordedGame) -> Upheaval | None:
    """What `change` would ask about, if anything."""
    upheaval = _upheaval(state, game)
    return upheaval if _needs_consent(upheaval) else None


def _needs_consent(upheaval: Upheaval) -> bool:
    return upheaval.playoff != "kept" or any(other.reporter_id != THE_RULES for other in upheaval.undone)


def consent(state: State, actor: Actor, asked: Upheaval) -> Recorded | Upheaval:
    """Carry out a change that was asked about. If it would now do something else, it is asked about anew."""
    require_open(state)
    [current] = state.games.numbered(range(asked.game.number, asked.game.number + 1))
    if current.void or current == asked.game or current.stage > state.event.stage_number:
        raise Problem("stale_button")
    if any(player not in state.players for player in asked.game.players):
        raise Problem("stale_button")
    holder = state.games.by_slot.get(asked.game.slot)
    if not asked.game.void and holder and holder.number != current.number:
        raise Problem("stale_button")
    upheaval = _upheaval(state, asked.game)
    for game in (current, *upheaval.undone):
        require_party(state, actor, game)
    if upheaval.playoff != "kept":
        require_manager(state, actor)
    return _carry_out(state, actor, upheaval) if upheaval == asked else upheaval


def _upheaval(state: State, game: RecordedGame) -> Upheaval:
    old, rules = state.games[game.number], format_of(state.event)
    if old.stage < state.event.stage_number and not old.void:
        later = tuple(other for other in state.games.counted() if other.stage > old.stage)
        rules = FORMATS[state.event.stages[old.stage].format]
        is_emptied = game.void or game.slot != old.slot
        if rules.is_knockout and old.round and (is_emptied or _winners(old) != _winners(game)):
            return Upheaval(game, (*_cut_off(state, old.stage, game), *later), "dropped")
        if rules.has_rounds and old.round and is_emptied:  # its stage would no longer be finished
            return Upheaval(game, later, "dropped")
        if (seeds := playoffs.seeds_after(state, game)) is None:
            return Upheaval(game, ())
        is_last = old.stage + 1 == state.event.stage_number
        return Upheaval(game, tuple(playoffs.lost_by_redraw(state, seeds)) if is_last else later, "redrawn")
    return Upheaval(game, _cut_off(state, state.event.stage_number, game) if rules.is_knockout else ())


def _winners(game: RecordedGame) -> dict[int, float]:
    return {player: game.result_for(player).share for player in game.players}


def _cut_off(state: State, stage: int, game: RecordedGame) -> tuple[RecordedGame, ...]:
    played = {slot: other for slot, other in state.games.by_slot.items() if other.number != game.number}
    played |= {game.slot: game} if game.round and not game.void else {}
    return tuple(cut_off(state, stage, played))


def _carry_out(state: State, actor: Actor, upheaval: Upheaval) -> Recorded:
    game, old = upheaval.game, state.games[upheaval.game.number]
    if game.void:
        take_back(state, actor, [game])
    else:
        state.note(actor, "corrected", f"{state.describe(old)} → {state.describe(game)}", game.number)
        state.games.put(game)
    take_back(state, actor, upheaval.undone)
    if upheaval.playoff == "redrawn":
        playoffs.redraw(state, old.stage)
    elif upheaval.playoff == "dropped":
        playoffs.go_back(state, old.stage)
    follow(state, actor)
    game = state.games[game.number]
    return Recorded(game, "undone" if game.void else "corrected")


def take_back(state: State, actor: Actor, games: Sequence[RecordedGame]) -> None:
    for game in games:
        state.note(actor, "undone", state.describe(game), game.number)
        state.games.put(game._replace(void=True))

"""Counting, correcting and taking back games."""

from bot.club.claims import Claim, Question, Recorded
from bot.club.formats import format_of
from bot.club.model import MAX_GAMES, Actor, RecordedGame
from bot.club.rights import require_open, require_party
from bot.club.state import State
from bot.problems import Problem
from rating import Outcome, Result
from rating.tournament import DRAW, LOSS, WIN

REPEAT_SECONDS = 600
DOUBLE_FORFEIT = Result(0, 0, Outcome.FORFEIT)


def submit(state: State, actor: Actor, claim: Claim) -> Recorded | Question:
    """Count a claim, unless it is a game already counted or something about it has to be asked first."""
    require_open(state)
    if claim.doubted_side is not None or claim.other_result or claim.doubtful:
        return Question(claim)
    _require_players(state, claim)
    replaced = numbered_game(state, claim.replaces) if claim.replaces else None
    if replaced and not replaced.void and replaced.pair == claim.pair:
        return correct(state, actor, replaced, claim)
    if claim.corrects and not claim.round and (earlier := state.games.between(claim.pair)):
        return Question(claim, earlier[-1].number)
    if format_of(state.event).has_rounds:
        return _submit_paired(state, actor, claim)
    echoes = [game for game in _just_played(state, actor, claim) if _agrees(claim, game)]
    return (
        Question(claim, echoes[-1].number) if echoes and not claim.is_another else record(state, actor, claim)
    )


def _submit_paired(state: State, actor: Actor, claim: Claim) -> Recorded | Question:
    earlier = state.games.between(claim.pair)
    if claim.round and (filled := state.games.by_slot.get((claim.round, claim.pair, 0))):
        return _second_report(claim, filled)
    due = _open_round(state, claim)
    just_played = _just_played(state, actor, claim)
    echoes = [game for game in just_played if _agrees(claim, game)]
    if due is None:
        if not earlier:
            return Question(claim)
        is_echo = echoes and echoes[-1].reporter_id != actor.id and not claim.is_another
        return _second_report(claim, echoes[-1]) if is_echo else Question(claim, earlier[-1].number)
    # In a double round robin, a second report of the game just played is not yet the return game.
    others = [game for game in earlier if game.message_id is None or game.message_id != claim.message_id]
    if not others or claim.is_another or claim.round == due:
        return record(state, actor, claim)
    last, current = others[-1], state.current_round
    is_return = due == current or (claim.in_order and claim.first[0] == last.second_id)
    is_fresh = last in just_played or (last.round or 0) >= current
    is_echo = last in echoes and (due != current or last.reporter_id != actor.id)
    return (
        Question(claim, last.number)
        if is_echo or (is_fresh and not is_return)
        else record(state, actor, claim)
    )


def _second_report(claim: Claim, game: RecordedGame) -> Recorded | Question:
    """One that adds a score to a bare win is offered as a correction."""
    adds_nothing = claim.result in (game.result_for(claim.first[0]), WIN, DRAW, LOSS) and (
        game.sets or not claim.sets
    )
    return Recorded(game, "known") if _agrees(claim, game) and adds_nothing else Question(claim, game.number)


def _just_played(state: State, actor: Actor, claim: Claim) -> list[RecordedGame]:
    """Counted back from the report, however much later it is mended or a question about it answered."""
    games = state.games.between(claim.pair, (claim.reported_at or actor.at) - REPEAT_SECONDS)
    return [game for game in games if game.message_id is None or game.message_id != claim.message_id]


def _agrees(claim: Claim, game: RecordedGame) -> bool:
    """Whether both could tell of one game, as "3:1" and "I lost" do."""
    one, other = claim.result, game.result_for(claim.first[0])
    is_bare = one in (WIN, DRAW, LOSS) or other in (WIN, DRAW, LOSS)
    return one == other or (
        is_bare and one.share == other.share and one.reversed().share == other.reversed().share
    )


def _open_round(state: State, claim: Claim) -> int | None:
    """The round that the claim names, if the pair is due in it, or else their first one."""
    if not format_of(state.event).has_rounds:
        return None
    sides, pair = (claim.first[0], claim.second[0]), claim.pair
    own = [p.round for p in state.pairings if p.first_id in sides and p.second_id in sides]
    due = [number for number in own if (number, pair, 0) not in state.games.by_slot]
    return claim.round if claim.round in due else next(iter(due), None)


def _require_players(state: State, claim: Claim) -> None:
    if len(claim.pair) < 2 or any(player not in state.players for player in claim.pair):
        raise Problem("stale_button")


def record(state: State, actor: Actor, claim: Claim) -> Recorded:
    """Count a claim as a game of its own."""
    require_open(state)
    _require_players(state, claim)
    played_in = _open_round(state, claim)
    if claim.replaces:
        replaced = numbered_game(state, claim.replaces)
        return correct(state, actor, replaced._replace(round=played_in), claim)
    number = state.games.last_number + 1
    if number > MAX_GAMES:
        raise Problem("too_many_games", limit=MAX_GAMES)
    source = actor.id, claim.message_id, claim.typed, actor.at
    game = RecordedGame(
        number, claim.first[0], claim.second[0], claim.result, played_in, False, *source, claim.sets
    )
    state.note(actor, "recorded", state.describe(game), number)
    return Recorded(state.games.put(game))


def correct(state: State, actor: Actor, game: RecordedGame, claim: Claim) -> Recorded:
    require_open(state)
    require_party(state, actor, game)
    corrected = game._replace(
        first_id=claim.first[0], second_id=claim.second[0], result=claim.result, sets=claim.sets, void=False
    )
    if claim.replaces == game.number:
        corrected = corrected._replace(typed=claim.typed, message_id=claim.message_id)
    state.note(actor, "corrected", f"{state.describe(game)} → {state.describe(corrected)}", game.number)
    return Recorded(state.games.put(corrected), "corrected")


def numbered_game(state: State, number: int) -> RecordedGame:
    if not (0 < number <= MAX_GAMES and (found := state.games.numbered(range(number, number + 1)))):
        raise Problem("no_such_game", number=number)
    return found[0]


def undo(state: State, actor: Actor, number: int) -> Recorded:
    require_open(state)
    game = numbered_game(state, number)
    require_party(state, actor, game)
    if game.void:
        raise Problem("already_undone", number=number)
    state.note(actor, "undone", state.describe(game), number)
    return Recorded(state.games.put(game._replace(void=True)), "undone")

"""Counting, correcting and taking back games."""

from bot.club import changes
from bot.club.claims import Claim, Question, Recorded, Upheaval
from bot.club.formats import format_of
from bot.club.model import MAX_GAMES, THE_RULES, Actor, Pairing, RecordedGame, players_in, with_sides
from bot.club.rights import require_open, require_party
from bot.club.state import State
from bot.problems import Problem
from rating import Outcome
from rating.tournament import DRAW, LOSS, WIN

REPEAT_SECONDS = 600


def submit(state: State, actor: Actor, claim: Claim) -> Recorded | Question | Upheaval:
    """Count a claim, unless it is a game already counted or something about it has to be asked first."""
    require_open(state)
    if claim.doubted_seat is not None or claim.other_result or claim.doubtful:
        return Question(claim)
    _require_players(state, claim)
    if (
        format_of(state.event).has_partners
        and state.event.count_sets
        and claim.result.outcome is Outcome.POINTS
    ):
        raise Problem(
            "score_needed", first=state.name_of(claim.sides[0]), second=state.name_of(claim.sides[1])
        )
    replaced = numbered_game(state, claim.replaces) if claim.replaces else None
    if replaced and not replaced.void and replaced.pair == claim.pair:
        return correct(state, actor, replaced, claim)
    if claim.corrects and not claim.round and (earlier := state.games.between(claim.pair)):
        return changes.warning(state, _corrected(earlier[-1], claim)) or Question(claim, earlier[-1].number)
    if format_of(state.event).has_rounds:
        return _submit_paired(state, actor, claim)
    echoes = [game for game in _just_played(state, actor, claim) if _agrees(claim, game)]
    return (
        Question(claim, echoes[-1].number) if echoes and not claim.is_another else record(state, actor, claim)
    )


def _submit_paired(state: State, actor: Actor, claim: Claim) -> Recorded | Question | Upheaval:
    rules, earlier = format_of(state.event), state.games.between(claim.pair)
    if (due := due_pairing(state, claim)) is None and not earlier:
        rules.admit(state, *claim.sides, claim.round or state.last_round)
        due = due_pairing(state, claim)
    is_named = due is not None and claim.round == due.round and claim.leg in (None, due.leg)
    named = [game for game in earlier if game.round == claim.round and claim.leg in (None, game.leg)]
    if claim.round and named and not is_named:
        return _second_report(claim, named[-1])
    just_played = _just_played(state, actor, claim)
    echoes = [game for game in just_played if _agrees(claim, game)]
    if due is None:
        if not earlier:
            return Question(claim)
        is_echo = echoes and echoes[-1].reporter_id != actor.id and not claim.is_another
        return _second_report(claim, echoes[-1]) if is_echo else Question(claim, earlier[-1].number)
    # Where a pair meets again, a second report of the game just played is not yet the return game.
    others = [game for game in earlier if game.message_id is None or game.message_id != claim.message_id]
    if not others or claim.is_another or (is_named and (claim.leg is not None or not due.leg)):
        return record(state, actor, claim)
    last, current = others[-1], state.current_round
    is_now = due.round == current or rules.is_knockout
    is_return = is_now or (claim.in_order and claim.first[0] == last.second_id)
    is_fresh = last in just_played or (last.round or 0) >= current
    is_echo = last in echoes and (not is_now or last.reporter_id != actor.id)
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


def may_be_of_a_recent_game(state: State, claim: Claim) -> bool:
    """Whether it could be a second report, or a correction, of one just played."""
    recent = state.games.between(claim.pair, (claim.reported_at or 0) - REPEAT_SECONDS)
    return any(claim.corrects or _agrees(claim, game) for game in recent)


def _agrees(claim: Claim, game: RecordedGame) -> bool:
    """Whether both could tell of one game, as "3:1" and "I lost" do."""
    one, other = claim.result, game.result_for(claim.first[0])
    is_bare = one in (WIN, DRAW, LOSS) or other in (WIN, DRAW, LOSS)
    return one == other or (
        is_bare and one.share == other.share and one.reversed().share == other.reversed().share
    )


def due_pairing(state: State, claim: Claim) -> Pairing | None:
    """The one in the round that the claim names, if the pair is due in it, or else their first."""
    if not format_of(state.event).has_rounds:
        return None
    pair, players = claim.pair, players_in(claim.pair)
    own = [p for p in state.pairings if p.first_id in players and p.second_id in players and p.pair == pair]
    due = [pairing for pairing in own if not state.game_at(pairing)]
    return min(due, key=lambda pairing: pairing.round != claim.round, default=None)


def _require_players(state: State, claim: Claim) -> None:
    players = sum(claim.sides, ())
    if any(player not in state.players for player in players):
        raise Problem("stale_button")
    if twice := next((player for player in players if players.count(player) > 1), None):
        raise Problem("same_player", name=state.players[twice].name)


def record(state: State, actor: Actor, claim: Claim) -> Recorded | Upheaval:
    """Count a claim as a game of its own."""
    require_open(state)
    _require_players(state, claim)
    due, stage = due_pairing(state, claim), state.event.stage_number
    played_in, leg = (due.round, due.leg) if due else (None, 0)
    if claim.replaces:
        replaced = numbered_game(state, claim.replaces)
        return correct(state, actor, replaced._replace(round=played_in, leg=leg, stage=stage), claim)
    source = actor.id, claim.message_id, claim.typed, actor.at
    game = RecordedGame(0, 0, 0, claim.result, played_in, False, *source, claim.sets, stage, leg)
    return changes.add(state, actor, with_sides(game, *claim.sides))


def _corrected(game: RecordedGame, claim: Claim) -> RecordedGame:
    return with_sides(game, *claim.sides)._replace(result=claim.result, sets=claim.sets, void=False)


def correct(state: State, actor: Actor, game: RecordedGame, claim: Claim) -> Recorded | Upheaval:
    require_open(state)
    require_party(state, actor, game)
    corrected = _corrected(game, claim)
    if claim.replaces == game.number:
        corrected = corrected._replace(typed=claim.typed, message_id=claim.message_id)
    if game.reporter_id == THE_RULES:
        corrected = corrected._replace(reporter_id=actor.id)
    return changes.change(state, actor, corrected)


def numbered_game(state: State, number: int) -> RecordedGame:
    if not (0 < number <= MAX_GAMES and (found := state.games.numbered(range(number, number + 1)))):
        raise Problem("no_such_game", number=number)
    return found[0]


def undo(state: State, actor: Actor, number: int) -> Recorded | Upheaval:
    require_open(state)
    game = numbered_game(state, number)
    require_party(state, actor, game)
    if game.void:
        raise Problem("already_undone", number=number)
    return changes.change(state, actor, game._replace(void=True))

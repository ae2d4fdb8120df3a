"""What each answer to a question about a result does."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.club import results, roster
from bot.club.claims import Asking, Claim, Naming, Question, Recorded, Upheaval
from bot.club.model import Actor
from bot.club.rights import require_concerned
from bot.club.state import State
from bot.problems import Problem


class Choice(StrEnum):
    DROP = "drop"
    PLAYER = "player"
    JOIN = "join"
    COUNT = "count"
    COUNT_OTHER = "other"
    REMATCH = "rematch"
    CORRECT = "correct"


@dataclass(frozen=True)
class OpenQuestion:
    """A question as it is kept until someone answers."""

    event: int
    reporter: int
    claim: Claim
    earlier: int | None

    @property
    def question(self) -> Question:
        return Question(self.claim, self.earlier)


def answer(
    state: State, actor: Actor, asked: OpenQuestion, choice: Choice, player_id: int
) -> list[Recorded | Question | Upheaval]:
    claim = asked.claim
    named = sum(claim.seats, ())
    if any(player not in state.players for player in named):
        raise Problem("stale_button")
    require_concerned(state, actor, asked.reporter, named)
    match choice, asked.question.asking:
        case Choice.DROP, _:
            return _without_replaced(state, actor, claim)
        case Choice.PLAYER, Asking.NAME if player_id in claim.candidates:
            _remember(state, claim, player_id)
            claim = claim.choosing(player_id)
        case Choice.JOIN, Asking.NAME if offers_to_join(claim) and (own := state.player_of(asked.reporter)):
            claim = claim.choosing(own.id)
        case Choice.COUNT | Choice.COUNT_OTHER, Asking.MEANING:
            claim = claim.meaning(choice is Choice.COUNT_OTHER)
        case Choice.REMATCH, Asking.REPEAT | Asking.UNPAIRED:
            return [results.record(state, actor, claim)]
        case Choice.CORRECT, Asking.REPEAT if asked.earlier:
            game = results.numbered_game(state, asked.earlier)
            if game.void or game.pair != claim.pair:
                raise Problem("stale_button")
            corrected = results.correct(state, actor, game, replace(claim, replaces=None))
            return [corrected, *_without_replaced(state, actor, claim)]
        case _:
            raise Problem("stale_button")
    return [results.submit(state, actor, claim)]


def admit_reporter(state: State, actor: Actor, asked: OpenQuestion) -> None:
    """The first half of the answer "add me". The new player is saved before a claim may name them."""
    if actor.id != asked.reporter:
        raise Problem("not_your_question")
    roster.join(state, actor)


def offers_to_join(claim: Claim) -> bool:
    return claim.doubted_seat is not None and claim.namings[claim.doubted_seat] is Naming.SENDER


def _remember(state: State, claim: Claim, player_id: int) -> None:
    """A name that several players share may mean another of them next time, so it is always asked about."""
    side = claim.doubted_seat or 0
    if claim.namings[side] is not Naming.SHARED and (typed := claim.doubts[side]):
        roster.learn_alias(state, player_id, typed)


def _without_replaced(state: State, actor: Actor, claim: Claim) -> list[Recorded | Question | Upheaval]:
    """The game that an edited line used to be is no longer in its message."""
    if claim.replaces and not results.numbered_game(state, claim.replaces).void:
        return [results.undo(state, actor, claim.replaces)]
    return []

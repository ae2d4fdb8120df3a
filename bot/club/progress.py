"""How reported results have moved a tournament on."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.club.claims import Recorded
from bot.club.formats import format_of
from bot.club.model import Pairing
from bot.club.state import State


class Progress(NamedTuple):
    """`followed` are the games that changed as a result, and `due` the matches that a bracket now has.

    `bye_taken_in` is the round in which a game has replaced a bye.
    """

    followed: tuple[Recorded, ...] = ()
    due: tuple[Pairing, ...] = ()
    bye_taken_in: int | None = None
    ended_round: int | None = None
    is_complete: bool = False

    @property
    def is_a_milestone(self) -> bool:
        return bool(self.ended_round or self.due or self.bye_taken_in)


def progress_of(state: State, reported: Iterable[Recorded]) -> Progress:
    """To be asked before the state is saved."""
    rules, reported = format_of(state.event), list(reported)
    if not rules.has_rounds:
        return Progress()
    told = {one.game.number for one in reported}
    changed = ((old, state.games[number]) for number, old in sorted(state.games.replaced.items()))
    followed = tuple(
        Recorded(game, "undone" if game.void else "recorded")
        for old, game in changed
        if game.number not in told and (old.void if old else True) != game.void
    )
    waiting, new = state.open_pairings, state.new_pairings
    rounds = {one.game.round for one in reported if one.action == "recorded" and one.game.round}
    ended = max(rounds - {pairing.round for pairing in waiting}, default=None)
    return Progress(
        followed,
        tuple(pairing for pairing in new if pairing in waiting) if rules.is_knockout else (),
        new[0].round if new and rules.uses_buchholz else None,
        ended,
        bool(ended) and not waiting and rules.is_complete(state),
    )

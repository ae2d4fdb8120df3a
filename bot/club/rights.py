"""Who may change what."""

from collections.abc import Iterable

from bot.club.model import Actor, Event, Player, RecordedGame
from bot.club.state import State
from bot.problems import Problem


def is_manager(state: State, actor: Actor) -> bool:
    return actor.id == state.event.organiser_id or actor.is_admin()


def require_open(state: State) -> None:
    if state.event.finished_at is not None:
        raise Problem("finished", name=state.event.name)


def require_manager(state: State, actor: Actor) -> None:
    if not is_manager(state, actor):
        raise Problem("managers_only")


def require_self_or_manager(state: State, actor: Actor, player: Player) -> None:
    """Claiming a guest takes nobody's consent, so it must give no power over that guest's place."""
    is_own = player.user_id == actor.id
    if (not is_own or player.self_linked) and not is_manager(state, actor):
        raise Problem("link_unconfirmed" if is_own else "not_your_player", name=player.name)


def require_party(state: State, actor: Actor, game: RecordedGame) -> None:
    """A game may be changed by its reporter, its players, the organiser and the chat's admins."""
    parties = {game.reporter_id, *(state.players[side].user_id for side in game.players)}
    if actor.id not in parties and not is_manager(state, actor):
        raise Problem("not_your_game", number=game.number)


def require_concerned(state: State, actor: Actor, reporter: int, players: Iterable[int]) -> None:
    """A question about a result is for its reporter, its players and the managers."""
    accounts = (state.players[player].user_id for player in players if player in state.players)
    if actor.id not in {reporter, *accounts} and not is_manager(state, actor):
        raise Problem("not_your_question")


def require_owner_of_everything(events: Iterable[Event], actor: Actor) -> None:
    """Starting one tournament must not be a way to delete other people's."""
    if {event.organiser_id for event in events} != {actor.id} and not actor.is_admin():
        raise Problem("admins_only")

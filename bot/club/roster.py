"""Who is in a tournament: entering, leaving, renaming, linking and merging players."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from bot.club import changes, playoffs
from bot.club.claims import Recorded
from bot.club.formats import format_of
from bot.club.model import Actor, FormatName, Person, Player, with_players
from bot.club.names import person_called
from bot.club.rights import is_manager, require_manager, require_open, require_self_or_manager
from bot.club.state import State
from bot.language.names import fold
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem
from bot.reading.matching import Likeness, Roster

_MOST_ALIASES = 10
_ROOM_FOR_A_NUMBER = 4


class Entered(NamedTuple):
    """`rated` are those who were listed already, and whose Elo has changed."""

    new: list[Player]
    returned: list[Player]
    rated: list[Player]
    already_in: list[Player]


def checked_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH or name.isdigit() or not re.search(r"[^\s.:-]", name):
        raise Problem("bad_name", name=name[:MAX_NAME_LENGTH], limit=MAX_NAME_LENGTH)
    return name


def members_of(name: str) -> tuple[str, ...]:
    """The people of a fixed pair such as `Ann + Bob` or `Ann/Bob`, and nobody for any other name."""
    members = tuple(member.strip() for member in re.split("[/+]| & ", name))
    return members if len(members) > 1 and all(len(member) > 1 for member in members) else ()


def distinct_name(name: str, taken: set[str]) -> str:
    """The name, numbered if its folded form is among those `taken`, which it then joins."""
    variants = (f"{name} {number}" if number > 1 else name for number in count(1))
    name = next(variant for variant in variants if fold(variant) not in taken)
    taken.add(fold(name))
    return name


def _identity(player: Player) -> tuple[str, ...]:
    """A fixed pair is the same in either order."""
    return tuple(sorted(map(fold, player.members or [player.name])))


def _put_in_groups(state: State, actor: Actor, entries: Sequence[Player], new: Sequence[Player]) -> bool:
    """Follow the groups that the entries name, if any do. Nobody changes group after the first result."""
    wanted = {_identity(entry): entry.group for entry in entries if entry.group is not None}
    if not wanted:
        return False
    require_manager(state, actor)
    if state.event.format is not FormatName.GROUPS:
        raise Problem("no_groups_option")
    for player in list(state.players.values()):
        if (group := wanted.get(_identity(player), player.group)) != player.group and player not in new:
            if state.has_begun:
                raise Problem("groups_begun")
            state.change_player(player, group=group)
    state.event.change_stage(is_drawn_by_hand=True, is_announced=state.has_begun)
    return True


def _follow_roster(state: State, actor: Actor) -> list[Recorded]:
    playoffs.reseed(state)
    format_of(state.event).follow_roster(state)
    return changes.forfeit_for_leavers(state, actor)


def enter(state: State, actor: Actor, entries: Sequence[Player]) -> Entered:
    """Add players. A name given twice is two people, and a name already listed is that player."""
    require_open(state)
    listed = {_identity(player): player for player in state.players.values()}
    taken, entered = {fold(player.name) for player in state.players.values()}, Entered([], [], [], [])
    for entry in entries:
        if (player := listed.pop(_identity(entry), None)) is None:
            if entry.user_id and state.player_of(entry.user_id):  # an account that was named twice
                continue
            if state.event.stage_number:
                raise Problem("playoff_closed", name=entry.name)
            entered.new.append(state.add_player(replace(entry, name=distinct_name(entry.name, taken))))
            continue
        if player.withdrawn and state.event.stage_number and player.id not in state.event.stage.seeds:
            raise Problem("playoff_closed", name=entry.name)
        is_rated_anew = entry.elo not in (None, player.elo)
        if player.withdrawn or (is_rated_anew and player.elo):
            require_self_or_manager(state, actor, player)
        group = (
            entered.returned if player.withdrawn else entered.rated if is_rated_anew else entered.already_in
        )
        group.append(state.change_player(player, withdrawn=False, elo=entry.elo or player.elo))
    rules = format_of(state.event)
    if arrivals := entered.new + entered.returned:
        state.note(actor, "entered", ", ".join(player.name for player in arrivals))
    for player in entered.returned:
        rules.take_back(state, player)
    is_regrouped = _put_in_groups(state, actor, entries, entered.new)
    if arrivals or is_regrouped or (entered.rated and rules.is_seeded):
        _follow_roster(state, actor)
    if entered.rated:
        state.note(actor, "rated", ", ".join(f"{player.name} {player.elo}" for player in entered.rated))
    return entered


def guests_like(state: State, person: Person) -> list[Player]:
    """The guests who might be this person."""
    guests = [player for player in state.players.values() if player.user_id is None]
    names = Roster([guest.name for guest in guests])
    spellings = filter(None, (person.name, *person.name.split()[:1], person.username))
    matches = [match for typed in spellings if (match := names.plain(typed)).likeness > Likeness.NEAR]
    return [guests[index] for index in sorted({index for match in matches for index in match.players})]


def account_entry(state: State, person: Person, elo: int | None = None) -> Player:
    """The entry for an account: its player, or a new one under a name that nobody has."""
    if own := state.player_of(person.id):
        return Player(own.name, elo=elo)
    taken = {fold(player.name) for player in state.players.values()}
    name = distinct_name(person.name[: MAX_NAME_LENGTH - _ROOM_FOR_A_NUMBER], taken)
    return Player(name, person.id, person.username, elo)


def recognised(
    state: State, entries: Sequence[Player], people: Sequence[Person], former: Sequence[Player]
) -> list[Player]:
    """The entries with what the chat knows already: whose an @username is, and a player's other spellings."""
    aliases = {fold(player.name): player.aliases for player in former if player.aliases}

    def known(entry: Player) -> Player:
        if person := person_called(entry.name, people):
            entry = account_entry(state, person, entry.elo)
        return replace(entry, aliases=aliases.get(fold(entry.name), ()))

    return list(map(known, entries))


def join(state: State, actor: Actor, elo: int | None = None, name: str | None = None) -> Entered:
    if actor.is_anonymous:
        raise Problem("anonymous")
    return enter(
        state, actor, [account_entry(state, Person(actor.id, name or actor.name, actor.username), elo)]
    )


def may_link(state: State, actor: Actor, player: Player, user_id: int) -> bool:
    """Anyone may claim a guest who has no games. Games give rights, so then a manager must agree."""
    is_harmless = user_id == actor.id and player.user_id is None and not state.games.has_played(player.id)
    return is_harmless or is_manager(state, actor)


def link(state: State, actor: Actor, player: Player, person: Person, elo: int | None = None) -> Player:
    if not may_link(state, actor, player, person.id):
        raise Problem("managers_only")
    if (other := state.player_of(person.id)) and other.id != player.id:
        raise Problem("already_linked", name=other.name)
    state.note(actor, "linked", player.name)
    is_unconfirmed = actor.id == person.id != state.event.organiser_id
    elo = (player.elo or elo) if is_unconfirmed else (elo or player.elo)
    return state.change_player(
        player, user_id=person.id, username=person.username, self_linked=is_unconfirmed, elo=elo
    )


def learn_alias(state: State, player_id: int, alias: str) -> None:
    """Remember whom a spelling was said to mean. The latest answer holds."""
    for player in list(state.players.values()):
        kept = [other for other in player.aliases if fold(other) != fold(alias)]
        aliases = (*kept, alias[:MAX_NAME_LENGTH]) if player.id == player_id else tuple(kept)
        if aliases != player.aliases:
            state.change_player(player, aliases=aliases[-_MOST_ALIASES:])


def rename(state: State, actor: Actor, player: Player, name: str) -> None:
    require_self_or_manager(state, actor, player)
    if any(fold(other.name) == fold(name) for other in state.players.values() if other.id != player.id):
        raise Problem("name_taken", name=name)
    state.note(actor, "renamed", f"{player.name} → {checked_name(name)}")
    state.change_player(player, name=name, members=members_of(name) or player.members)


def replace_member(state: State, actor: Actor, pair: Player, member: str, name: str) -> None:
    """Mend the name of one of a fixed pair, or put a substitute in. A team's own name stays."""
    require_self_or_manager(state, actor, pair)
    members = tuple(checked_name(name) if one == member else one for one in pair.members)
    if members_of(pair.name):
        rename(state, actor, pair, " + ".join(members))
    else:
        state.note(actor, "renamed", f"{member} → {name}")
    state.change_player(pair, members=members)


def merge_name(state: State, actor: Actor, name: str, player: Player) -> None:
    """Record that whoever played as `name`, in any of the chat's tournaments, is `player`."""
    require_open(state)
    require_manager(state, actor)
    state.change_player(player, merged=(*state.players[player.id].merged, name))
    state.note(actor, "merged", f"{name} → {player.name}")


def merge(state: State, actor: Actor, double: Player, player: Player) -> None:
    """Give `player` the games of `double`, who is the same person entered twice."""
    merge_name(state, actor, double.name, player)
    if state.event.stage_number:
        raise Problem("playoff_under_way")
    rules, games = format_of(state.event), state.games.of_player(double.id)
    fixed = rules.fixed_pairings(state)
    own, other = (
        {pairing.round for pairing in fixed if one.id in pairing.players} for one in (double, player)
    )
    if double.id == player.id or own & other or any(player.id in g.players and not g.void for g in games):
        raise Problem("cannot_merge", first=double.name, second=player.name)
    account = player if player.user_id else double
    state.change_player(
        player,
        user_id=account.user_id,
        username=account.username,
        self_linked=account.self_linked,
        elo=player.elo or double.elo,
        withdrawn=player.withdrawn and double.withdrawn,
        aliases=(*double.aliases, *player.aliases),
        merged=(*double.merged, *state.players[player.id].merged),
    )

    heirs = {double.id: player.id}
    dropped = {p.id for p in state.open_pairings if double.id in p.players} - {p.id for p in fixed}
    state.pairings = [with_players(p, heirs) for p in state.pairings if p.id not in dropped]
    state.planned = [wish for wish in state.planned if double.id not in wish.players]
    for game in games:
        moved = with_players(game, heirs)
        # Both may have met one opponent in the same round, and only one game can fill that pairing.
        state.games.put(moved._replace(round=None) if moved.slot in state.games.by_slot else moved)
    del state.players[double.id]
    _follow_roster(state, actor)


def withdraw(state: State, actor: Actor, leavers: Sequence[Player]) -> list[Recorded]:
    """Stop pairing these players, whose games stay. Returns the games that they forfeit."""
    require_open(state)
    rules = format_of(state.event)
    for player in leavers:
        require_self_or_manager(state, actor, player)
        state.note(actor, "withdrew", player.name)
        state.change_player(player, withdrawn=True)
    for player in leavers:
        rules.release(state, player)
    seated = {player for pairing in rules.fixed_pairings(state) for player in pairing.players}
    for player in leavers:
        if player.id not in seated and not state.games.has_played(player.id):
            del state.players[player.id]
    return _follow_roster(state, actor)

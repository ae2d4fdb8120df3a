"""Listing, renaming, merging and withdrawing the players of a chat's tournament."""

from collections.abc import Sequence
from functools import partial

from bot.chat.buttons import club as buttons
from bot.chat.commands import OnEdit
from bot.chat.handlers import club, live, verdicts
from bot.chat.turn import Button, Keyboard, Turn
from bot.club import lifecycle, rights, roster
from bot.club.formats import format_of
from bot.club.model import Player
from bot.club.names import Names
from bot.club.state import State
from bot.club.talk.lists import parse_names, parse_new_title, parse_two_names
from bot.problems import Problem, attempt
from bot.reading.matching import Likeness
from bot.views import reports, setup
from bot.views.document import Document, Text


def rename(turn: Turn, state: State, words: str) -> None:
    """`/rename OLD = NEW`, of a player or of the tournament."""
    names = club.names(turn, state, words)
    if name := parse_new_title(words, state.event.name, names):
        old = state.event.name
        lifecycle.rename(state, turn.actor, name, turn.events.running(turn.topic))
        _tell_change(turn, state, "club.retitled", old, state.event.name)
        return
    if (typed := parse_two_names(words, names, both_known=False)) is None:
        raise Problem("rename_usage")
    player = names.find(typed[0])
    member = None if roster.members_of(typed[1]) else names.member_called(typed[0], player)
    if member:
        roster.replace_member(state, turn.actor, player, member, typed[1])
    else:
        roster.rename(state, turn.actor, player, typed[1])
    name = state.players[player.id].name
    _tell_change(
        turn,
        state,
        "club.renamed",
        *((member, typed[1]) if member and name == player.name else (player.name, name)),
    )


def merge(turn: Turn, state: State, words: str) -> None:
    """The duplicate may also be a name from an earlier tournament, which only the ladder still shows."""
    names, everyone = club.names(turn, state, words), Names(turn.events.all_players())
    if (typed := parse_two_names(words, everyone, both_known=True)) is None:
        raise Problem("merge_usage")
    player, former = names.find(typed[1]), everyone.plain(typed[0])
    if former.likeness is Likeness.EXACT and names.plain(typed[0]).likeness is not Likeness.EXACT:
        double = everyone.players[former.players[0]]
        roster.merge_name(state, turn.actor, double.name, player)
    else:
        roster.merge(state, turn.actor, double := names.find(typed[0]), player)
    _tell_change(turn, state, "club.merged", double.name, player.name)


def _tell_change(turn: Turn, state: State, key: str, old: str, name: str) -> None:
    live.save(turn, state)
    turn.tell(key, (), club.about(state.event), old=old, name=name)
    live.refresh_all(turn, state)


def withdraw(turn: Turn, state: State, words: str) -> None:
    """`/withdraw NAMES`, or without any the sender."""
    names = club.names(turn, state, words)
    own = [] if words else [player for player in [state.player_of(turn.actor.id)] if player]
    typed = parse_names(words, names)
    named = [attempt(partial(names.find, one)) for one in typed]
    leavers: dict[int, Player] = {}
    problems, keyboard = [], []
    for player in [*own, *named]:
        if isinstance(player, Problem):
            problems.append(player)
        elif problem := attempt(partial(rights.require_self_or_manager, state, turn.actor, player)):
            problems.append(problem)
            if player.user_id == turn.actor.id:
                keyboard.append(
                    [Button(turn.say("button.confirm"), buttons.ConfirmWithdrawal(state.event.id, player.id))]
                )
        elif named.count(player) == 1 and (member := names.member_called(typed[named.index(player)], player)):
            problems.append(Problem("one_of_a_pair", member=member, name=player.name))
            label = turn.say("button.withdraw_pair", name=player.name)
            keyboard.append([Button(label, buttons.ConfirmWithdrawal(state.event.id, player.id))])
        else:
            leavers[player.id] = player
    if not (leavers or keyboard) and len(problems) < 2:
        raise problems[0] if problems else Problem("withdraw_usage")
    _withdraw(turn, state, list(leavers.values()), problems, keyboard)


def confirm_withdrawal(turn: Turn, button: buttons.ConfirmWithdrawal) -> None:
    state = club.pressed_in(turn, button.event)
    _withdraw(turn, state, [club.player_with_id(state, button.player)])


def _withdraw(
    turn: Turn, state: State, leavers: list[Player], problems: Sequence[Problem] = (), keyboard: Keyboard = ()
) -> None:
    gone, say = {player.id for player in leavers}, turn.say
    shown = {
        slot
        for slot in live.shown_pairs(state)
        if format_of(state.event).has_partners or gone.isdisjoint(slot[1])
    }
    forfeits = roster.withdraw(state, turn.actor, leavers)
    progress = verdicts.commit(turn, state, forfeits)
    annulled = [p for p in leavers if p.id in state.players and state.players[p.id].annulled]
    counted = [player for player in leavers if player not in annulled]
    lines = [
        say(key, names=[p.name for p in own], count=min(2, sum(len(p.members) or 1 for p in own)))
        for key, own in (("club.withdrew", counted), ("club.withdrew_early", annulled))
        if own
    ]
    lines += [say("club.pairings_changed")] * (not shown <= {pairing.slot for pairing in state.pairings})
    rest = (
        reports.verdicts_view(state, [*forfeits, *problems], say, progress).answer
        if forfeits or problems
        else []
    )
    view = Document([*([Text("\n".join(lines))] if lines else []), *rest])
    turn.reply(reports.titled(view, club.title(turn, state.event)), keyboard, club.about(state.event))
    live.refresh_all(turn, state)
    verdicts.offer_playoff(turn, state, progress)


def listing(turn: Turn, state: State, _: str) -> None:
    turn.reply(setup.players_view(state, turn.say), (), club.about(state.event))


COMMANDS = (
    club.command("players", listing, finished_too=True),
    club.command("rename", rename, OnEdit.EXPLAIN, fits=club.names_a_player),
    club.command("merge", merge, OnEdit.EXPLAIN, fits=club.names_a_player),
    club.command("withdraw", withdraw, OnEdit.EXPLAIN, fits=club.names_a_player),
)
BUTTONS = (confirm_withdrawal,)

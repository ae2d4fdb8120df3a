"""An arbiter's controls: fixing pairs, colours and byes, and cancelling a round."""

import re
from dataclasses import dataclass

from bot.chat import memos
from bot.chat.buttons import club as buttons
from bot.chat.buttons.basics import Cancel
from bot.chat.commands import OnEdit
from bot.chat.handlers import club, live
from bot.chat.turn import Button, Keyboard, Turn
from bot.club import arbiter
from bot.club.arbiter import Arranged
from bot.club.formats import format_of
from bot.club.model import Pairing
from bot.club.state import State
from bot.club.talk import wishes
from bot.language.lexicon import lexicon
from bot.problems import Problem
from bot.views import arbiter as views
from bot.views.document import Document, Text

_MOST_PLANS_SHOWN = 20


@dataclass(frozen=True)
class PendingCancellation:
    event: int
    number: int
    undone: list[int]
    boards: list[int]


@dataclass(frozen=True)
class PendingBye:
    event: int
    players: list[int]
    numbers: list[int | None]


def _rounds_meant(state: State, named: wishes.Rounds) -> list[int | None]:
    """None leaves the round to the rules."""
    last = state.last_round if format_of(state.event).is_paired_by_round else state.current_round
    return [last + 1] if named.is_next else [*named.numbers] or [None]


def pair(turn: Turn, state: State, words: str) -> None:
    """`/pair Ann Bob`, the first with White, and perhaps `round 4`."""
    arbiter.require_rounds(state, turn.actor)
    names = club.names(turn, state, words)
    if _drops_plans(turn, state, words):
        return
    named = wishes.named_rounds(words, names)
    number, *others = _rounds_meant(state, named)
    if others:
        raise Problem("one_round_at_a_time")
    _tell(turn, state, [arbiter.fix_pair(state, turn.actor, *wishes.parse_pair(named.rest, names), number)])


def _drops_plans(turn: Turn, state: State, words: str) -> bool:
    """Act on `/bye Ann cancel` or `/pair Ann Bob cancel`."""
    if not lexicon.cancel.search(words):
        return False
    names = club.names(turn, state, words)
    named = wishes.named_rounds(re.sub(lexicon.cancel.pattern, " ", words), names)
    players = set(wishes.parse_bye(named.rest, names, state.event.scoring)[0])
    own = [
        p
        for p in arbiter.plans(state)
        if players <= set(p.players) and p.round in (named.numbers or [p.round])
    ]
    if not own:
        raise Problem("nothing_planned")
    _drop(turn, state, [wish.id for wish in own])
    return True


def pair_two(turn: Turn, button: buttons.PairTwo) -> None:
    state = club.pressed_in(turn, button.event)
    first, second = (club.player_with_id(state, one).id for one in (button.first, button.second))
    _tell(turn, state, [arbiter.fix_pair(state, turn.actor, (first,), (second,), button.number)])


def bye(turn: Turn, state: State, words: str) -> None:
    """`/bye Ann ½` or `/bye Ann, Bob 0`, and perhaps `round 4`."""
    arbiter.require_rounds(state, turn.actor)
    rules, names = format_of(state.event), club.names(turn, state, words)
    if not (rules.is_paired_by_round or rules.has_partners):
        raise Problem("no_byes_here")
    if _drops_plans(turn, state, words):
        return
    named = wishes.named_rounds(words, names)
    players, share = wishes.parse_bye(named.rest, names, state.event.scoring)
    pending = PendingBye(state.event.id, players, _rounds_meant(state, named))
    if share is not None or rules.has_partners:
        _give_byes(turn, state, pending, share or 0)
        return
    memo, scoring = memos.keep(turn.store, pending), state.event.scoring
    choices = [
        Button(turn.say.points(points), buttons.GiveBye(memo, halves))
        for halves, points in ((1, scoring.draw), (0, 0))
    ]
    turn.tell(
        "arbiter.bye_for_what",
        [choices],
        club.about(state.event),
        names=[state.players[p].name for p in players],
    )


def choose_bye(turn: Turn, button: buttons.GiveBye) -> None:
    pending = memos.recall(turn.store, button.memo, PendingBye)
    turn.store.drop_memo(button.memo)
    _give_byes(turn, club.pressed_in(turn, pending.event), pending, min(button.halves, 2) / 2)


def _give_byes(turn: Turn, state: State, pending: PendingBye, share: float) -> None:
    players = [club.player_with_id(state, player).id for player in pending.players]
    _tell(
        turn,
        state,
        [arbiter.give_bye(state, turn.actor, one, share, n) for n in pending.numbers for one in players],
    )


def _tell(turn: Turn, state: State, arranged: list[Arranged]) -> None:
    view = views.arranged_view(state, arranged, turn.say)
    live.save(turn, state)
    planned = {one.wish.slot for one in arranged if one.action == "planned"}
    keyboard = _drop_buttons(turn, state, [wish for wish in state.planned if wish.slot in planned])
    turn.reply(view, keyboard, club.about(state.event))
    live.refresh_results(turn, state, is_urgent=True)


def _drop_buttons(turn: Turn, state: State, planned: list[Pairing]) -> Keyboard:
    def button(wish: Pairing) -> Button:
        key = "button.drop_pair" if wish.requested is None else "button.drop_bye"
        label = turn.say(key, what=views.sides_text(state, wish), number=wish.round)
        return Button(label, buttons.DropPlan(state.event.id, wish.id))

    return [[button(wish)] for wish in planned[:_MOST_PLANS_SHOWN]]


def drop_plan(turn: Turn, button: buttons.DropPlan) -> None:
    _drop(turn, club.pressed_in(turn, button.event), [button.planned])


def _drop(turn: Turn, state: State, planned: list[int]) -> None:
    dropped = [arbiter.drop_plan(state, turn.actor, one) for one in planned]
    live.save(turn, state)
    lines = (
        turn.say("arbiter.plan_dropped", what=views.sides_text(state, p), number=p.round) for p in dropped
    )
    turn.reply(Document([Text("\n".join(lines))]), (), club.about(state.event))


def swap_colours(turn: Turn, button: buttons.SwapColours) -> None:
    state = club.pressed_in(turn, button.event)
    board = club.board_with_id(state, button.pairing)
    _tell(turn, state, [Arranged("colours", arbiter.swap_colours(state, turn.actor, board), [])])


def open_controls(turn: Turn, button: buttons.OpenControls) -> None:
    state, event, say = club.pressed_in(turn, button.event), button.event, turn.say
    arbiter.require_rounds(state, turn.actor)
    keyboard = [*_drop_buttons(turn, state, arbiter.plans(state))]
    keyboard.append(
        [Button(say("button.cancel_round", number=button.number), buttons.CancelRound(event, button.number))]
    )
    keyboard.append([Button(say("button.settings"), buttons.OpenSettings(event))])
    turn.send(views.controls_view(state, say), keyboard, club.about(state.event))


def ask_to_cancel(turn: Turn, state: State, number: int | None) -> None:
    cancelled = arbiter.cancellation(state, turn.actor, number)
    memo = memos.keep(turn.store, _pending(state, cancelled))
    choices = [
        Button(turn.say("button.confirm"), buttons.ConfirmCancellation(memo)),
        Button(turn.say("button.leave_it"), Cancel(memo)),
    ]
    turn.reply(views.cancellation_view(state, cancelled, turn.say), [choices], club.about(state.event))


def _pending(state: State, cancelled: arbiter.Cancellation) -> PendingCancellation:
    boards = [pairing.id for pairing in state.in_round(cancelled.number)]
    return PendingCancellation(
        state.event.id, cancelled.number, [game.number for game in cancelled.undone], boards
    )


def cancel_round(turn: Turn, button: buttons.CancelRound) -> None:
    ask_to_cancel(turn, club.pressed_in(turn, button.event), button.number)


def confirm_cancellation(turn: Turn, button: buttons.ConfirmCancellation) -> None:
    """If the round has changed since the question, it is asked again."""
    pending = memos.recall(turn.store, button.memo, PendingCancellation)
    turn.store.drop_memo(button.memo)
    state = club.pressed_in(turn, pending.event)
    cancelled = arbiter.cancellation(state, turn.actor, pending.number)
    if _pending(state, cancelled) != pending:
        ask_to_cancel(turn, state, pending.number)
        return
    arbiter.cancel_round(state, turn.actor, cancelled)
    live.save(turn, state)
    told = Text(turn.say(f"arbiter.cancelled_{cancelled.pairings}", number=cancelled.number))
    kept = [wish for wish in arbiter.plans(state) if wish.round == cancelled.number]
    turn.reply(Document([told, *views.plan_lines(state, kept, turn.say)]), _drop_buttons(turn, state, kept))
    live.refresh_all(turn, state)


def has_rounds(turn: Turn, state: State, words: str) -> bool:
    return format_of(state.event).has_rounds


COMMANDS = (
    club.command("pair", pair, OnEdit.EXPLAIN, fits=has_rounds),
    club.command(
        "bye", bye, OnEdit.EXPLAIN, fits=lambda _, state, __: format_of(state.event).is_paired_by_round
    ),
)
BUTTONS = pair_two, choose_bye, drop_plan, swap_colours, open_controls, cancel_round, confirm_cancellation

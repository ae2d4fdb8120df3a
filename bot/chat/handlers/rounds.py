"""The pairings of a round, and results that are tapped there."""

from bot.chat.buttons import club as buttons
from bot.chat.contexts import AboutBoard
from bot.chat.handlers import arbiter as controls
from bot.chat.handlers import club, live, verdicts
from bot.chat.handlers.round_message import FORFEITS, TAPPED_RESULTS, round_message, usual_results
from bot.chat.turn import Button, Turn
from bot.club import arbiter, results, rights
from bot.club.claims import Claim, Question, Recorded, Upheaval
from bot.club.formats import format_of
from bot.club.state import State
from bot.club.talk.setup import number_in
from bot.language.lexicon import lexicon
from bot.problems import Problem
from bot.reading.numbers import result_text
from bot.storage.queues import Mode
from bot.views import reports
from bot.views.document import Document, Text

_STALE_LIST_SECONDS = 60


def show_round(turn: Turn, state: State, words: str) -> None:
    """`/round`, `/round 2`, or `/round cancel`."""
    if lexicon.cancel.search(words):
        controls.ask_to_cancel(turn, state, number_in(words))
    else:
        _post_round(turn, state, number_in(words))


def open_pairings(turn: Turn, button: buttons.OpenPairings) -> None:
    _post_round(turn, club.pressed_in(turn, button.event))


def _post_round(turn: Turn, state: State, number: int | None = None) -> None:
    rules = format_of(state.event)
    if not rules.has_rounds:
        raise Problem("no_rounds_in_free_play")
    if not state.pairings and rules.is_paired_by_round:
        if not rights.is_manager(state, turn.actor):
            raise Problem("not_paired_yet")
        arbiter.pair_round(state, turn.actor, 1)
        live.save(turn, state)
    if not state.pairings:
        raise Problem("too_few_for_doubles" if rules.has_partners else "too_few_players")
    if number is None or number == state.current_round or not state.in_round(number):
        live.post_round(turn, state)
    else:
        content = round_message(state, number, live.shared_language(turn, state.event))
        turn.send(*content, club.about_round(state, number))


def turn_to_round(turn: Turn, button: buttons.ShowRound) -> None:
    state = club.pressed_in(turn, button.event)
    if not state.in_round(button.number):
        raise Problem("stale_button")
    content = round_message(state, button.number, turn.say, button.page)
    turn.reply(*content)
    turn.is_now_about(club.about_round(state, button.number))


def pair(turn: Turn, button: buttons.PairRound) -> None:
    state = club.pressed_in(turn, button.event)
    arbiter.pair_round(state, turn.actor, button.number)
    live.save(turn, state)
    live.post_round(turn, state)


def tap_board(turn: Turn, button: buttons.TapBoard) -> None:
    """The choice of result is a message of its own, since several people tap the pairings at once."""
    state = club.pressed_in(turn, button.event)
    rights.require_open(state)
    board = club.board_with_id(state, button.pairing)
    game = state.games.by_slot.get(board.slot)
    if game and game.reporter_id != turn.actor.id and turn.now - game.created_at < _STALE_LIST_SECONDS:
        turn.notice(reports.verdict_line(state, Recorded(game, "known"), turn.say))
        return
    first, second = map(state.name_of, board.sides)
    choices = [
        Button(result_text(choice), buttons.TapResult(button.event, board.id, index))
        for index, choice in enumerate(TAPPED_RESULTS)
    ]
    cancel = Button(turn.say("button.cancel"), buttons.CancelTap(button.event, board.id))
    swap = Button(turn.say("button.swap_colours"), buttons.SwapColours(button.event, board.id))
    keyboard = [
        [choices[at] for at in usual_results(state.event)],
        [choices[at] for at in FORFEITS],
        [swap, cancel],
    ]
    text = Text(turn.say("club.tap_result", first=first, second=second, number=board.round))
    turn.send(Document([text]), keyboard, AboutBoard(button.event, board.id), f"board{board.id}", Mode.OFFER)
    turn.notice(turn.say("club.choose_below"))


def _tapped(
    turn: Turn, button: buttons.TapResult | buttons.TapInRound
) -> tuple[State, Recorded | Question | Upheaval]:
    state = club.pressed_in(turn, button.event)
    if button.choice >= len(TAPPED_RESULTS):
        raise Problem("stale_button")
    claim = Claim.at(club.board_with_id(state, button.pairing), TAPPED_RESULTS[button.choice])
    verdict = results.submit(state, turn.actor, claim)
    if isinstance(verdict, Recorded):
        turn.notice(reports.verdict_line(state, verdict, turn.say))
    return state, verdict


def tap_result(turn: Turn, button: buttons.TapResult) -> None:
    state, verdict = _tapped(turn, button)
    if not isinstance(verdict, Recorded):
        verdicts.present(turn, state, [verdict])
        return
    progress = verdicts.commit(turn, state, [verdict])
    turn.edit(verdicts.receipt(turn, state, [Recorded(verdict.game)], progress), mode=Mode.LATER)
    verdicts.refresh(turn, state, [verdict], progress)


def tap_in_round(turn: Turn, button: buttons.TapInRound) -> None:
    state, verdict = _tapped(turn, button)
    if not isinstance(verdict, Recorded):
        verdicts.ask_apart(turn, state, verdict)
    elif verdict.action != "known":
        progress = verdicts.commit(turn, state, [verdict])
        receipt = verdicts.receipt(turn, state, [verdict], progress)
        turn.send(receipt, (), club.about(state.event), mode=Mode.RECEIPT)
        verdicts.refresh(turn, state, [verdict], progress)


def cancel_tap(turn: Turn, button: buttons.CancelTap) -> None:
    """A result may have been tapped a moment ago, and then nothing is cancelled."""
    state = club.pressed_in(turn, button.event)
    played = (state.games.by_slot.get(board.slot) for board in state.pairings if board.id == button.pairing)
    if game := next(played, None):
        turn.tell("club.still_counts", number=game.number, game=state.describe(game))
    else:
        turn.tell("chat.cancelled")


COMMANDS = (club.command("round", show_round, finished_too=True, fits=controls.has_rounds),)
BUTTONS = open_pairings, turn_to_round, pair, tap_board, tap_result, tap_in_round, cancel_tap

"""Turning what was said into claims, with the sender and the pairings filling in what was left out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bot.club.claims import Claim, Naming
from bot.club.formats import format_of
from bot.club.formats.base import rounds_begun
from bot.club.model import Actor, Pair, Pairing, Person, Player, RecordedGame
from bot.club.names import Names
from bot.club.results import DOUBLE_FORFEIT, REPEAT_SECONDS
from bot.club.roster import guests_like
from bot.club.state import State
from bot.club.talk.sets import turned_round
from bot.club.talk.utterances import Unread, Utterance, read_utterances
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem
from bot.reading.matching import Likeness, Match
from bot.reading.numbers import result_text
from rating import Outcome, Result


class Line(NamedTuple):
    """One result of a message as it was typed, and the games that it claims."""

    text: str
    claims: list[Claim]


class _Side(NamedTuple):
    players: tuple[int, ...]
    doubt: str | None = None
    naming: Naming = Naming.SHARED


def read_message(text: str, players: Sequence[Player], people: Sequence[Person]) -> list[Utterance | Unread]:
    """The slow half of reading a report, on plain data for a worker."""
    return read_utterances(text, Names(players, people))


@dataclass
class Report:
    """A message's circumstances: the `round` that it is about, and the `board` that it answers, if any.

    The round `is_shown` if the message answers its pairings.
    """

    state: State
    actor: Actor
    message_id: int
    sent_at: float
    round: int
    board: Pairing | None = None
    is_shown: bool = False

    def lines(self, utterances: Sequence[Utterance | Unread]) -> list[Line | Unread]:
        column = [said for said in utterances if isinstance(said, Utterance) and _is_bare(said)]
        is_column = self.board is None and sum(len(said.results) for said in column) > 1
        boards: list[Pairing] = []
        lines: list[Line | Unread] = []
        for said in utterances:
            if isinstance(said, Unread):
                lines.append(said)
                continue
            try:
                if is_column and _is_bare(said):
                    boards = boards or self._column(column, utterances)
                    claims = [Claim.at(boards.pop(0), result) for result in said.results]
                else:
                    claims = [self._claim(said, result) for result in said.results]
                lines.append(Line(said.text, [self._finished(claim, said) for claim in claims]))
            except Problem as problem:
                lines.append(Unread(said.text, problem))
        return lines

    @cached_property
    def _players(self) -> list[Player]:
        return list(self.state.players.values())

    @cached_property
    def _recent(self) -> list[RecordedGame]:
        games = self.state.games.since(self.sent_at - REPEAT_SECONDS)
        return [game for game in games if game.message_id != self.message_id]

    def _boards(self, said: Utterance) -> list[Pairing]:
        return self.state.boards(said.round or self.round) if format_of(self.state.event).has_rounds else []

    def _column(self, column: Sequence[Utterance], message: Sequence[Utterance | Unread]) -> list[Pairing]:
        """The boards that bare results stand for: all those of the round, or all that still wait."""
        if not (boards := self._boards(column[0])):
            raise Problem("result_usage")
        played = self.state.games.by_slot
        waiting = [b for b in boards if b.slot not in played or played[b.slot].message_id == self.message_id]
        count = sum(len(said.results) for said in column)
        fitting = next((choice for choice in (boards, waiting) if len(choice) == count), None)
        # A line among them that is something else would shift all those after it.
        lines = [at for at, said in enumerate(message) if said in column]
        if fitting is None or lines[-1] - lines[0] >= len(lines):
            raise Problem("column_length", count=count, boards=len(waiting))
        return list(fitting)

    def _side(self, match: Match | None) -> _Side:
        if match is None:
            return self._sender
        if not match.players:
            raise Problem("not_in_tournament", name=match.typed[:MAX_NAME_LENGTH])
        players = tuple(self._players[index].id for index in match.players)
        if match.player is not None:
            return _Side(players)
        return _Side(
            players, match.typed, Naming.MISSPELT if match.likeness is Likeness.NEAR else Naming.SHARED
        )

    @cached_property
    def _sender(self) -> _Side:
        guests = [player for player in self._players if player.user_id is None]
        said_to_be = (guest for guest in guests if self.actor.name in guest.aliases)
        if own := self.state.player_of(self.actor.id) or next(said_to_be, None):
            return _Side((own.id,))
        likely = self._guests_like_sender
        others = (guest.id for guest in guests if guest.id not in likely)
        return _Side((*likely, *others), self.actor.name, Naming.SENDER)

    @cached_property
    def _guests_like_sender(self) -> tuple[int, ...]:
        return tuple(guest.id for guest in guests_like(self.state, self.actor.person))

    def _claim(self, said: Utterance, result: Result) -> Claim:
        sides = [self._side(match) for match in said.sides]
        if len(sides) == 2:
            return self._between(said, result, *sides)
        return self._from_pairings(said, result, sides[0] if sides else None)

    def _between(self, said: Utterance, result: Result, first: _Side, second: _Side) -> Claim:
        if first == second and len(first.players) == 1:
            raise Problem("same_player", name=self.state.players[first.players[0]].name)
        if (first.doubt or second.doubt) and first.naming is second.naming is Naming.SHARED:
            fitting = {
                (one, other)
                for pair in self._likely_pairs(said)
                for one in pair.intersection(first.players)
                for other in pair.intersection(second.players) - {one}
            }
            if len(fitting) == 1:
                first, second = (_Side((player,)) for player in fitting.pop() if isinstance(player, int))
        doubts, namings = (first.doubt, second.doubt), (first.naming, second.naming)
        return Claim(
            first.players, second.players, result, doubts, namings, round=said.round, in_order=not said.told
        )

    def _likely_pairs(self, said: Utterance) -> set[Pair]:
        """Those of the round, and those whose games might be being reported a second time."""
        boards = self._boards(said) if self._is_in_step(said) else self.state.pairings
        return {board.pair for board in boards} | {
            game.pair for game in self._recent if self._moves_on(game, said)
        }

    def _is_in_step(self, said: Utterance) -> bool:
        """Whether a result can be taken to be of the round. Some clubs play their games in any order."""
        return bool(self.is_shown or said.round) or self._rounds_begun <= self.round

    @cached_property
    def _rounds_begun(self) -> int:
        return rounds_begun(self.state)

    def _moves_on(self, game: RecordedGame, said: Utterance) -> bool:
        """Whether a game is of the round just ended, so that a late report of it looks like a new one."""
        is_automatic = not format_of(self.state.event).is_paired_by_round and not said.round
        return is_automatic and game.round == self.round - 1 and game.reporter_id != self.actor.id

    def _from_pairings(self, said: Utterance, result: Result, side: _Side | None) -> Claim:
        """A result that names one player or none."""
        boards = self._boards(said)
        board = self.board
        if said.board and boards and (side is None or said.board <= len(boards)):
            if said.board > len(boards):
                raise Problem("no_such_board", number=said.board, round=said.round or self.round)
            board = boards[said.board - 1]
        is_own = said.told and result.share != 0.5
        if side is None and (board is None or is_own):
            waiting = [one for one in boards if one.slot not in self.state.games.by_slot]
            own = self._sender.players if self._sender.doubt is None else self._guests_like_sender
            is_seated = any(one.pair.intersection(own) for one in boards)
            if is_seated or is_own or len(waiting) != 1:
                side = self._sender
            else:
                board = waiting[0]
        if side is None:
            assert board is not None
            claim = Claim.at(board, result)
        else:
            claim = self._of_player(said, result, side, [board] if board else boards)
        is_sure = self.board or (
            (said.board or self._is_in_step(said)) and not self._may_be_late(claim, said)
        )
        return claim if is_sure else replace(claim, doubtful=True)

    def _of_player(self, said: Utterance, result: Result, side: _Side, boards: list[Pairing]) -> Claim:
        if not boards:
            raise Problem("result_usage")
        players = self._guests_like_sender if side.naming is Naming.SENDER else side.players
        seats = [(board, player) for board in boards for player in players if player in board.pair]
        if len(seats) > 1:
            raise Problem(
                "unclear_player", name=side.doubt, names=[self.state.players[p].name for _, p in seats]
            )
        if not seats:
            raise Problem("not_on_a_board", name=side.doubt or self.state.players[side.players[0]].name)
        board, player = seats[0]
        is_second = player == board.second_id
        claim = Claim.at(board, result.reversed() if is_second else result)
        sets = turned_round(said.sets) if said.sets and is_second else None
        claim = replace(claim, sets=sets, doubtful=side.naming is not Naming.SHARED)
        # The second player's "1-0" may be their own win, or the board's result.
        is_unclear = result.share != 0.5 and (said.either_way or (is_second and not said.told))
        return replace(claim, other_result=claim.result.reversed()) if is_unclear else claim

    def _may_be_late(self, claim: Claim, said: Utterance) -> bool:
        earlier = [game for game in self._recent if self._moves_on(game, said)]
        if said.board:
            board = self.state.boards(self.round - 1)[said.board - 1 : said.board]
            return any(
                g.slot == b.slot and g.result_for(b.first_id) == claim.result for b in board for g in earlier
            )
        own = {claim.first[0]: claim.result, claim.second[0]: claim.result.reversed()}
        speakers = own.keys() & self._side(said.sides[0] if said.sides else None).players
        return any(p in game.pair and game.result_for(p) == own[p] for p in speakers for game in earlier)

    def _finished(self, claim: Claim, said: Utterance) -> Claim:
        result = claim.result
        if (result.first + result.second) % 1:
            raise Problem("uneven_score", score=result_text(result))
        if said.either_way and len(said.sides) == 2 and result.share != 0.5:
            claim = replace(claim, other_result=result.reversed())
        elif result == Result(0, 0, Outcome.SCORE) and not said.told and not self._counts_goals:
            claim = replace(claim, other_result=DOUBLE_FORFEIT)
        return replace(
            claim,
            typed=said.text,
            message_id=self.message_id,
            reported_at=self.sent_at,
            sets=claim.sets or said.sets,
            doubtful=claim.doubtful or said.doubtful,
            is_another=said.is_another,
            corrects=said.corrects,
        )

    @cached_property
    def _counts_goals(self) -> bool:
        """Whether 0:0 is a score here. In chess it means that neither player came."""
        last = self.state.games.last_number
        latest = self.state.games.numbered(range(max(1, last - 20), last + 1))
        return any(game.result.outcome is Outcome.SCORE and not game.void for game in latest)


def _is_bare(said: Utterance) -> bool:
    return not said.sides and not said.board and (not said.told or said.results[0].share == 0.5)

"""Turning what was said into claims, with the sender and the pairings filling in what was left out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from bot.club.claims import DOUBLE_FORFEIT, Claim, Naming
from bot.club.formats import format_of, has_partners
from bot.club.formats.base import rounds_begun
from bot.club.model import Actor, Pair, Pairing, Person, Player, RecordedGame, pair_of
from bot.club.names import Names
from bot.club.results import REPEAT_SECONDS
from bot.club.state import State
from bot.club.talk.seats import Seat, Seats
from bot.club.talk.sets import turned_round
from bot.club.talk.utterances import Unread, Utterance, read_utterances
from bot.problems import Problem
from bot.reading.numbers import result_text
from rating import Outcome, Result
from rating.tiebreaks import FOOTBALL

_MOST_CHOICES = 10_000
_MOST_RALLIES = 32  # to which an Americano's games are commonly played


class Line(NamedTuple):
    """One result of a message as it was typed, and the games that it claims."""

    text: str
    claims: list[Claim]


def read_message(
    text: str, players: Sequence[Player], people: Sequence[Person], partners_change: bool = False
) -> list[Utterance | Unread]:
    """The slow half of reading a report, on plain data for a worker."""
    return read_utterances(text, Names(players, people, partners_change))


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
    _has_scores: bool = False

    def lines(self, utterances: Sequence[Utterance | Unread]) -> list[Line | Unread]:
        column = [said for said in utterances if isinstance(said, Utterance) and _is_bare(said)]
        is_column = self.board is None and sum(len(said.results) for said in column) > 1
        told = (result for said in utterances if isinstance(said, Utterance) for result in said.results)
        self._has_scores = any(one.outcome is Outcome.SCORE and any(one[:2]) for one in told)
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
    def _seats(self) -> Seats:
        return Seats(self.state, self.actor)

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

    def _claim(self, said: Utterance, result: Result) -> Claim:
        teams = [self._seats.of_side(team) for team in said.teams]
        if len(teams) < 2:
            return self._from_pairings(said, result, teams[0] if teams else [])
        first, second = teams
        if len(first) != len(second) or (len(first) == 1 and has_partners(self.state.event)):
            first, second = self._completed(said, first, second)
        return self._between(said, result, [seat for two in zip(first, second, strict=True) for seat in two])

    def _completed(
        self, said: Utterance, first: list[Seat], second: list[Seat]
    ) -> tuple[list[Seat], list[Seat]]:
        """The whole sides of the one game of the round in which those named are opponents."""
        fitting = [
            sides
            for board in ([self.board] if self.board else self._boards(said))
            for sides in (board.sides, board.sides[::-1])
            if self._seats.fit(first, sides[0]) and self._seats.fit(second, sides[1])
        ]
        if len(fitting) != 1:
            raise Problem("uneven_sides", line=said.text[:80])
        return [Seat((player,)) for player in fitting[0][0]], [Seat((player,)) for player in fitting[0][1]]

    def _between(self, said: Utterance, result: Result, seats: list[Seat]) -> Claim:
        """The seats are of each side in turn."""
        sure = [seat.players[0] for seat in seats if len(seat.players) == 1 and seats.count(seat) > 1]
        if sure:
            raise Problem("same_player", name=self.state.players[sure[0]].name)
        if any(seat.doubt for seat in seats) and all(seat.naming is Naming.SHARED for seat in seats):
            likely, choices = (
                self._likely_pairs(said),
                islice(product(*(seat.players for seat in seats)), _MOST_CHOICES),
            )
            fitting = [one for one in choices if pair_of(one[::2], one[1::2]) in likely]
            if (
                len({pair_of(one[::2], one[1::2]) for one in fitting})
                == 1
                == len({frozenset(one[::2]) for one in fitting})
            ):
                seats = [Seat((player,)) for player in fitting[0]]
        players, doubts, namings = zip(*seats, strict=True)
        return Claim(
            players[0],
            players[1],
            result,
            doubts,
            namings,
            players[2:],
            round=said.round,
            in_order=not said.told,
        )

    def _likely_pairs(self, said: Utterance) -> set[Pair]:
        """Those of the round, and those whose games might be being reported a second time."""
        boards = self._boards(said) if self._is_in_step(said) else self.state.pairings
        return {board.pair for board in boards} | {
            game.pair for game in self._recent if self._moves_on(game, said)
        }

    def _is_in_step(self, said: Utterance) -> bool:
        """Whether a result can be taken to be of the round. Some clubs play their games in any order."""
        is_knockout = format_of(self.state.event).is_knockout
        return bool(self.is_shown or said.round) or is_knockout or self._rounds_begun <= self.round

    @cached_property
    def _rounds_begun(self) -> int:
        return rounds_begun(self.state)

    def _moves_on(self, game: RecordedGame, said: Utterance) -> bool:
        """Whether a game is of the round just ended, so that a late report of it looks like a new one."""
        rules = format_of(self.state.event)
        if rules.is_knockout and not (said.round or said.board):
            return game.reporter_id != self.actor.id
        is_automatic = not rules.is_paired_by_round and not said.round
        return is_automatic and game.round == self.round - 1 and game.reporter_id != self.actor.id

    def _from_pairings(self, said: Utterance, result: Result, team: list[Seat]) -> Claim:
        """A result that names one side or none."""
        boards = self._boards(said)
        board = self.board
        if said.board and boards and (not team or said.board <= len(boards)):
            if said.board > len(boards):
                raise Problem("no_such_board", number=said.board, round=said.round or self.round)
            board = boards[said.board - 1]
        is_own = said.told and result.share != 0.5
        if not team and (board is None or is_own):
            waiting = [one for one in boards if not self.state.game_at(one)]
            own = self._seats.likely(self._seats.sender)
            is_seated = any(not set(one.players).isdisjoint(own) for one in boards)
            if is_seated or is_own or len(waiting) != 1:
                team = [self._seats.sender]
            else:
                board = waiting[0]
        if team:
            claim = self._of_side(said, result, team, [board] if board else self._own_boards(said, team))
        else:
            assert board is not None
            claim = Claim.at(board, result)
        if claim.leg and not (self.board or said.board):  # it may be a second report of the drawn game
            claim = replace(claim, leg=None)
        is_sure = self.board or (
            (said.board or self._is_in_step(said)) and not self._may_be_late(claim, said)
        )
        return claim if is_sure else replace(claim, doubtful=True)

    def _own_boards(self, said: Utterance, team: list[Seat]) -> list[Pairing]:
        """In a knockout a player has one match at a time, whatever its round."""
        boards = self._boards(said)
        if format_of(self.state.event).is_knockout and not (said.round or self.is_shown):
            waiting = [
                b for b in self.state.open_pairings if any(self._seats.fit(team, side) for side in b.sides)
            ]
            boards = waiting or boards
        return list({board.pair: board for board in boards}.values())

    def _of_side(self, said: Utterance, result: Result, team: list[Seat], boards: list[Pairing]) -> Claim:
        if not boards:
            raise Problem("uneven_sides", line=said.text[:80]) if team[1:] else Problem("result_usage")
        found = [(board, at) for board in boards for at in (0, 1) if self._seats.fit(team, board.sides[at])]
        if len(found) > 1:
            names = [self.state.name_of(board.sides[at]) for board, at in found]
            raise Problem("unclear_player", name=team[0].doubt, names=names)
        if not found:
            named = (seat.doubt or self.state.players[seat.players[0]].name for seat in team)
            raise Problem("not_together" if team[1:] else "not_on_a_board", name=" + ".join(named))
        board, is_second = found[0]
        claim = Claim.at(board, result.reversed() if is_second else result)
        sets = turned_round(said.sets) if said.sets and is_second else None
        claim = replace(claim, sets=sets, doubtful=any(seat.naming is not Naming.SHARED for seat in team))
        # The second player's "1-0" may be their own win, or the board's result.
        is_unclear = result.share != 0.5 and (
            said.either_way or (is_second and not said.told and not team[1:])
        )
        return replace(claim, other_result=claim.result.reversed()) if is_unclear else claim

    def _may_be_late(self, claim: Claim, said: Utterance) -> bool:
        earlier = [game for game in self._recent if self._moves_on(game, said)]
        if said.board:
            board = self.state.boards(self.round - 1)[said.board - 1 : said.board]
            return any(
                g.slot == b.slot and g.result_for(b.first_id) == claim.result for b in board for g in earlier
            )
        own = dict.fromkeys(claim.sides[0], claim.result) | dict.fromkeys(
            claim.sides[1], claim.result.reversed()
        )
        speakers = own.keys() & self._seats.of_side(said.teams[0] if said.sides else (None,))[0].players
        return any(p in game.players and game.result_for(p) == own[p] for p in speakers for game in earlier)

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
            doubtful=claim.doubtful or said.doubtful or self._is_unusual(claim, said),
            is_another=said.is_another,
            corrects=said.corrects,
        )

    def _is_unusual(self, claim: Claim, said: Utterance) -> bool:
        """Four bare names and a score such as 14:10 are plain enough where doubles are played to 24."""
        in_doubles = has_partners(self.state.event)
        if (
            said.loose
            and claim.partners
            and not (in_doubles or any(game.first_partners for game in self._latest))
        ):
            return True
        total, target = claim.result.first + claim.result.second, self.state.event.stage.target
        if target and claim.result.outcome is Outcome.SCORE:
            return target not in (total, max(claim.result[:2]))
        if not said.like_a_clock:
            return False
        is_usual = any(game.result.first + game.result.second == total for game in self._latest)
        is_doubles = claim.partners or self.state.players[claim.first[0]].members
        return not (is_doubles and (is_usual or (in_doubles and total <= _MOST_RALLIES)))

    @cached_property
    def _latest(self) -> list[RecordedGame]:
        last = self.state.games.last_number
        return [
            game for game in self.state.games.numbered(range(max(1, last - 20), last + 1)) if not game.void
        ]

    @property
    def _counts_goals(self) -> bool:
        """Whether 0:0 is a score here. In chess it means that neither player came."""
        is_known = self._has_scores or self.state.event.tiebreaks == FOOTBALL
        return is_known or any(game.result.outcome is Outcome.SCORE for game in self._latest)


def _is_bare(said: Utterance) -> bool:
    return not said.sides and not said.board and (not said.told or said.results[0].share == 0.5)

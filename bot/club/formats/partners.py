"""Doubles with a new partner in every round: the Americano and the Mexicano."""

from collections import Counter, defaultdict
from statistics import fmean

from bot.club.formats import seating
from bot.club.formats.base import Format, Ranking, rounds_begun, seeded
from bot.club.formats.by_round import ByRound
from bot.club.model import Pairing, Player, with_players, with_sides
from bot.club.state import State
from bot.problems import Problem
from rating import Bye
from rating.partners import Court, americano_length, americano_rounds, courts_in_use, mexicano_round

_MOST_GAMES = 2500  # of a schedule


class ChangingPartners(Format):
    min_players, max_players = 4, 64
    has_partners = True
    options = ("rounds", "courts", "target")

    def check_size(self, state: State) -> None:
        super().check_size(state)
        if pair := next((player for player in state.players.values() if player.members), None):
            raise Problem("partners_change", name=pair.name)

    def follow_games(self, state: State) -> None:
        """Nobody forfeits here: a leaver's place goes to somebody else."""
        gone = {player.id for player in state.players.values() if player.withdrawn}
        for pairing in state.open_pairings if gone else ():
            for player in gone.intersection(pairing.players):
                _replace_on_court(state, pairing.round, player)

    def release(self, state: State, leaver: Player) -> None:
        self.follow_games(state)

    def byes(self, state: State) -> list[Bye]:
        """Each game fewer than the most is worth half of a game's points, so that resting costs nothing."""
        own = [
            (pairing, state.game_at(pairing))
            for pairing in state.pairings
            if pairing.second_id and not pairing.stage
        ]
        unfinished = {pairing.round for pairing, game in own if game is None}
        games = [game for pairing, game in own if game and pairing.round not in unfinished]
        if not (games and state.event.count_sets):
            return []
        share = round(fmean(sum(game.result[:2]) for game in games) * state.event.win_points) / 2
        rounds, played = sorted({game.round or 0 for game in games}), defaultdict(set)
        for game in games:
            for player in game.players:
                played[player].add(game.round)
        most = max(map(len, played.values()))
        return [
            Bye(player.id, number, share, True)
            for player in state.active
            for number in [n for n in reversed(rounds) if n not in played[player.id]][
                : most - len(played[player.id])
            ]
        ]

    def _keep_rounds(self, state: State) -> None:
        """Games of doubles that have rounds of their own, as imported ones do, become its first rounds."""
        busy: set[tuple[int | None, int]] = set()
        pairings = []
        for game in state.games.counted():
            seats = {(game.round, player) for player in game.players}
            if game.round and len(seats) == 4 and busy.isdisjoint(seats):
                busy |= seats
                pairings.append(with_sides(Pairing(0, game.round, 0, 0), *game.sides))
            elif game.round:
                state.games.put(game._replace(round=None, leg=0))
        state.pairings = []
        state.add_pairings(pairings)


def _pairing(number: int, court: Court) -> Pairing:
    return with_sides(Pairing(0, number, 0, 0), *court)


def _resting(state: State, number: int) -> set[int]:
    return {wish.first_id for wish in state.planned_for(number) if wish.requested is not None}


def _with_planned(state: State, number: int, courts: list[Pairing]) -> list[Pairing]:
    for wish in state.planned_for(number):
        courts = seating.with_doubles(courts, wish) if courts and wish.requested is None else courts
    return courts


def _replace_on_court(state: State, number: int, absent: int) -> None:
    """Whoever of those resting has played least steps in. With nobody resting, the game is off."""
    courts = state.in_round(number)
    games = Counter(
        player for pairing in state.pairings if pairing.round < number for player in pairing.players
    )
    busy = {absent, *_resting(state, number), *(player for court in courts for player in court.players)}
    spare = min((p.id for p in state.active if p.id not in busy), key=games.__getitem__, default=None)
    if own := next((court for court in courts if absent in court.players and not state.game_at(court)), None):
        instead = [with_players(own, {absent: spare})] if spare else []
        seating.reseat(
            state, number, [new for court in courts for new in (instead if court is own else [court])]
        )


def _change_round(state: State, wish: Pairing) -> None:
    if not state.in_round(wish.round):
        raise Problem("no_such_round", number=wish.round)
    seating.require_unplayed(state, wish.round, wish.players)
    if wish.requested is None:
        seating.reseat(state, wish.round, seating.with_doubles(state.in_round(wish.round), wish))
    else:
        _replace_on_court(state, wish.round, wish.first_id)


class Americano(ChangingPartners):
    """The whole schedule is known at the start. A change of players leaves its length as it is."""

    max_rounds = _MOST_GAMES

    def adopt(self, state: State) -> None:
        self._keep_rounds(state)
        self._schedule(state, state.last_round, state.event.stage.rounds)

    def follow_roster(self, state: State) -> None:
        self.check_size(state)
        if not rounds_begun(state):
            self.adopt(state)
            return
        kept, last = max(state.current_round, rounds_begun(state)), state.last_round
        seated = {player for pairing in state.pairings if pairing.round <= kept for player in pairing.players}
        has_latecomer = any(player.id not in seated for player in state.active)
        self._schedule(state, kept, state.event.stage.rounds or max(last, kept + has_latecomer))

    def follow_options(self, state: State) -> None:
        begun = rounds_begun(state)
        if begun > (state.event.stage.rounds or begun):
            raise Problem("rounds_paired", number=begun)
        kept = begun and min(max(state.current_round, begun), state.event.stage.rounds or self.max_rounds)
        self._schedule(state, kept, state.event.stage.rounds)

    def _schedule(self, state: State, kept: int, length: int | None) -> None:
        """Lay out the rounds after those `kept`."""
        state.pairings = [pairing for pairing in state.pairings if pairing.round <= kept]
        ids, active = list(state.players), {player.id for player in state.active}
        if len(active) < self.min_players:
            return
        courts = courts_in_use(len(active), state.event.stage.courts)
        if (length or 0) * courts > _MOST_GAMES:
            raise Problem("too_many_rounds", limit=_MOST_GAMES // courts)
        numbers = range(kept + 1, (length or americano_length(len(active), courts)) + 1)
        seat = {player: at for at, player in enumerate(ids)}
        present = [sorted(seat[player] for player in active - _resting(state, number)) for number in numbers]
        played = [tuple(tuple(seat[player] for player in side) for side in p.sides) for p in state.pairings]
        rounds = state.compute(americano_rounds, present, courts, played, quiet=True) if present else []
        for number, own in zip(numbers, rounds, strict=True):
            paired = [_pairing(number, ((ids[a], ids[b]), (ids[c], ids[d]))) for (a, b), (c, d) in own]
            state.add_pairings(_with_planned(state, number, paired))

    def fix_pair(self, state: State, wish: Pairing) -> None:
        _change_round(state, wish)
        state.plan(wish)

    def give_bye(self, state: State, wish: Pairing) -> None:
        self.fix_pair(state, wish)


class Mexicano(ChangingPartners, ByRound):
    """Each round is paired by the standings."""

    max_rounds = 99

    def adopt(self, state: State) -> None:
        self._keep_rounds(state)

    def _paired(self, state: State, number: int, ranking: Ranking) -> list[Pairing]:
        present = {player.id for player in state.active} - _resting(state, number)
        order = [player for player in (ranking() if state.pairings else seeded(state)) if player in present]
        games = Counter(player for pairing in state.pairings for player in pairing.players)
        rests = Counter({player: number - games[player] for player in order})
        courts = mexicano_round(order, rests, state.event.stage.courts)
        return _with_planned(state, number, [_pairing(number, court) for court in courts])

    def _change_round(self, state: State, wish: Pairing) -> None:
        _change_round(state, wish)

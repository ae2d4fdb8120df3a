"""Every format is played to its end, with random late entries, withdrawals, corrections and an arbiter."""

import random
from collections import Counter
from itertools import combinations

import pytest

from bot.club import arbiter, changes, playoffs, results, roster
from bot.club.bracket import bracket_of
from bot.club.claims import Claim, Recorded, Upheaval
from bot.club.formats import FORMATS, format_of
from bot.club.games import Games
from bot.club.model import THE_RULES, FormatName, Player, Stage
from bot.club.standings import ranked
from bot.problems import Problem
from bot.storage.database import migrate, open_engine
from bot.storage.events import Events
from rating import Outcome, Result
from rating.tournament import DRAW, LOSS, WIN
from tests.club.evening import Evening

SURPRISES = 8
# What an organiser may be told instead. Any other refusal fails the test.
REFUSALS = {
    *(
        "bracket_closed",
        "playoff_closed",
        "already_played",
        "not_in_the_draw",
        "meet_in_round",
        "no_game_left",
    ),
    *("past_last_round", "no_such_round", "nothing_to_cancel", "no_byes_here", "no_rounds_in_free_play"),
    *("too_few_players", "too_few_for_doubles", "too_few_for_a_playoff", "no_pairing", "no_results"),
    *("playoff_in_pairs", "playoff_under_way"),
}


class Event:
    """With `events`, every step is saved and the tournament is opened afresh, as it is in a chat."""

    def __init__(self, name, size, seed, events=None):
        self.rng, self.events, self.evening = random.Random(f"{name} {size} {seed}"), events, Evening()
        self.state, self.actor = self.evening.state, self.evening.actor()
        self.entered, self.left = set(), set()
        rules = FORMATS[name]
        self.evening.amend(
            format=name,
            rounds=3 if rules.is_paired_by_round or (rules.has_partners and size > 12) else None,
            courts=self.rng.choice([0, 1, 3]) if rules.has_partners else None,
            third_place=self.rng.random() < 0.5,
        )
        self.enter(size)
        self.check()

    def enter(self, count=1):
        names = [f"P{len(self.entered) + n}" for n in range(count)]
        roster.enter(
            self.state, self.actor, [Player(n, elo=self.rng.choice([None, 1500, 1900])) for n in names]
        )
        self.entered.update(names)

    def result(self):
        if format_of(self.state.event).has_partners:
            return Result(own := self.rng.randint(2, 22), 24 - own, Outcome.SCORE)
        return self.rng.choice([WIN, LOSS] * 8 + [DRAW] * 3 + [Result(0, 1, Outcome.FORFEIT)])

    def play(self, count):
        """Mostly in the order of the schedule."""
        waiting = self.state.open_pairings
        for pairing in waiting[:count] if self.rng.random() < 0.8 else [self.rng.choice(waiting)]:
            if not self.state.game_at(pairing):
                assert isinstance(
                    results.submit(self.state, self.actor, Claim.at(pairing, self.result())), Recorded
                )

    def withdraw(self):
        if len(self.state.active) > 2:
            self.left.add((player := self.rng.choice(self.state.active)).name)
            roster.withdraw(self.state, self.actor, [player])

    def come_back(self):
        if gone := [player.name for player in self.state.players.values() if player.withdrawn]:
            roster.enter(self.state, self.actor, [Player(self.rng.choice(gone))])

    def correct(self):
        if games := [game for game in self.state.games.counted() if game.reporter_id != THE_RULES]:
            game, before = self.rng.choice(games), self.state.games.counted()
            changed = game._replace(result=game.result.reversed(), void=self.rng.random() < 0.3)
            if isinstance(asked := changes.change(self.state, self.actor, changed), Upheaval):
                assert self.state.games.counted() == before
                assert isinstance(changes.consent(self.state, self.actor, asked), Recorded)
                kept = {one.number for one in self.state.games.counted()} | {game.number}
                assert {one.number for one in before} - kept == {one.number for one in asked.undone}

    def fix_pair(self):
        size = 1 + format_of(self.state.event).has_partners
        if len(self.state.active) >= 2 * size:
            chosen = tuple(player.id for player in self.rng.sample(self.state.active, 2 * size))
            done = arbiter.fix_pair(self.state, self.actor, chosen[:size], chosen[size:])
            own = self.state.planned if done.action == "planned" else self.state.pairings
            assert done.wish.slot in [pairing.slot for pairing in own]

    def give_bye(self):
        share = 0 if format_of(self.state.event).has_partners else 0.5
        arbiter.give_bye(self.state, self.actor, self.rng.choice(self.state.active).id, share)

    def cancel(self):
        arbiter.cancel_round(self.state, self.actor, arbiter.cancellation(self.state, self.actor))

    def attempt(self, step, *arguments):
        """A refusal rolls the step back, as its transaction would be. Returns whether it was done."""
        state = self.state
        before = vars(state.event).copy(), dict(state.players), list(state.pairings), list(state.planned)
        games = state.games.numbered(range(1, state.games.last_number + 1))
        try:
            step(*arguments)
        except Problem as problem:
            if problem.code not in REFUSALS:
                raise
            settings, state.players, state.pairings, state.planned = before
            vars(state.event).update(settings)
            state.games = Games()
            for game in games:
                state.games.put(game)
            if self.events:
                self.state = self.events.open(state.event)
            return False
        self.check()
        return True

    def run(self):
        surprises = [self.enter, self.withdraw, self.correct] * 2
        surprises += [self.come_back, self.fix_pair, self.give_bye, self.cancel, self.correct]
        left = self.rng.sample(surprises, SURPRISES)
        while True:
            rules, waiting = format_of(self.state.event), self.state.open_pairings
            if left and self.rng.random() < 0.5:
                self.attempt(left.pop())
            elif waiting:
                self.attempt(self.play, 1 + len(waiting) // (4 if left else 1))
            else:
                number = rules.pairable_round(self.state)
                if not (number and self.attempt(arbiter.pair_round, self.state, self.actor, number)):
                    return

    def check(self):
        if self.events:
            self.events.save(self.state)
            self.state = self.events.open(self.events.get(self.state.event.id))
        state = self.state
        assert {player.name for player in state.players.values()} >= self.entered - self.left
        seats = Counter((p.round, p.leg, player) for p in state.pairings for player in p.players)
        assert max(seats.values(), default=1) == 1, "somebody plays twice at once"
        assert {player for *_, player in seats} <= state.players.keys()
        scheduled = [game.slot for game in state.games.counted() if game.round]
        assert len(scheduled) == len(set(scheduled))
        assert set(scheduled) <= {pairing.slot for pairing in state.pairings}
        waiting = [player for pairing in state.open_pairings for player in pairing.players]
        if not format_of(state.event).is_paired_by_round:
            assert not any(state.players[player].withdrawn for player in waiting)
        if format_of(state.event).is_knockout:
            assert len(waiting) == len(set(waiting))

    def check_end(self):
        state, rules = self.state, format_of(self.state.event)
        active = {player.id for player in state.active}
        assert not state.open_pairings
        assert (
            sorted(ranked(state)) == sorted(state.players)
            or FORMATS[state.event.stages[0].format].is_knockout
        )
        if rules.is_knockout:
            self.check_bracket(active)
        elif rules.has_partners or rules.is_paired_by_round:
            for pairing in state.pairings:
                assert len(pairing.players) in ((4,) if rules.has_partners else (1, 2))
        else:
            met = Counter(game.pair for game in state.games.counted() if game.round)
            times = 2 if state.event.format is FormatName.DOUBLE_ROUND_ROBIN else 1
            assert not state.groups or active <= set().union(*state.groups)
            for circle in state.groups or [active]:
                assert all(
                    met[frozenset(two)] == times for two in combinations(active.intersection(circle), 2)
                )

    def check_bracket(self, active):
        state, bracket = self.state, bracket_of(self.state)
        assert state.event.stage_number or active <= set(bracket.players)
        places = bracket.places()
        assert (bracket.is_decided, sorted(places)) == (True, sorted(bracket.players))
        size = 1 + state.event.stage.in_pairs
        assert all(
            sum(other < place for other in places.values()) < place * size for place in places.values()
        )
        games = [game for match in bracket.matches for game in match.games]
        if all(game.result.first + game.result.second for game in games):  # somebody won each
            losses = Counter(p for game in games for p in game.players if not game.result_for(p).share)
            lives = 2 if state.event.format is FormatName.DOUBLE_KNOCKOUT else 1
            assert [player for player in places if losses[player] < lives] == [
                p for p in places if places[p] == 1
            ]
            assert list(places.values()).count(1) == size


def play_whole(event):
    event.run()
    event.check_end()
    playoff = Stage(event.rng.choice([FormatName.KNOCKOUT, FormatName.DOUBLE_KNOCKOUT]), third_place=True)
    if event.attempt(
        lambda: playoffs.start(event.state, event.actor, event.rng.choice([2, 3, 4, 6, 8]), playoff)
    ):
        event.run()
        event.check_end()


SCHEDULED = [name for name, rules in FORMATS.items() if rules.has_rounds]


@pytest.mark.parametrize("name", SCHEDULED)
def test_every_format_is_played_to_its_end(name):
    for size in range(2, 41):
        play_whole(Event(name, size, seed=0))


@pytest.mark.parametrize("name", SCHEDULED)
def test_every_step_survives_the_database(name):
    engine = open_engine("sqlite://")
    migrate(engine)
    with engine.begin() as connection:
        for size in (2, 5, 6, 9):
            play_whole(Event(name, size, seed=1, events=Events(connection, size)))


def test_a_playoff_follows_free_play():
    for size in range(2, 41):
        event = Event(FormatName.FREE, size, seed=0)
        for _ in range(size):
            first, second = event.rng.sample(list(event.state.players), 2)
            results.record(event.state, event.actor, Claim((first,), (second,), event.result()))
        playoffs.start(event.state, event.actor, 8, Stage(FormatName.KNOCKOUT))
        assert bracket_of(event.state).players[0] == ranked(event.state)[0]
        event.run()
        if event.state.event.stage_number:
            event.check_end()

"""Single and double elimination. The pairings are those matches of the bracket whose players are known."""

from collections.abc import Sequence
from contextlib import suppress

from bot.club.bracket import bracket_of, cut_off, draw_of, play_through
from bot.club.formats import seating
from bot.club.formats.base import Format, Option, refill, seeded
from bot.club.model import Pairing, Side, Stage, with_sides
from bot.club.state import State
from bot.problems import Problem
from rating import Bye
from rating.brackets import opening_matches


class Knockout(Format):
    max_players = 256
    is_seeded = is_knockout = True

    def __init__(self, *options: Option) -> None:
        self.options = options

    def adopt(self, state: State) -> None:
        self._replay(state, self.draw(state, state.event.stage))

    def restore(self, state: State, matches: Sequence[tuple[int, ...]]) -> None:
        """Begin again from a first round that is given."""
        draw = (
            with_sides(Pairing(0, 1, 0, None, match=at), one[:1], one[1:]) for at, one in enumerate(matches)
        )
        self._replay(state, list(draw))

    def _replay(self, state: State, draw: list[Pairing]) -> None:
        """The games played so far count as far as they fit the draw."""
        games = [game for game in state.games.counted() if game.stage == state.event.stage_number]
        for game in (game for game in games if game.round):
            state.games.put(game._replace(round=None, leg=0))
        self._follow(state, draw)
        waiting = {pairing.pair: pairing for pairing in state.open_pairings}
        for game in games:
            if pairing := waiting.get(game.pair):
                state.games.put(game._replace(round=pairing.round, leg=pairing.leg))
                self.follow_games(state)
                waiting = {pairing.pair: pairing for pairing in state.open_pairings}

    def leave(self, state: State) -> None:
        if not state.event.stage_number:
            super().leave(state)
            refill(state)

    def redraw(self, state: State) -> None:
        self._follow(state, self.draw(state, state.event.stage))

    def draw(self, state: State, stage: Stage) -> list[Pairing]:
        """The first round that the current stage would have with these seeds."""
        number = state.event.stage_number
        sides = playoff_sides(state, stage) if number else [(player,) for player in seeded(state)]
        if number and len(sides) < 2:  # the last of a playoff wins it by forfeit
            sides = playoff_sides(state, stage, with_leavers=True)
        draw = [
            with_sides(
                Pairing(0, stage.first_round, 0, None, stage=number, match=match),
                sides[a],
                () if b is None else sides[b],
            )
            for match, (a, b) in enumerate(opening_matches(len(sides)) if len(sides) > 1 else ())
        ]
        for wish in state.planned_for(stage.first_round):
            with suppress(Problem):  # the new draw may have no room for it
                draw = _with_pair(draw, wish)
        return draw

    def _follow(self, state: State, draw: list[Pairing]) -> None:
        """Keep the pairings that still hold, with their colours, and add those that have come due."""
        stage = state.event.stage_number
        bracket = play_through(state.event.stage, draw, state.games.by_slot)
        due = {p.slot: p for match in bracket.matches for p in match.pairings(stage)}
        state.pairings = [
            p for p in state.pairings if p.stage != stage or (p.slot in due and due[p.slot].match == p.match)
        ]
        kept = {pairing.slot: pairing for pairing in state.pairings}
        new = []
        for slot, pairing in due.items():
            before = kept.get((pairing.round, pairing.pair, pairing.leg - 1))
            if slot not in kept:
                new.append(with_sides(pairing, *before.sides[::-1]) if before else pairing)
        state.add_pairings(new)

    def follow_games(self, state: State) -> None:
        self._follow(state, draw_of(state, state.event.stage_number))

    def follow_options(self, state: State) -> None:
        if lost := cut_off(state, state.event.stage_number, state.games.by_slot):
            raise Problem("already_played", number=lost[0].number, game=state.describe(lost[0]))
        self.follow_games(state)

    def follow_roster(self, state: State) -> None:
        """Until the first result the bracket is drawn anew. After it, a latecomer can only fill a bye."""
        stage = state.event.stage_number
        if not stage:
            self.check_size(state)
        if not state.has_begun:
            self.redraw(state)
            return
        seated = set(bracket_of(state).players)
        for player in () if stage else state.active:
            if player.id not in seated:
                self._fill_a_bye(state, player.id)

    def _fill_a_bye(self, state: State, player: int) -> None:
        """Those whose next match is known keep theirs longest, and then the best seeds."""
        draw = draw_of(state, 0)
        seeds = [first for first, _ in opening_matches(2 * len(draw))]
        busy = {one for pairing in state.open_pairings for one in pairing.players}
        for bye in sorted(draw, key=lambda pairing: (pairing.first_id in busy, -seeds[pairing.match or 0])):
            filled = [pairing._replace(second_id=player) if pairing is bye else pairing for pairing in draw]
            if bye.second_id is None and not cut_off(state, 0, state.games.by_slot, filled):
                self._follow(state, filled)
                return
        raise Problem("bracket_closed", name=state.players[player].name)

    def fix_pair(self, state: State, wish: Pairing) -> None:
        """Only the draw can be changed. Who meets whom later follows from it."""
        draw = _with_pair(draw_of(state, state.event.stage_number), wish)
        if lost := cut_off(state, state.event.stage_number, state.games.by_slot, draw):
            raise Problem("already_played", number=lost[0].number, game=state.describe(lost[0]))
        self._follow(state, draw)
        state.plan(wish)

    def fixed_pairings(self, state: State) -> list[Pairing]:
        return state.pairings if state.event.stage_number or state.has_begun else []

    def byes(self, state: State) -> list[Bye]:
        return []


def playoff_sides(state: State, stage: Stage, with_leavers: bool = False) -> list[Side]:
    """In seeding order."""
    size = 1 + stage.in_pairs
    sides = (stage.seeds[at : at + size] for at in range(0, len(stage.seeds), size))
    return [
        side for side in sides if with_leavers or not any(state.players[player].withdrawn for player in side)
    ]


def _with_pair(draw: list[Pairing], wish: Pairing) -> list[Pairing]:
    changed = seating.with_singles(draw, wish)
    if len(changed) != len(draw) or not set(wish.players) <= {p for match in draw for p in match.players}:
        raise Problem("not_in_the_draw")
    return changed

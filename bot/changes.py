"""What people change in a table after sending it: its results, its scale, the method.

Changes are stored beside the table as it was entered, under their classes' names, and applied in order.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from bot.language.names import fold
from bot.limits import check_players
from bot.problems import Phrase, Problem, phrase
from bot.reading.correction import RowCorrection
from bot.reading.numbers import result_text
from rating import Game, Result, Tournament, WinTable
from rating.whatif import Supposition, exchange, games_between, result_for, suppose

Setting: TypeAlias = Literal["equations", "count_goals", "steadied", "shoot_outs_drawn"]


class Edited(NamedTuple):
    table: Tournament
    account: Phrase


@dataclass(frozen=True)
class Change:
    pass


@dataclass(frozen=True)
class Edit(Change):
    """A change of the results. With `count_goals`, the table's wins are goals or sets."""

    def apply(self, table: Tournament, count_goals: bool) -> Edited:
        raise NotImplementedError


@dataclass(frozen=True)
class DropPlayers(Edit):
    """Without these players, or with `keep`, without all the others."""

    names: tuple[str, ...]
    keep: bool = False

    def apply(self, table: Tournament, count_goals: bool) -> Edited:
        named = {seat(table, name) for name in self.names}
        left = [player for player in range(len(table.players)) if (player in named) == self.keep]
        if len(left) < 2:
            raise Problem("too_few_left")
        key = "change.kept" if self.keep else "change.dropped"
        return Edited(table.among(left), phrase(key, names=list(self.names)))


@dataclass(frozen=True)
class AddPlayer(Edit):
    """`wins` and `losses` are against each of the others, in the order in which the table was entered."""

    name: str
    wins: tuple[Fraction, ...] = ()
    losses: tuple[Fraction, ...] = ()

    def apply(self, table: Tournament, count_goals: bool) -> Edited:
        size = len(table.players)
        check_players(size + 1)
        if fold(self.name) in map(fold, table.players):
            raise Problem("player_exists", name=self.name)
        if any(len(row) not in (0, size) for row in (self.wins, self.losses)):
            raise Problem("new_row_length", name=self.name, count=size, names=list(table.players))
        wider = WinTable([*table.wins.beaten, {}], table.wins.scale)
        is_single = _has_single_games(table) and all(cell in (0, 0.5, 1) for cell in self.wins)
        table = replace(table, players=[*table.players, self.name], wins=wider)
        if not (self.wins or self.losses):
            return Edited(table, phrase("change.player_added", name=self.name))
        losses = self.losses or [1 - cell if is_single else Fraction(0) for cell in self.wins]
        wins = self.wins or [Fraction(0)] * size
        if is_single and not self.losses:
            games = [Game(size, other, Result(float(won), float(1 - won))) for other, won in enumerate(wins)]
            table = exchange(table, [], games, count_goals)
        else:
            cells = {(size, other): won for other, won in enumerate(wins)}
            table = _with_cells(table, cells | {(other, size): lost for other, lost in enumerate(losses)})
        key = "change.row_added" if any(losses) or is_single else "change.row_without_losses"
        values = {"name": self.name, "opponents": list(table.players[:size])}
        return Edited(table, phrase(key, **values, won=sum(wins), lost=sum(losses)))


@dataclass(frozen=True)
class SetResult(Edit):
    """Results of a pair, `instead` of a game that they played or on top. None leaves that open."""

    first: str
    second: str
    results: tuple[Result, ...]
    instead: bool | None = None
    round: int | None = None  # of the game that is replaced

    def apply(self, table: Tournament, count_goals: bool) -> Edited:
        supposed = Supposition(seat(table, self.first), seat(table, self.second), self.results, self.instead)
        if self.round and not games_between(table, *supposed[:2], _round_of(table, self.round)):
            raise Problem("no_game_to_remove", first=self.first, second=self.second)
        table, [change] = suppose(table, [supposed._replace(round=_round_of(table, self.round))], count_goals)
        game = _game_text(self.first, self.second, change.results)
        if change.replaced:
            return Edited(table, phrase("change.replaced", game=game, result=result_text(change.replaced)))
        return Edited(table, phrase("change.added", game=game, count=change.games))


@dataclass(frozen=True)
class RemoveGames(Edit):
    """The pair's games, or only their last with this `share` of the first player. Without names, the last."""

    first: str | None = None
    second: str | None = None
    share: float | None = None
    only_last: bool = False
    round: int | None = None  # with it or `only_last`, the first name is enough

    def apply(self, table: Tournament, count_goals: bool) -> Edited:
        number = _round_of(table, self.round)
        if self.first and not self.second:
            one = seat(table, self.first)
            games = [game for game in table.games if one in game[:2] and number in (None, game.round)][-1:]
            if not games and number:
                raise Problem("no_game_in_round", name=self.first, number=number)
            if not games:
                raise Problem("no_single_games")
            other = sum(games[0][:2]) - one
        elif self.first is None or self.second is None:
            if not table.games:
                raise Problem("no_single_games")
            games = [table.games[-1]]
            one, other = games[0][:2]
        else:
            one, other = seat(table, self.first), seat(table, self.second)
            games = games_between(table, one, other, number)
            games = [game for game in games if self.share in (None, result_for(game, one).share)]
        first, second = table.players[one], table.players[other]
        if not games:
            raise Problem("no_game_to_remove", first=first, second=second)
        if self.share is None and not table.games:
            emptied = _with_cells(table, dict.fromkeys([(one, other), (other, one)], Fraction(0)))
            return Edited(emptied, phrase("change.pair_removed", first=first, second=second))
        games = games[-1:] if self.only_last or self.share is not None else games
        text = _game_text(first, second, [result_for(game, one) for game in games])
        return Edited(exchange(table, games, [], count_goals), phrase("change.removed", game=text))


@dataclass(frozen=True)
class SetCell(Edit):
    winner: str
    loser: str
    wins: Fraction

    def apply(self, table: Tournament, count_goals: bool) -> Edited:
        cell = seat(table, self.winner), seat(table, self.loser)
        if _has_single_games(table) and self.wins in (0, 0.5, 1):  # a game has two sides
            result = Result(float(self.wins), float(1 - self.wins))
            return SetResult(self.winner, self.loser, (result,), instead=True).apply(table, count_goals)
        values = {"winner": self.winner, "loser": self.loser, "wins": self.wins, "old": table.wins[cell]}
        return Edited(_with_cells(table, {cell: self.wins}), phrase("change.cell", **values))


@dataclass(frozen=True)
class CorrectRow(Edit):
    text: str

    def apply(self, table: Tournament, count_goals: bool) -> Edited:
        row = RowCorrection.parse(self.text)
        assert row is not None
        return Edited(replace(row.apply(table), dates=()), phrase("change.row", name=row.label))


@dataclass(frozen=True)
class Transpose(Edit):
    def apply(self, table: Tournament, count_goals: bool) -> Edited:
        games = [game._replace(result=game.result.reversed()) for game in table.games]
        return Edited(replace(table, wins=table.wins.transposed(), games=games), phrase("change.transposed"))


@dataclass(frozen=True)
class Rename(Edit):
    old: str
    new: str

    def apply(self, table: Tournament, count_goals: bool) -> Edited:
        names = list(table.players)
        at = seat(table, self.old)
        if fold(self.new) in map(fold, names[:at] + names[at + 1 :]):
            raise Problem("player_exists", name=self.new)
        names[at] = self.new
        return Edited(replace(table, players=names), phrase("change.renamed", old=self.old, new=self.new))


@dataclass(frozen=True)
class Option(Change):
    """A change that leaves the results alone. Of each kind, the last one holds."""

    @property
    def account(self) -> Phrase:
        raise NotImplementedError


@dataclass(frozen=True)
class Scale(Option):
    pass


@dataclass(frozen=True)
class Total(Scale):
    value: Fraction

    @property
    def account(self) -> Phrase:
        return phrase("change.total", value=self.value)


@dataclass(frozen=True)
class Percent(Total):
    value: Fraction = Fraction(100)

    @property
    def account(self) -> Phrase:
        return phrase("change.percent")


@dataclass(frozen=True)
class Average(Scale):
    value: Fraction

    @property
    def account(self) -> Phrase:
        return phrase("change.average", value=self.value)


@dataclass(frozen=True)
class Pin(Scale):
    """One player's rating is to have this value; with no name, the leader's."""

    value: Fraction
    name: str | None = None

    @property
    def account(self) -> Phrase:
        if self.name is None:
            return phrase("change.leader", value=self.value)
        return phrase("change.pinned", name=self.name, value=self.value)


@dataclass(frozen=True)
class Decimals(Option):
    places: int

    @property
    def account(self) -> Phrase:
        return phrase("change.decimals", count=self.places) if self.places else phrase("change.whole")


@dataclass(frozen=True)
class WeighOvertime(Option):
    win: Fraction

    @property
    def account(self) -> Phrase:
        return phrase("change.overtime", win=self.win, loss=1 - self.win)


@dataclass(frozen=True)
class Switch(Option):
    """One of the method's choices, which buttons make too."""

    setting: Setting
    on: bool

    @property
    def account(self) -> Phrase:
        return phrase(f"change.{self.setting}_{'on' if self.on else 'off'}")


def seat(table: Tournament, name: str) -> int:
    """The player's index. The name is gone if its message was edited, or a change dropped it."""
    if name not in table.players:
        raise Problem("unknown_player", name=name)
    return list(table.players).index(name)


def _round_of(table: Tournament, number: int | None) -> int | None:
    """The last is −1."""
    if number and not table.rounds:
        raise Problem("no_rounds_to_list")
    return table.rounds[-1] if number == -1 else number


def _has_single_games(table: Tournament) -> bool:
    """Whether no pair has met more than once."""
    wins = table.wins
    return all(wins[a, b] + wins[b, a] == 1 for a, row in enumerate(wins.beaten) for b in row)


def _with_cells(table: Tournament, cells: dict[tuple[int, int], Fraction]) -> Tournament:
    """The single games no longer add up to such a table."""
    wins = table.wins
    kept = {(a, b): wins[a, b] for a, row in enumerate(wins.beaten) for b in row}
    results = ((a, b, value) for (a, b), value in (kept | cells).items())
    return replace(table, wins=WinTable.from_results(len(wins), results), games=(), dates=())


def _game_text(first: str, second: str, results: Sequence[Result]) -> str:
    runs = ((result_text(result), len(list(same))) for result, same in groupby(results))
    return f"{first} — {second} " + ", ".join(f"{text} ×{n}" if n > 1 else text for text, n in runs)

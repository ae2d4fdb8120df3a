"""The table under discussion, as it was entered, and how to get its rating from that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from typing import Any, TypeVar

from bot.changes import (
    Average,
    Change,
    Decimals,
    Edit,
    Option,
    Pin,
    Rename,
    Scale,
    Switch,
    Total,
    WeighOvertime,
    seat,
)
from bot.problems import Phrase, Problem, phrase
from bot.reading import Reading, read_file, read_text
from bot.reading.correction import RowCorrection
from bot.reading.pictures.transcript import Transcript
from bot.reading.reader import read_transcript
from rating import DEFAULT_TOTAL, Rating, Tournament, Unbeaten, rate, steady
from rating.contrast import Contrast, contrast
from rating.insight import thin_leaders
from rating.points import points
from rating.records import Record, records

_QUICK_CHARACTERS = 1000
_QUICK_PLAYERS = 12

T = TypeVar("T", bound=Option)


@dataclass(frozen=True)
class Subject:
    """A paste, a file or a chat's tournament, with the answers and corrections given since.

    `texts` are the forms that a paste may have had before Telegram changed it, the likeliest first.
    `requests` are the words in it that ask for something, and are no part of the table.
    """

    texts: tuple[str, ...] = ()
    file: bytes | None = None
    tournament: Tournament | None = None
    count_sets: bool = False  # a tournament's own setting
    answers: tuple[tuple[str, int], ...] = ()
    corrections: tuple[str, ...] = ()
    total: Fraction | None = None
    default_total: Fraction = Fraction(DEFAULT_TOTAL)
    fixtures: tuple[tuple[int, int], ...] | None = None  # a tournament's games to come, if it has a schedule
    changes: tuple[Change, ...] = ()
    requests: tuple[str, ...] = ()
    transcript: Transcript | None = None  # of a picture

    @property
    def is_quick(self) -> bool:
        """Whether rating it takes no more than a few milliseconds."""
        if self.tournament:
            return len(self.tournament.players) <= _QUICK_PLAYERS and len(self.tournament.games) < 200
        if self.transcript:
            return len(self.transcript.rows) <= _QUICK_PLAYERS
        return self.file is None and len(self.texts[0]) <= _QUICK_CHARACTERS


@dataclass(frozen=True)
class Method:
    """The choices that change the figures."""

    unbeaten: Unbeaten = Unbeaten.RULE
    count_goals: bool = False
    steadied: bool = False
    shoot_outs_drawn: bool = False

    def switched(self, switch: Switch) -> "Method":
        if switch.setting == "equations":
            return replace(self, unbeaten=Unbeaten.EQUATIONS if switch.on else Unbeaten.RULE)
        choice: dict[str, Any] = {switch.setting: switch.on}
        return replace(self, **choice)


@dataclass(eq=False)
class Rated:
    """A tournament with the notes on how it was read. Each rating is worked out when it is first needed.

    `changes` pairs each change that was made to it with what that did.
    """

    tournament: Tournament
    total: Fraction
    method: Method
    notes: list[Phrase]
    reading: Reading
    fixtures: Sequence[tuple[int, int]] | None = None
    changes: Sequence[tuple[Change, Phrase]] = ()

    def option(self, kind: type[T]) -> T | None:
        return next((change for change, _ in reversed(self.changes) if isinstance(change, kind)), None)

    @property
    def decimals(self) -> int | None:
        return chosen.places if (chosen := self.option(Decimals)) else None

    @property
    def rating(self) -> Rating:
        """The one that orders the players and is explained."""
        return self.steadied if self.method.steadied else self.plain

    @cached_property
    def plain(self) -> Rating:
        return rate(self.tournament.wins, self.total, self.method.unbeaten)

    @cached_property
    def steadied(self) -> Rating:
        return steady(self.tournament.wins, self.total)

    @cached_property
    def contrast(self) -> Contrast | None:
        return contrast(self.plain, self.steadied)

    @cached_property
    def thin_leaders(self) -> list[int]:
        return thin_leaders(self.rating)

    @cached_property
    def points(self) -> list[Fraction]:
        """In the event's own system."""
        return points(self.tournament)

    @cached_property
    def records(self) -> list[Record] | None:
        """None where the table of wins counts something other than known games."""
        if self._counts_goals or self.option(WeighOvertime):
            return None
        return records(len(self.tournament.players), ((game, 1) for game in self.tournament.games))

    @cached_property
    def by_matches(self) -> Tournament:
        """Other systems count matches, even where the rating counts goals or sets."""
        own = self.tournament
        return (
            replace(own, wins=Tournament.from_games(own.players, own.games).wins)
            if self._counts_goals or self.option(WeighOvertime)
            else own
        )

    @property
    def _counts_goals(self) -> bool:
        return self.method.count_goals and self.tournament.has_scores


def rate_subject(subject: Subject, method: Method) -> Rated:
    return rate_reading(read_subject(subject), subject, method)


def rate_reading(reading: Reading, subject: Subject, method: Method) -> Rated:
    tournament, changes = changed(reading.tournament, subject)
    notes = list(reading.notes)
    if subject.tournament is not None:
        method = replace(method, count_goals=subject.count_sets)
    is_edited = bool(subject.corrections) or any(isinstance(change, Edit) for change in subject.changes)
    total = subject.total or reading.total or subject.default_total
    rated = Rated(tournament, total, method, notes, reading, None if is_edited else subject.fixtures, changes)
    rated.tournament = _counted(tournament, method, rated.option(WeighOvertime), notes)
    if not any(rated.tournament.wins.beaten):
        raise Problem("no_games")
    scale = rated.option(Scale)
    return replace(rated, total=_total(rated, scale)) if scale else rated


def changed(table: Tournament, subject: Subject) -> tuple[Tournament, list[tuple[Change, Phrase]]]:
    """The table after the subject's edits, and what each change did."""
    done: list[tuple[Change, Phrase]] = []
    for change in subject.changes:
        if isinstance(change, Edit):
            table, account = change.apply(table, subject.count_sets)
            done = [(_following(earlier, change), words) for earlier, words in done]
            done.append((change, account))
        elif isinstance(change, Option):
            done.append((change, change.account))
    return table, done


def _following(earlier: Change, edit: Edit) -> Change:
    """A scale that is tied to a player stays so under a new name."""
    if isinstance(earlier, Pin) and isinstance(edit, Rename) and earlier.name == edit.old:
        return Pin(earlier.value, edit.new)
    return earlier


def _counted(
    table: Tournament, method: Method, overtime: WeighOvertime | None, notes: list[Phrase]
) -> Tournament:
    """The table with its scores counted as the method says, of which the notes are told."""
    if overtime and not any(game.result.went_to_overtime for game in table.games):
        raise Problem("no_overtime")
    if table.has_shoot_outs and (method.shoot_outs_drawn or not overtime):
        table = table.drawing_shoot_outs() if method.shoot_outs_drawn else table
        notes.insert(
            0, phrase("note.shoot_outs_drawn" if method.shoot_outs_drawn else "note.shoot_outs_decide")
        )
    if table.has_scores:
        notes.insert(0, phrase("note.goals" if method.count_goals else "note.matches"))
        if method.count_goals:
            return table.counting_goals()
    return table.weighing_overtime(overtime.win) if overtime else table


def _total(rated: Rated, scale: Scale) -> Fraction:
    match scale:
        case Total(value):
            return value
        case Average(value):
            return value * len(rated.tournament.players)
        case Pin(value, name):
            player = rated.rating.order[0] if name is None else seat(rated.tournament, name)
            if not (own := rated.rating.ratings[player]):
                raise Problem("zero_rating", name=rated.tournament.players[player])
            total = value * rated.total / Fraction(own)
            return total if rated.rating.exact else Fraction(float(total))
    raise NotImplementedError


def read_subject(subject: Subject) -> Reading:
    """Read the source. Corrections mend its text until it can be read, and its table from then on."""
    rows = [row for text in subject.corrections if (row := RowCorrection.parse(text))]
    for mended in range(len(rows) + 1):
        try:
            reading = _read(subject, rows[:mended])
        except Problem:
            if mended == len(rows):
                raise
        else:
            break
    if not rows:
        return reading
    tournament = reduce(lambda table, row: row.apply(table), rows[mended:], reading.tournament)
    note = phrase("note.corrected", names=list(dict.fromkeys(row.label for row in rows)))
    layout = reading.layout if tournament.games else "matrix"
    return replace(
        reading, tournament=tournament, layout=layout, remarks=[note], played=None, tentative=False
    )


def _read(subject: Subject, rows: list[RowCorrection]) -> Reading:
    if subject.tournament is not None:
        return Reading(subject.tournament, "club")

    def mend(text: str) -> str:
        text = reduce(lambda rest, words: rest.replace(words, "", 1), subject.requests, text)
        return reduce(lambda mended, row: row.mend(mended), rows, text)

    if subject.transcript:
        return read_transcript(subject.transcript, dict(subject.answers), mend if rows else None)
    if subject.file is not None:
        return (
            read_file(subject.file, dict(subject.answers), mend)
            if rows or subject.requests
            else _read_file(subject.file, subject.answers)
        )
    problems = []
    for text in subject.texts:
        try:
            return read_text(mend(text), dict(subject.answers))
        except Problem as problem:
            problems.append(problem)
    raise min(problems, key=lambda problem: problem.tentative)


@lru_cache(maxsize=1)
def _read_file(data: bytes, answers: tuple[tuple[str, int], ...]) -> Reading:
    """Turning the pages of a large result need not read its file again."""
    return read_file(data, dict(answers))

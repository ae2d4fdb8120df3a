"""A tournament's values as rows of the database, and back."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any, TypeAlias

from bot.club.model import Event, FormatName, LogEntry, Pairing, Player, RecordedGame, Side, Stage
from rating import Outcome, Result
from rating.tiebreaks import Tiebreak

Stored: TypeAlias = Event | Player | Pairing | RecordedGame | LogEntry


def of(value: Stored) -> dict[str, Any]:
    """Without the id. An empty list is stored as NULL."""
    row = value._asdict() if isinstance(value, tuple) else dict(vars(value))
    if isinstance(value, Event):
        row["stages"] = [asdict(stage) for stage in value.stages]
    if isinstance(value, RecordedGame):
        row["result"] = _result_text(value.result)
    if isinstance(value, Pairing | RecordedGame):
        for name in ("first_partners", "second_partners"):
            row[name] = " ".join(map(str, row[name])) if row[name] else None
    return {name: None if cell == () else cell for name, cell in row.items() if name != "id"}


@lru_cache(maxsize=1024)
def _result_text(value: Result) -> str:
    return f"{value.first:.1f} {value.second:.1f} {value.outcome.value}"


@lru_cache(maxsize=4096)
def result(text: str) -> Result:
    first, second, outcome = text.split()
    return Result(float(first), float(second), Outcome(outcome))


@lru_cache(maxsize=4096)
def partners(text: str | None) -> Side:
    return tuple(map(int, text.split())) if text else ()


def event(row: Any) -> Event:
    stages = tuple(
        Stage(**{**stage, "format": FormatName(stage["format"]), "seeds": tuple(stage.get("seeds", ()))})
        for stage in row.stages
    )
    return Event(**{**row._mapping, "stages": stages, "tiebreaks": tuple(map(Tiebreak, row.tiebreaks or ()))})


def player(row: Sequence[Any]) -> Player:
    name, user_id, username, elo, withdrawn, self_linked, aliases, merged, members, *rest = row
    other_names = tuple(aliases or ()), tuple(merged or ()), tuple(members or ())
    return Player(name, user_id, username, elo, withdrawn, self_linked, *other_names, *rest)


def pairing(row: Sequence[Any]) -> Pairing:
    *cells, with_first, with_second = row
    return Pairing._make((*cells, partners(with_first), partners(with_second)))


def game(row: Sequence[Any]) -> RecordedGame:
    *cells, with_first, with_second = row
    cells[3] = result(cells[3])
    return RecordedGame._make((*cells, partners(with_first), partners(with_second)))

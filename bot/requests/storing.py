"""Requests as JSON, under their classes' names, for the tables that they change and for buttons."""

from collections.abc import Callable, Iterable
from dataclasses import is_dataclass
from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter

from bot import changes
from bot.requests import kinds
from bot.requests.kinds import Request

_KINDS = {
    name: kind for module in (changes, kinds) for name, kind in vars(module).items() if is_dataclass(kind)
}
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(requests: Iterable[Request]) -> list[dict[str, Any]]:
    return [{"is": type(request).__name__, **_fields(request)} for request in requests]


def _fields(request: Request) -> dict[str, Any]:
    if isinstance(request, kinds.WhatIf):
        return {"edits": dump(request.edits)}
    return cast(dict[str, Any], _adapter(type(request)).dump_python(request, mode="json"))


def load(stored: Iterable[dict[str, Any]]) -> tuple[Any, ...]:
    return tuple(
        kinds.WhatIf(load(own["edits"]))
        if own["is"] == "WhatIf"
        else _adapter(_KINDS[own["is"]]).validate_python(own)
        for own in stored
    )

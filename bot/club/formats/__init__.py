"""The formats of a tournament, one object for each."""

from bot.club.formats.base import Format, FreePlay
from bot.club.formats.knockout import Knockout
from bot.club.formats.partners import Americano, Mexicano
from bot.club.formats.round_robin import Groups, RoundRobin
from bot.club.formats.swiss import Swiss
from bot.club.model import Event, FormatName

FORMATS: dict[FormatName, Format] = {
    FormatName.FREE: FreePlay(),
    FormatName.ROUND_ROBIN: RoundRobin(cycles=1),
    FormatName.DOUBLE_ROUND_ROBIN: RoundRobin(cycles=2),
    FormatName.SWISS: Swiss(),
    FormatName.KNOCKOUT: Knockout("third_place"),
    FormatName.DOUBLE_KNOCKOUT: Knockout(),
    FormatName.GROUPS: Groups(),
    FormatName.AMERICANO: Americano(),
    FormatName.MEXICANO: Mexicano(),
}


def format_of(event: Event) -> Format:
    """That of the current stage."""
    return FORMATS[event.format]


def has_partners(event: Event) -> bool:
    """Whether people who entered one by one are paired two against two."""
    return format_of(event).has_partners or event.stage.in_pairs

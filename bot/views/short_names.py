"""A club's names in a narrow column."""

from collections import Counter
from collections.abc import Sequence

from bot.club.model import Player
from bot.views.monospace import cut, width_of


def short_names(players: Sequence[Player], room: int) -> list[str]:
    """Each keeps the star of one who withdrew. Those that would then look alike stay whole."""
    short = [_short(player, room - player.withdrawn) for player in players]
    counts = Counter(short)
    return [
        (name if counts[name] == 1 else player.name) + "*" * player.withdrawn
        for player, name in zip(players, short, strict=True)
    ]


def _short(player: Player, room: int) -> str:
    """A pair keeps the start of both its names, and a person the first word with the others' initials."""
    if width_of(player.name) <= room:
        return player.name
    if parts := list(player.members):
        while width_of("/".join(parts)) > room:
            longest = max(range(len(parts)), key=lambda part: len(parts[part]))
            parts[longest] = parts[longest][:-1].rstrip()
        return "/".join(parts)
    first, *others = player.name.replace(",", " ").split() or [player.name]
    initials = [f"{word[0]}." if word.isalpha() and word[1:] else word for word in others]
    forms = (" ".join([first, *initials[:count]]) for count in range(len(others), -1, -1))
    return next((form for form in forms if width_of(form) <= room), None) or cut(player.name, room)

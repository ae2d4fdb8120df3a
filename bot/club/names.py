"""Finding a tournament's players by what people call them."""

import re
from collections.abc import Sequence

from bot.club.model import Person, Player
from bot.language.names import fold
from bot.language.russian import Case
from bot.reading.matching import Likeness, Match, Roster

_NUMBERED = re.compile(r"(.+) \d")


class Names:
    """Matches give indexes into `players`. `people` are the accounts that the chat has seen."""

    def __init__(
        self, players: Sequence[Player], people: Sequence[Person] = (), partners_change: bool = False
    ) -> None:
        self.players, self._people, self.partners_change = players, people, partners_change
        aliases = {alias: at for at, p in enumerate(players) for alias in (*p.members, *p.merged, *p.aliases)}
        self._roster = Roster([player.name for player in players], aliases)
        self._namesakes: dict[str, list[int]] = {}
        for at, player in enumerate(players):
            if numbered := _NUMBERED.fullmatch(player.name):
                self._namesakes.setdefault(numbered[1].casefold(), []).append(at)

    def plain(self, typed: str) -> Match:
        """The players whom a text names as it stands."""
        return self._by_username(typed) or self._roster.plain(typed)

    def declined(self, typed: str, case: Case | None = None) -> Match:
        return self._roster.declined(typed, case)

    def in_any_case(self, typed: str) -> Match:
        found = self.plain(typed)
        return found if found.players else self.declined(typed)

    def are_a_pair(self, one: str, other: str) -> bool:
        """Whether two different names are those of a fixed pair's members."""
        if one == other or not any(player.members for player in self.players):
            return False
        shared = set(self.in_any_case(one).players).intersection(self.in_any_case(other).players)
        return any(self.players[at].members for at in shared)

    def member_called(self, typed: str, pair: Player) -> str | None:
        """The one member of a fixed pair whom a text names, unless it names the pair itself."""
        found = Roster(pair.members).match(typed).player if fold(typed) != fold(pair.name) else None
        return None if found is None else pair.members[found]

    def match(self, typed: str, case: Case | None = None) -> Match:
        """Also allows for slips."""
        return self._by_username(typed) or self._roster.match(typed, case)

    def side(self, typed: str, case: Case | None = None) -> Match:
        """In a result, "Sasha" may just as well mean "Sasha 2", whose number only the bot gave."""
        match = self.match(typed, case)
        if match.likeness is not Likeness.EXACT or typed.startswith("@"):
            return match
        others = self._namesakes.get(self.players[match.players[0]].name.casefold(), [])
        return match._replace(players=[*match.players, *others])

    def find(self, typed: str) -> Player:
        """The player with this name, which must leave no doubt."""
        return self.players[self.match(typed).require(self._roster.names)]

    def _by_username(self, typed: str) -> Match | None:
        if not typed.startswith("@"):
            return None
        person = person_called(typed, self._people)
        for is_owner in (
            lambda player: person and player.user_id == person.id,
            lambda player: (player.username or "").casefold() == typed[1:].casefold(),
        ):
            if owners := [at for at, player in enumerate(self.players) if is_owner(player)]:
                return Match(typed, owners, Likeness.EXACT)
        if person is None:
            return None
        match = self._roster.match(person.name)
        guests = [at for at in match.players if self.players[at].user_id is None]
        return Match(typed, guests, match.likeness) if guests else None


def person_called(typed: str, people: Sequence[Person]) -> Person | None:
    """The owner of an @username."""
    return next((person for person in people if f"@{person.username}".casefold() == typed.casefold()), None)

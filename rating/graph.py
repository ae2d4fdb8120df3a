"""Who is linked to whom by chains of wins."""

from rating.wins import Beaten


def linked_groups(beaten: Beaten) -> list[list[int]]:
    """Split the players into groups in which chains of wins lead from everybody to everybody.

    These are the strongly connected components, by Tarjan's algorithm without recursion.
    A group comes after every group that it beat.
    """
    size = len(beaten)
    done = size + 1
    reach = [0] * size  # 0 until visited, then the earliest visit reachable, then `done`
    open_players: list[int] = []
    groups = []
    for root in range(size):
        if reach[root]:
            continue
        open_players.append(root)
        reach[root] = len(open_players)
        path = [(root, reach[root], iter(beaten[root]))]
        while path:
            player, visit, losers = path[-1]
            for loser in losers:
                if not reach[loser]:
                    open_players.append(loser)
                    reach[loser] = len(open_players)
                    path.append((loser, reach[loser], iter(beaten[loser])))
                    break
                if reach[loser] < reach[player]:
                    reach[player] = reach[loser]
            else:
                path.pop()
                if reach[player] < visit:
                    parent = path[-1][0]
                    reach[parent] = min(reach[parent], reach[player])
                    continue
                group = sorted(open_players[visit - 1 :])
                del open_players[visit - 1 :]
                for member in group:
                    reach[member] = done
                groups.append(group)
    return groups


class Hierarchy:
    """The linked groups of a table, to be taken off from the top.

    Removing a group that lost to nobody leaves the other groups as they were, so one pass over
    the table serves every level of a long chain.
    """

    def __init__(self, beaten: Beaten) -> None:
        self._groups = dict(enumerate(linked_groups(beaten)))
        self._group_of = {player: key for key, group in self._groups.items() for player in group}
        self._below = {
            key: {self._group_of[loser] for player in group for loser in beaten[player]} - {key}
            for key, group in self._groups.items()
        }
        self._above_count = [0] * len(self._groups)
        for below in self._below.values():
            for key in below:
                self._above_count[key] += 1
        self._top: set[int] = set()
        for key in list(self._groups):
            if not self._above_count[key]:
                self._expose(key)

    def top(self) -> list[list[int]]:
        """The groups that have games among the remaining players and never lost to the others."""
        return sorted(self._groups[key] for key in self._top)

    def below_top(self) -> list[list[int]]:
        """The other groups that have games, each after every group that it beat."""
        return [group for key, group in self._groups.items() if key not in self._top]

    def remove(self, players: list[int]) -> None:
        """Take the top groups that consist of `players` out of the table."""
        for key in {self._group_of[player] for player in players}:
            self._top.remove(key)
            del self._groups[key]
            for below in self._below[key]:
                self._above_count[below] -= 1
                if not self._above_count[below]:
                    self._expose(below)

    def _expose(self, key: int) -> None:
        if len(self._groups[key]) > 1 or self._below[key]:
            self._top.add(key)
        else:
            del self._groups[key]

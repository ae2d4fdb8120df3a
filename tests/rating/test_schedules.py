from collections import Counter
from itertools import product

import pytest

from rating.brackets import Section, layout, opening_matches
from rating.partners import americano_length, americano_rounds


@pytest.mark.parametrize("size", range(4, 41))
def test_an_americano_gives_all_equally_many_games_and_new_partners(size):
    for courts in {size // 4, max(1, size // 8)}:
        rounds = americano_rounds([range(size)] * americano_length(size, courts), courts)
        assert all(len({p for court in own for team in court for p in team}) == 4 * courts for own in rounds)
        teams = Counter(frozenset(team) for own in rounds for court in own for team in court)
        games = Counter(player for team in teams.elements() for player in team)
        assert (len(games), len(set(games.values()))) == (size, 1)
        possible = min(teams.total(), size * (size - 1) // 2)
        assert len(teams) >= (possible if size % 4 < 2 and courts == size // 4 else 0.95 * possible)


@pytest.mark.parametrize("size", [4, 5, 8, 12, 13, 16, 17, 20])
def test_in_a_full_americano_everybody_opposes_everybody_twice(size):
    rounds = americano_rounds([range(size)] * americano_length(size, None), None)
    met = Counter(frozenset(two) for own in rounds for court in own for two in product(*court))
    assert list(met.values()) == [2] * (size * (size - 1) // 2)


def test_the_usual_draw_of_sixteen():
    draw = [(first + 1, second + 1) for first, second in opening_matches(16)]
    assert draw == [(1, 16), (8, 9), (4, 13), (5, 12), (2, 15), (7, 10), (3, 14), (6, 11)]


@pytest.mark.parametrize("openers", [1, 2, 4, 8, 16])
def test_in_double_elimination_only_a_second_defeat_leads_nowhere(openers):
    nodes = layout(openers, double=True)
    feeds = [feed for node in nodes for feed in node.feeds]
    assert len(nodes) == 4 * openers - 1
    assert len(feeds) == len(set(feeds))
    dropping = {feed.match for feed in feeds if not feed.is_winner}
    assert dropping == {
        at for at, node in enumerate(nodes) if node.section in (Section.MAIN, Section.GRAND_FINAL)
    }

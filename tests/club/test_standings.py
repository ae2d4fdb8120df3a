import html
import random
import re

import pytest

from bot.club import lifecycle, playoffs, roster
from bot.club.boards import Records
from bot.club.model import FormatName, Stage
from bot.club.places import stage_name, why_placed
from bot.club.standings import Position, places_in, ranked, tournament_of, work_out
from bot.language.messages import language
from bot.views import league
from bot.views.export import games_csv
from bot.views.monospace import PHONE_WIDTH, width_of
from rating.tiebreaks import CHESS, TABLE_TENNIS, Tiebreak
from tests.club.evening import Evening
from tests.club.tournaments import FORMATS, chess, football, padel, play, tournament


def shown(evening, code="en"):
    pages = league.standings_pages(Position.of(evening.state), 5000, code, False)
    return html.unescape(re.sub("</?(?!pre)\\w+>", "", "\n".join(pages)))


def rows(evening):
    return [
        " ".join(line.split()) for line in re.search("<pre>(.*?)</pre>", shown(evening), re.S)[1].split("\n")
    ]


def why(evening, *names):
    players = [list(tournament_of(evening.state).players).index(name) for name in names]
    return [language("en").say(phrase) for phrase in why_placed(Position.of(evening.state), players)]


def played(guests, games, **settings):
    evening = Evening(guests)
    evening.amend(**settings)
    told = evening.report(games.replace(", ", "\n"))
    assert len(evening.games) == len(told), told
    return evening


def test_with_scores_the_difference_decides_and_no_other_tiebreak_is_shown():
    evening = played("Ann, Bob, Cat, Dan", "Ann Cat 1:0, Bob Dan 9:0", win_points=3, draw_points=1)
    assert rows(evening) == [
        "# Name P W D L F:A ± Pts",
        "1 Bob 1 1 0 0 9:0 +9 3",
        "2 Ann 1 1 0 0 1:0 +1 3",
        "3 Cat 1 0 0 1 0:1 −1 0",
        "4 Dan 1 0 0 1 0:9 −9 0",
    ]
    assert why(evening, "Ann", "Bob")[-1] == "Bob is above Ann on score difference: +9 to +1."


def test_a_tournament_with_the_earlier_order_keeps_its_shared_place():
    evening = played("Ann, Bob, Cat, Dan", "Ann Cat 1:0, Bob Dan 9:0", tiebreaks=CHESS)
    assert [row[:5] for row in rows(evening)[1:3]] == ["1 Ann", "1 Bob"]
    assert why(evening, "Ann") == [
        "Ann is 1st, with 1 point.",
        "Ann and Bob share a place: no tie-break parts them.",
    ]


def test_a_tiebreak_is_shown_only_for_those_whom_it_parts():
    evening = played("Ann, Bob, Cat, Dan", "Bob Ann 1-0, Ann Cat 1-0, Ann Dan 1-0, Bob Dan 1-0, Cat Dan ½-½")
    assert rows(evening) == [
        "# Name P W D L Pts DE",
        "1 Bob 2 2 0 0 2 1",
        "2 Ann 3 2 0 1 2 2",
        "3 Cat 2 0 1 1 ½",
        "3 Dan 3 0 1 2 ½",
    ]
    assert why(evening, "Ann", "Bob")[-1] == "Bob is above Ann on direct encounter."
    assert why(evening, "Ann", "Cat")[-1] == "Ann is above Cat on points: 2 to 0.5."


def test_table_tennis_goes_down_to_the_points_within_the_sets():
    games = "Ann Bob 11:9 11:9, Cat Bob 1:11 2:11, Cat Ann 11:5 11:5"
    evening = played("Ann, Bob, Cat", games, tiebreaks=TABLE_TENNIS)
    assert [row.split()[1] for row in rows(evening)[1:]] == ["Bob", "Ann", "Cat"]
    assert why(evening, "Ann", "Bob")[-1] == "Bob is above Ann on point ratio among those level: 1.6 to 0.8."


def test_the_e_rating_waits_until_one_lucky_game_cannot_put_the_last_player_on_top():
    games = "Ann Bob 1-0, Ann Cat 1-0, Ann Dan 1-0, Bob Cat 1-0, Cat Dan 1-0, Dan Bob 1-0, Eve Ann 1-0"
    evening = played("Ann, Bob, Cat, Dan, Eve", games)
    assert work_out(Position.of(evening.state), 5000).rating.ratings[4] == 2500
    assert "E-rating" not in shown(evening)
    evening.report("Bob Eve 1-0\nEve Cat ½-½")
    assert "E-rating" in shown(evening)


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("draw", [chess, football])
@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(("size", "rounds"), [(5, 0), (7, 3), (24, 11)])
def test_every_table_fits_a_phone_and_has_everybody(name, draw, code, size, rounds):
    evening = tournament(name, draw, size, min(rounds, 5) if name == "swiss" else rounds, code)
    lines = "\n".join(re.findall("<pre>(.*?)</pre>", shown(evening, code), re.S)).split("\n")
    assert max(map(width_of, lines)) <= PHONE_WIDTH
    assert all(any(player.name[:3] in line for line in lines) for player in evening.state.players.values())
    assert len(work_out(Position.of(evening.state), 5000).places()) == size
    assert all(why(evening, player.name) for player in list(evening.state.players.values())[:5])


def round_robin_with_a_leaver(games):
    evening = Evening("Ann, Bob, Cat, Dan, Eve", format="round_robin")
    evening.report(games)
    roster.withdraw(evening.state, evening.actor(), [evening.player("Eve")])
    return evening


def test_the_games_of_one_who_leaves_before_half_are_rated_but_bring_no_points():
    evening = round_robin_with_a_leaver("Ann Eve 1-0\nBob Cat 1-0")
    assert evening.points == {"Ann": 0, "Bob": 1, "Cat": 0, "Dan": 0, "Eve": 0}
    assert rows(evening)[-1].startswith("— Eve*")
    assert "Eve left with under half of the games played" in shown(evening)
    assert tournament_of(evening.state).wins[0, 4] == 1


def test_one_who_leaves_at_half_keeps_the_points_and_forfeits_the_rest():
    evening = round_robin_with_a_leaver("Ann Eve 1-0\nEve Bob 1-0")
    assert evening.points == {"Ann": 1, "Bob": 0, "Cat": 1, "Dan": 1, "Eve": 1}


def test_changing_partners_each_get_the_result_and_half_a_win_over_each_loser():
    evening = played("Ann, Bob, Cat, Dan", "Ann + Bob - Cat + Dan 21:15, Ann + Cat - Bob + Dan 21:19")
    assert rows(evening)[1:3] == ["1 Ann 2 2 0 42:34 +8 2", "2 Bob 2 1 1 40:36 +4 1"]
    wins = tournament_of(evening.state).wins
    assert (wins[0, 1], wins[0, 2], wins[0, 3], wins[3, 0]) == (0.5, 0.5, 1, 0)


def test_the_podium_follows_the_playoff_and_the_rest_their_groups():
    evening = tournament("playoff", football, size=8, rounds=9)
    state = evening.state
    assert "🥇" not in shown(evening)
    lifecycle.finish(state, evening.actor())
    first, second, third, _ = (state.players[player].name for player in ranked(state, 1))
    assert f"🥇 {first}\n🥈 {second}\n🥉 {third}" in shown(evening)
    assert list(work_out(Position.of(state), 5000).places().values()) == [1, 2, 3, 4, 5, 5, 7, 7]
    assert why(evening, second)[0] == f"{second} is 2nd after losing to {first} (final)."
    assert list(places_in(state, 0, 1).values()) == [1, 2, 3, 4]


def test_an_unfinished_knockout_has_no_podium():
    evening = tournament("knockout", football, size=8, rounds=1)
    lifecycle.finish(evening.state, evening.actor())
    assert not {*"🥇🥈🥉"} & {*shown(evening)}


def test_full_buchholz_can_order_a_swiss():
    evening = tournament("swiss", size=12, rounds=4)
    evening.amend(tiebreaks=(Tiebreak.BUCHHOLZ,))
    lines = work_out(Position.of(evening.state), 5000).lines
    figures = [(line.points, line.buchholz) for line in lines]
    assert figures == sorted(figures, reverse=True)
    assert "BH" in rows(evening)[0].split()


def test_a_long_pair_keeps_something_of_both_names():
    evening = played(
        "Alexandra + Maximilian, Bob + Christopher", "Alexandra + Maximilian - Bob + Christopher 6:3"
    )
    assert [row.split()[1] for row in rows(evening)[1:]] == ["Alexan/Maximi", "Bob/Christoph"]


def test_what_a_rest_brings_is_explained_and_stays_out_of_the_list_of_games():
    evening = tournament("mexicano", size=5, rounds=2)
    assert "half a game's points for each game fewer" in shown(evening)
    assert "forfeits and byes" not in shown(evening)
    assert b"bye" not in games_csv(Records.of(evening.state), "en")


def test_russian_points_take_their_forms():
    position = Position.of(played("Ann, Bob, Cat", "Ann Bob ½-½, Ann Cat 1-0").state)
    said = [language("ru").say(why_placed(position, [player])[0]) for player in (0, 2)]
    assert said == ["Ann: 1-е место, 1,5 очка.", "Cat: 3-е место, 0 очков."]


def test_a_long_name_keeps_its_first_word_and_its_star():
    evening = played(
        "Попов Дмитрий-Иван, Морозовский-Задунайский Юрий, Козлов Константин", "Попов Козлов 21:15"
    )
    evening.report("Морозовский-Задунайский Юрий - Козлов 21:10")
    roster.withdraw(evening.state, evening.actor(), [evening.player("Морозовский-Задунайский Юрий")])
    assert re.search(r"Мороз\S+…\* .*\n.*Попов\b.*\n.*Козлов К\. ", shown(evening))


def test_one_game_earns_no_e_rating_where_the_others_have_many():
    games = "Ann Bob 1-0, Bob Cat 1-0, Cat Dan 1-0, Dan Ann 1-0, Ann Cat 1-0, Bob Dan 1-0, Eve Bob ½-½"
    evening = played("Ann, Bob, Cat, Dan, Eve", games)
    assert [row.endswith("—") for row in rows(evening)[1:]] == [False] * 4 + [True]


def test_a_knockouts_table_tells_its_winner_from_its_finalist():
    evening = Evening("Ann, Bob, Cat, Dan", format="knockout")
    evening.amend(third_place=True)
    evening.report("Ann Dan 1-0\nBob Cat 1-0\nAnn Bob 1-0\nCat Dan 1-0")
    assert [row.split()[-1] for row in rows(evening)[1:]] == ["Winner", "Final", "SF", "SF"]


@pytest.mark.parametrize("size", [5, 6, 8, 40])
def test_each_half_of_a_double_knockout_runs_from_round_one_to_its_final(size):
    [knockout] = Position.of(tournament("double_knockout", size=size, rounds=0).state).knockouts
    matches = (match for match in knockout.bracket.matches if match.is_contested)
    names = list(dict.fromkeys(language("en").say(stage_name(knockout, match)) for match in matches))
    for half in ("upper", "lower"):
        *rounds, last = (name for name in names if name.startswith(half))
        assert rounds == [f"{half} bracket, round {number + 1}" for number in range(len(rounds))]
        assert rounds
        assert last == f"{half} bracket final"


def test_a_playoff_in_pairs_names_and_rewards_both_partners():
    evening = tournament("mexicano", size=8, rounds=1)
    playoffs.start(evening.state, evening.actor(), 4, Stage(FormatName.KNOCKOUT))
    play(evening, random.Random(1), padel, 3)
    lifecycle.finish(evening.state, evening.actor())
    gold = re.search("🥇 (.+) and (.+)\n🥈 .+ and ", shown(evening)).groups()
    assert re.search(r"Final:\n.+ \+ .+ — .+ \+ ", shown(evening))
    assert all(re.search(r"is 1st after beating .+ \+ ", why(evening, name)[0]) for name in gold)

"""A rated table set against something else: more games, another answer, points, Elo."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bot.language.messages import Language
from bot.limits import MAX_GAMES
from bot.problems import Problem
from bot.subject import Rated
from bot.views.document import Block, Document, Formulas, Heading, Table, Text
from bot.views.explanation import edge_cases
from bot.views.notation import Notation, scoring_text
from rating import Outcome, Ranking, Rating, Rules, System, elo_change, performance_rating
from rating.insight import Sides, sonneborn_berger, substitute
from rating.points import scoring_of
from rating.ranking import by_figures
from rating.systems import ELO_K, ELO_START


class Claim(NamedTuple):
    """A rating that somebody typed, and how far off its last digit allows it to be."""

    value: Fraction
    margin: Fraction


def what_if(rated: Rated, supposed: Rated, say: Language) -> Document:
    """`supposed` has the changes of `rated` and some more."""
    before, after, names = rated.rating, supposed.rating, supposed.tournament.players
    write = Notation.of(supposed, say)
    seats = {name: player for player, name in enumerate(rated.tournament.players)}
    is_same_field = names == rated.tournament.players
    rows, moved = [[say(f"column.{key}") for key in ("place", "name", "before", "after")]], []
    for player in after.order:
        old = player if is_same_field else seats.get(names[player])
        place, rating = (
            (None, "—") if old is None else (before.places[old], write.rounded(before.ratings[old]))
        )
        places = f"{place or '—'}→{after.places[player] or '—'}"
        rows.append([places, names[player], rating, write.rounded(after.ratings[player])])
        moved += [names[player]] * (place != after.places[player])
    return Document(
        [
            Heading(say("whatif.steadied_title" if before.added else "whatif.title")),
            Text("\n".join(say.say(account) for _, account in supposed.changes[len(rated.changes) :])),
            Table(rows, "rlrr", header=True, elastic=1, continued=say("rating.continued")),
            *map(Text, edge_cases(after, write) if _zeros(after) != _zeros(before) else ()),
            Text(say("whatif.moved", names=moved) if moved else say("whatif.same")),
        ]
    )


def _zeros(rating: Rating) -> int:
    return sum(not value for value in rating.ratings)


def check_claims(rated: Rated, say: Language, claims: Mapping[int, Claim]) -> Document:
    """Put somebody's ratings into the equations that were really solved. A few alone are only compared."""
    rating, names = rated.rating, rated.tournament.players
    write = Notation.of(rated, say)
    wrong = [p for p, (value, margin) in claims.items() if abs(value - rating.ratings[p]) > margin]
    rows = [
        [names[p], say.number(claims[p].value), write.rounded(rating.ratings[p]), "✗" if p in wrong else "✓"]
        for p in sorted(claims)
    ]
    heads = [say("column.name"), say("check.given"), say("check.exact"), ""]
    compared = Table([heads, *rows], "lrrl", header=True, elastic=0)
    if len(claims) < len(names):
        return Document(
            [
                Heading(say("check.title")),
                Text(say("check.some_wrong" if wrong else "check.some_right")),
                compared,
            ]
        )
    values, margins = zip(*(claims[player] for player in range(len(names))), strict=True)
    checks: list[tuple[str, str, Sides]] = []
    in_equations: set[int] = set()
    for group in rating.division.groups:
        if len(members := set(group.players)) > 1:
            in_equations |= members
            players = [player for player in rating.order if player in members]
            table = rating.table.among(players)
            written = write.equations(table, [write.symbols[player] for player in players], rating)
            put_in = substitute(
                table, [values[p] for p in players], [margins[p] for p in players], rating.added
            )
            checks += [(left, right, sides) for (left, right), sides in zip(written, put_in, strict=True)]
    equations_hold = all(sides.holds for _, _, sides in checks)
    for player in sorted(set(range(len(names))) - in_equations):
        sides = Sides(values[player], rating.ratings[player], margins[player])
        checks.append((write.symbols[player], say("check.by_rule"), sides))
    whole = Sides(sum(values, Fraction(0)), rating.total, sum(margins, Fraction(0)))
    checks.append((say("check.sum"), say("check.total"), whole))

    lines = []
    for left, right, sides in checks:
        verdict = (
            "✓"
            if sides.holds
            else f"✗ {say('check.off_by', amount=say.fixed(abs(sides.left - sides.right), write.places))}"
        )
        lines += [f"{left} {write.equals(sides.left)}", f"{right} {write.equals(sides.right)}", verdict, ""]
    failed = sum(not sides.holds for _, _, sides in checks)
    if failed == 1 and equations_hold and not whole.holds:
        verdict = say("check.other_total")
    else:
        verdict = (
            say("check.failed", count=failed, all=len(checks))
            if failed
            else say("check.near" if wrong else "check.right")
        )
    answer: list[Block] = [Heading(say("check.title")), Text(verdict), compared]
    legend = [f"{write.symbols[p]} — {names[p]}" for p in rating.order if write.symbols[p] != names[p]]
    return Document(
        answer, [Text("\n".join([say("check.how"), *legend]), caption=True), Formulas(lines[:-1], together=4)]
    )


def compare_places(rated: Rated, others: Mapping[str, Ranking], say: Language) -> Document:
    """`others` are the systems besides the plain and the steadied E-rating."""
    tournament, names = rated.tournament, rated.tournament.players
    write = Notation.of(rated, say)
    order = [player for player in rated.rating.order if rated.rating.places[player]]
    berger = by_figures(sonneborn_berger(rated.by_matches.wins), order)
    rankings: dict[str, Ranking] = {System.E_RATING: rated.plain, System.STEADIED: rated.steadied}
    rankings |= {**others, "berger": berger}
    writers: dict[str, Callable[[Fraction], str]] = {
        System.POINTS: say.points,
        System.BRADLEY_TERRY: partial(say.fixed, places=0),
        System.ELO: partial(say.fixed, places=0),
        "berger": lambda value: say.number(round(value, 2)),
        System.STEADIED: write.rounded,
    }
    shown = [key for key in writers if key in rankings]
    places = [[names[p], *(str(own.places[p] or "—") for own in rankings.values())] for p in order]
    figures = [[names[p], *(writers[key](rankings[key].ratings[p]) for key in shown)] for p in order]
    values = {"scoring": scoring_text(scoring_of(tournament), say), "start": ELO_START, "k": ELO_K}
    legend = [
        say(
            "compare.line",
            head=say(f"system.{key}"),
            about=say(f"compare.{key}", **values),
            names=write.named(own.leaders),
        )
        for key, own in rankings.items()
    ]

    def table(keys: Sequence[str], rows: list[list[str]]) -> Table:
        heads = [say("column.name"), *(say(f"system.{key}") for key in keys)]
        return Table([heads, *rows], "l" + "r" * len(keys), True, 0, continued=say("rating.continued"))

    return Document(
        [Heading(say("compare.title")), table(list(rankings), places), Text("\n".join(legend))],
        [Heading(say("compare.figures")), table(shown, figures)],
    )


def elo_table(rated: Rated, say: Language, k: int | None, rules: Rules) -> Document:
    """Each rated player's expected score, change and performance."""
    tournament = rated.tournament
    elos = tournament.elos
    played: dict[int, list[tuple[int, float]]] = {player: [] for player in elos}
    for first, second, result, _ in tournament.single_games(MAX_GAMES) or ():
        if first in elos and second in elos and result.outcome is not Outcome.FORFEIT:
            played[first].append((elos[second], result.share))
            played[second].append((elos[first], 1 - result.share))
    rows = []
    for player in rated.rating.order:
        if games := played.get(player):
            change = elo_change(elos[player], games, k, rules)
            rows.append(
                [
                    tournament.players[player],
                    str(elos[player]),
                    say.points(change.score),
                    say.fixed(change.expected),
                    say.signed(change.change, 1),
                    str(performance_rating(games).rating),
                ]
            )
    if not rows:
        raise Problem("no_elos")
    heads = [*(say(f"column.{key}") for key in ("name", "elo", "score", "expected", "change", "performance"))]
    basis = say("elo.table_k", k=k) if k else say("elo.table_default_k")
    return Document(
        [
            Heading(say("elo.table_title")),
            Table([heads, *rows], "lrrrrr", header=True, elastic=0),
            Text(f"{say(f'elo.rules_{rules.name.lower()}')}. {basis} {say('elo.table_about')}"),
        ]
    )

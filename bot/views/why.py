"""Where a rating comes from, and why one player stands above another."""

from collections.abc import Iterator
from fractions import Fraction

from bot.language.messages import MINUS, Language
from bot.outlook import Prediction
from bot.subject import Rated
from bot.views.chances import prediction_blocks
from bot.views.document import Block, Document, Formulas, Heading, Table, Text
from bot.views.notation import Notation
from rating import Rating


def explain_player(rated: Rated, say: Language, player: int) -> Document:
    rating = rated.rating
    write = Notation.of(rated, say)
    title = say(
        "why.steadied_title" if rating.added else "why.title",
        name=write.names[player],
        rating=write.rounded(rating.ratings[player]),
    )
    return Document([Heading(title), *_sources(rating, write, player)])


def _counted(rating: Rating, player: int) -> tuple[dict[int, Fraction], Fraction] | None:
    """The wins and the losses in the player's equation, if an equation gave the rating."""
    table = rating.table
    if rating.places[player] is None:
        return None
    group = next(
        (g.players for g in rating.division.groups if player in g.players and len(g.players) > 1), None
    )
    if group is None:
        return None
    wins = {
        loser: table[player, loser]
        for loser in rating.order
        if loser in table.beaten[player] and loser in group
    }
    return wins, sum((table[winner, player] for winner in group), Fraction(0))


def _imaginary(rating: Rating) -> Fraction:
    """What steadying adds to everybody's wins, and to their losses."""
    return rating.added * (len(rating.table) - 1)


def _special_case(rating: Rating, write: Notation, player: int) -> str:
    say, name, table = write.say, write.names[player], rating.table
    if rating.places[player] is None:
        return say("steadied.idle" if rating.added else "case.idle", names=[name])
    if not table.beaten[player]:
        return say("case.winless", names=[name])
    if not rating.ratings[player]:
        return say("why.zero", name=name, names=write.named(sorted(table.beaten[player])))
    left = rating.total
    for share in rating.division.unbeaten:
        each = share.amount / len(share.players)
        if player in share.players:
            key = "why.unbeaten" if left == rating.total else "why.unbeaten_below"
            return say(key, name=name, formula=f"{write.amount(left)} / {left / each} {write.equals(each)}")
        left = each
    return say("why.unbeaten_equations", name=name)


def _sources(rating: Rating, write: Notation, player: int) -> Iterator[Block]:
    say, table = write.say, rating.table
    if (counted := _counted(rating, player)) is None:
        yield Text(_special_case(rating, write, player))
        return
    wins, losses = counted
    earned = {loser: count * rating.ratings[loser] for loser, count in wins.items()}
    others = rating.total - rating.ratings[player]
    total = sum(earned.values(), rating.added * others)
    yield Text(say("why.rule"), caption=True)
    if rating.added:
        yield Text(say("why.steadied", added=rating.added, losses=_imaginary(rating)), caption=True)
    from_draws = (rating.added, f"({write.amount(rating.total)} {MINUS} {write.symbols[player]})")
    terms = write.sum_of([*((count, write.symbols[loser]) for loser, count in wins.items()), from_draws], "·")
    losses += _imaginary(rating)
    divisor = f"({text})" if "/" in (text := say.number(losses)) else text
    yield Formulas(
        [
            f"{write.symbols[player]} = ({terms}) / {divisor}",
            f"  = {write.rounded(total)} / {divisor} = {write.rounded(rating.ratings[player])}",
        ]
    )
    yield Text(say("why.by_opponent"), caption=True)
    rows = [
        [
            write.symbols[loser],
            write.names[loser],
            f"{say.number(wins[loser])}·{write.rounded(rating.ratings[loser])}",
            f"≈ {write.rounded(earned[loser])}",
        ]
        for loser in sorted(earned, key=lambda loser: -earned[loser])
    ]
    if rating.added:
        product = f"{say.number(rating.added)}·{write.rounded(others)}"
        rows.append(["", say("why.imaginary"), product, f"≈ {write.rounded(rating.added * others)}"])
    heads = ["", *(say(f"column.{key}") for key in ("beaten", "product", "brings"))]
    skipped = int(write.symbols == list(write.names))
    yield Table([row[skipped:] for row in (heads, *rows)], "llrr"[skipped:], header=True, elastic=1 - skipped)
    if worthless := sorted(table.beaten[player].keys() - wins.keys()):
        yield Text(say("why.worthless", names=write.named(worthless)))
    if losses < table.losses[player]:
        yield Text(say("why.losses_set_aside"))
    if len(rating.division.groups) > 1:
        yield Text(say("why.own_group"))


def compare_players(rated: Rated, say: Language, first: int, second: int, prediction: Prediction) -> Document:
    rating = rated.rating
    write = Notation.of(rated, say)
    upper, lower = sorted((first, second), key=rating.order.index)
    names = {"upper": write.names[upper], "lower": write.names[lower]}
    level = rating.places[upper] == rating.places[lower]
    blocks: list[Block] = [Heading(say("why.level" if level else "why.above", **names))]
    records = [_counted(rating, player) for player in (upper, lower)]
    rows = [
        ["", write.symbols[upper], write.symbols[lower]],
        [say("column.rating"), *(write.rounded(rating.ratings[p]) for p in (upper, lower))],
        [say("column.points"), *(say.points(rated.points[p]) for p in (upper, lower))],
    ]
    if records[0] and records[1]:
        counted = [record for record in records if record]
        won = [sum(wins.values(), _imaginary(rating)) for wins, _ in counted]
        lost = [losses + _imaginary(rating) for _, losses in counted]
        worth = [
            rating.ratings[p] * losses / wins
            for p, wins, losses in zip((upper, lower), won, lost, strict=True)
        ]
        if won != [rated.points[upper], rated.points[lower]]:
            rows.append([say("why.counted_wins"), *map(say.points, won)])
        rows += [[say("why.losses"), *map(say.points, lost)], [say("why.worth"), *map(write.rounded, worth)]]
        unrewarded = {
            write.names[p]: sorted(rating.table.beaten[p].keys() - wins.keys())
            for p, (wins, _) in zip((upper, lower), counted, strict=True)
        }
        reasons = {
            "more_that_count" if any(unrewarded.values()) else "more_wins": won[0] > won[1],
            "fewer_losses": lost[0] < lost[1],
            "stronger": worth[0] > worth[1],
        }
        remarks = [
            say("why.formula"),
            *([say("why.with_draws", added=_imaginary(rating))] if rating.added else []),
            *(
                say("why.not_counted", name=name, names=write.named(own))
                for name, own in unrewarded.items()
                if own
            ),
            *(say(f"why.{key}", **names) for key, holds in reasons.items() if holds and not level),
        ]
    else:
        remarks = [
            _special_case(rating, write, p)
            for p, record in zip((upper, lower), records, strict=True)
            if not record
        ]
    if not level and rated.points[upper] <= rated.points[lower]:
        remarks.insert(
            0,
            say(
                "why.despite_points" if rated.points[upper] < rated.points[lower] else "why.same_points",
                **names,
            ),
        )
    if not level and rating.ratings[upper] == rating.ratings[lower]:
        remarks.append(say("case.level"))
    if write.symbols[upper] != names["upper"]:
        blocks.append(
            Text("\n".join(f"{write.symbols[p]} — {write.names[p]}" for p in (upper, lower)), caption=True)
        )
    blocks += [Table(rows, "lrr", header=True, elastic=0), Text(" ".join(remarks))]
    return Document([*blocks, *prediction_blocks(prediction, say)])

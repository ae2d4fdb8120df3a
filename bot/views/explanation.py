"""The E-rating of a table: the answer, how the table was read, then the working."""

from collections.abc import Iterator
from fractions import Fraction

from bot.changes import Edit, WeighOvertime
from bot.language.messages import Language, exact
from bot.reading.reading import Reason
from bot.subject import Rated
from bot.views.document import Block, Document, Formulas, FullNames, Heading, Table, Text
from bot.views.monospace import PHONE_WIDTH, shortens_names
from bot.views.notation import Notation
from bot.views.standings import cautions, ranking, record_columns, standings, title, total_text
from bot.views.working import Working
from rating import MAX_EXACT_PLAYERS, Outcome, Rating, Unbeaten
from rating.insight import joint_ratings, weakness

MOST_PLAYERS_IN_GRID = 30
_MOST_GROUPS_NAMED = 4


def explain(rated: Rated, say: Language, fractions: bool = False, told: int = 0) -> Document:
    """The last changes, as many as `told`, have been told already."""
    rating = rated.rating
    write = Notation.of(rated, say, fractions)
    remarks = [
        *cautions(rated, say),
        how_it_was_read(rated, say),
        *changes_made(rated, say, told),
        *edge_cases(rating, write),
    ]
    listed = standings(rated, write)
    answer: list[Block] = [Heading(title(rating, say)), listed, *map(Text, remarks)]
    working: list[Block] = [
        *_full_names(listed, rating, write),
        *_table_of_wins(rating, write),
        *Working(rating, write).blocks(),
    ]
    return Document([*answer, *_in_fractions(rating, write)], working)


def explain_weakness(rated: Rated, say: Language, fractions: bool = False) -> Document:
    strength = rated.rating
    anti = weakness(strength)
    write = Notation.of(rated, say, fractions)
    joint = joint_ratings(strength, anti)
    order = sorted(strength.order, key=lambda player: -(joint[player] or 0))
    rows = [
        [
            write.names[p],
            write.rounded(strength.ratings[p]),
            write.rounded(anti.ratings[p]),
            say.fixed(j) if j else "—",
        ]
        for p in order
        for j in [joint[p]]
    ]
    listed = ranking(
        {say("weakness.column"): anti}, record_columns(rated.records, strength.table, say), write
    )
    answer: list[Block] = [
        Heading(say("weakness.title", total=total_text(anti, say))),
        listed,
        Text(say("weakness.about")),
        *_in_fractions(anti, write),
        Heading(say("weakness.joint")),
        Text(say("weakness.joint_about"), caption=True),
        Table(
            [[say("column.name"), "R", say("weakness.column"), "√"], *rows], "lrrr", header=True, elastic=0
        ),
    ]
    if None in joint:
        answer.append(Text(say("weakness.no_joint")))
    if len(anti.division.groups) > 1:
        answer.append(Text(_several_groups(anti, write)))
    return Document(
        answer, [*_full_names(listed, strength, write), *Working(anti, write, "weakness").blocks()]
    )


def _in_fractions(rating: Rating, write: Notation) -> Iterator[Block]:
    if write.fractions and any(value.denominator > 1 for value in rating.ratings):
        yield Text(write.say("rating.fractions"), caption=True)
        yield Formulas(
            [f"{write.symbols[p]} = {exact(rating.ratings[p])}" for p in rating.order], in_columns=True
        )


def how_it_was_read(rated: Rated, say: Language) -> str:
    tournament = rated.tournament
    games = sum(game.result.outcome is not Outcome.FORFEIT for game in tournament.games)
    facts = [say(f"layout.{rated.reading.layout}"), say("count.players", count=len(tournament.players))]
    played = games or sum(tournament.wins.wins, Fraction(0))
    if count := rated.reading.played:
        facts.append(say("count.races" if rated.reading.layout == "races" else "count.matches", count=count))
    elif played.denominator == 1:
        facts.append(say("count.matches" if tournament.has_scores else "count.games", count=played))
    return "; ".join([", ".join(facts), *map(say.say, rated.notes)]) + "."


def changes_made(rated: Rated, say: Language, told: int = 0) -> list[str]:
    """What makes the figures differ from those of the table as it was entered."""
    earlier = rated.changes[: len(rated.changes) - told]
    overtime = rated.option(WeighOvertime)
    lines = [
        say.say(account) for change, account in earlier if isinstance(change, Edit) or change is overtime
    ]
    return ["\n".join([say("change.so_far"), *lines])] if lines else []


def list_left_out(rated: Rated, say: Language) -> Document:
    """All that was sent and is not among the rated games, by the reason."""
    blocks: list[Block] = [Heading(say("left_out.title"))]
    for reason in Reason:
        if lines := [item.text for item in rated.reading.left_out if item.reason is reason]:
            blocks += [
                Text(f"{say(f'left_out.{reason}')}: {len(lines)}", caption=True),
                *map(Text, _in_paragraphs(lines)),
            ]
    return Document(blocks if blocks[1:] else [Text(say("left_out.nothing"))])


def _in_paragraphs(lines: list[str]) -> Iterator[str]:
    """Short enough for a page to end between them."""
    return ("\n".join(f"• {line}" for line in lines[at : at + 20]) for at in range(0, len(lines), 20))


def edge_cases(rating: Rating, write: Notation) -> Iterator[str]:
    """A sentence for each special case of the table, naming the players."""
    say, table, division = write.say, rating.table, rating.division
    players = rating.order
    if not rating.exact:
        yield say("case.approximate", limit=MAX_EXACT_PLAYERS)
    if idle := [player for player in players if rating.places[player] is None]:
        yield say("steadied.idle" if rating.added else "case.idle", names=write.named(idle))
    if unbeaten := unbeaten_players(rating):
        if rating.unbeaten is Unbeaten.EQUATIONS:
            key = "case.unbeaten_equations"
        else:
            key = "case.unbeaten_all" if division.unbeaten[0].amount == rating.total else "case.unbeaten_rule"
        yield say(key, names=write.named(unbeaten))
    if len(division.groups) > 1:
        yield _several_groups(rating, write)
    if outside := [player for player in players if table.beaten[player] and not rating.ratings[player]]:
        yield say("case.top_group", names=write.named(outside))
    if winless := [
        player for player in players if rating.places[player] and not (table.beaten[player] or rating.added)
    ]:
        yield say("case.winless", names=write.named(winless))
    ranked = {(rating.ratings[player], rating.places[player]) for player in players if rating.places[player]}
    if len(ranked) > len({value for value, _ in ranked}):
        yield say("case.level")


def unbeaten_players(rating: Rating) -> list[int]:
    """Steadying leaves none."""
    table = rating.table
    return [] if rating.added else [p for p in rating.order if table.beaten[p] and not table.losses[p]]


def _several_groups(rating: Rating, write: Notation) -> str:
    groups = rating.division.groups
    named = [f"({write.say.names(write.named(group.players))})" for group in groups[:_MOST_GROUPS_NAMED]]
    return write.say("case.groups", groups=", ".join(named + ["…"] * (len(groups) > len(named))))


def _full_names(listed: Table, rating: Rating, write: Notation) -> Iterator[Block]:
    if write.has_own_symbols and shortens_names(listed, PHONE_WIDTH):
        lines = [f"{write.symbols[player]} — {write.names[player]}" for player in rating.order]
        yield FullNames(write.say("rating.legend"), lines)


def _table_of_wins(rating: Rating, write: Notation) -> Iterator[Block]:
    table, say = rating.table, write.say
    players = rating.order
    if len(table) > MOST_PLAYERS_IN_GRID:
        return
    rows = [
        [write.symbols[i], *("×" if i == j else say.points(table[i, j]) for j in players)] for i in players
    ]
    yield Heading(say("rating.table"))
    yield Table(
        [["", *(write.symbols[player] for player in players)], *rows],
        "l" + "r" * len(table),
        True,
        if_too_wide=say("rating.in_picture"),
    )

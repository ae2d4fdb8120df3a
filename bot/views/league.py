"""A chat's standings and its ladder."""

from collections import Counter
from collections.abc import Sequence

from bot.club.formats import format_of
from bot.club.ladder import START, K, Member, build_ladder
from bot.club.model import Player
from bot.club.standings import Position, Table, work_out
from bot.language.messages import MINUS, Language, language
from bot.problems import Problem
from bot.views import document
from bot.views.document import Block, Document, Heading, Text
from bot.views.notation import Notation
from bot.views.pages import html_pages
from bot.views.standings import contrast_sentence, record_columns
from rating import Result
from rating.contrast import contrast
from rating.wins import Number

_RECENT_RATINGS = 10


def standings_pages(position: Position, total: Number, code: str, collapse: bool) -> list[str]:
    return html_pages(standings(work_out(position, total), language(code)), collapse)


def standings(table: Table, say: Language) -> Document:
    position, lines, rating, event = table.position, table.lines, table.rating, table.position.event
    title = Heading(say("club.final" if event.finished_at else "club.standings", name=event.name))
    if not lines:
        return Document([title, Text(say("club.no_players"))])
    names = [player.name + "*" * player.withdrawn for player in position.players]
    differs = contrast(rating, table.steadied) if rating and table.steadied else None
    figures = {say("column.e_rating"): ["—"] * len(names)}
    if rating and table.steadied:
        rounded = Notation(say, names, rating).rounded
        figures = {say("column.e_rating"): list(map(rounded, rating.ratings))}
        figures |= {say("column.steadied"): list(map(rounded, table.steadied.ratings))} if differs else {}
    record = record_columns(table.records, rating.table, say) if rating and table.records else {}
    heads = [say(f"column.{key}") for key in ("place", "name", "short_points")]
    rows = [[*heads, *(record or [say("column.games")]), *figures]]
    for line in lines:
        played = [column[line.player] for column in record.values()] or [str(line.games)]
        own = (column[line.player] for column in figures.values())
        rows.append([str(line.place or "—"), names[line.player], say.points(line.points), *played, *own])
    remarks = [say("club.withdrawn_mark")] if any(player.withdrawn for player in position.players) else []
    if rating is None:
        remarks.append(say("club.no_games_yet"))
    elif differs:
        remarks.append(contrast_sentence(differs, names, say))
    elif len(rating.division.groups) > 1:
        remarks.append(say("club.early_groups"))
    elif rating.division.unbeaten:
        remarks.append(say("club.early_unbeaten"))
    if event.rank_by_rating:
        remarks.append(say("club.ranked_by_rating"))
    answer: list[Block] = [
        title,
        document.Table(rows, "rl".ljust(len(rows[0]), "r"), True, 1, continued=say("rating.continued")),
    ]
    answer += [Text("\n".join(remarks))] if remarks else []
    if event.rank_by_rating or not position.games:
        return Document(answer)
    heads, values = tiebreak_columns(table, say)
    breaks = [[*rows[0][:2], *heads]] + [
        [
            str(line.place),
            names[line.player],
            *(say.number(value) if value is not None else "—" for value in row),
        ]
        for line, row in zip(lines, values, strict=True)
    ]
    order = say("club.tiebreaks_swiss" if format_of(event).uses_buchholz else "club.tiebreaks")
    return Document(
        answer, [Text(order, caption=True), document.Table(breaks, "rl" + "r" * len(heads), True, 1)]
    )


def tiebreak_columns(table: Table, say: Language) -> tuple[list[str], list[list[float | None]]]:
    """The heads of the tie-breaks in their order, and each line's values."""
    skipped = not format_of(table.position.event).uses_buchholz
    heads = [say(f"column.{key}") for key in ("buchholz", "encounter", "wins", "short_berger")]
    values = [
        [line.buchholz_cut1, line.encounter or None, line.wins, line.sonneborn_berger] for line in table.lines
    ]
    return heads[skipped:], [row[skipped:] for row in values]


def _record(counts: Counter[float]) -> str:
    return f"+{counts[1]} ={counts[0.5]} {MINUS}{counts[0]}"


def _ranked(members: Sequence[Member]) -> list[Member]:
    return sorted((member for member in members if member.against), key=lambda member: -member.history[-1])


def ladder_pages(players: Sequence[Player], games: Sequence[tuple[int, int, Result]], code: str) -> list[str]:
    say = language(code)
    rows = [
        [str(place), member.name, say.fixed(member.history[-1], 0), str(len(member.history) - 1)]
        for place, member in enumerate(_ranked(build_ladder(players, games)), 1)
    ]
    if not rows:
        raise Problem("no_ladder")
    table = document.Table(
        [[say("column.place"), say("column.name"), say("column.elo"), say("column.games")], *rows],
        "rlrr",
        header=True,
        elastic=1,
    )
    return html_pages(
        Document([Heading(say("club.ladder")), Text(say("club.ladder_about", start=START, k=K), True), table])
    )


def member_view(members: Sequence[Member], member: Member, say: Language) -> Document:
    if not member.against:
        return Document([Heading(member.name), Text(say("club.no_games_yet"))])
    ranked = _ranked(members)
    summary = say(
        "club.member",
        elo=say.fixed(member.history[-1], 0),
        best=say.fixed(max(member.history), 0),
        place=next(place for place, other in enumerate(ranked, 1) if other is member),
        all=len(ranked),
        events=member.events,
        games=len(member.history) - 1,
        record=_record(sum(member.against.values(), Counter())),
    )
    opponents = sorted(member.against.items(), key=lambda item: -item[1].total())[:40]
    heads = [say(f"column.{key}") for key in ("name", "record_wins", "record_draws", "record_losses")]
    rows = [
        [members[other].name, *(str(counts[share]) for share in (1, 0.5, 0))] for other, counts in opponents
    ]
    recent = " → ".join(say.fixed(value, 0) for value in member.history[-_RECENT_RATINGS:])
    return Document(
        [
            Heading(member.name),
            Text(summary),
            Text(
                say(
                    "club.history", ratings=("… → " if len(member.history) > _RECENT_RATINGS else "") + recent
                )
            ),
            Text(say("club.head_to_head"), caption=True),
            document.Table([heads, *rows], "lrrr", header=True, elastic=0),
        ]
    )

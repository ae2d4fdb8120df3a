"""What spans a chat's tournaments: the ladder, the table of points, one person, and two."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from babel.dates import format_date

from bot.club.ladder import START, K, Member, Played, build_ladder
from bot.club.model import Player
from bot.club.periods import Period, Season, month_start
from bot.club.position import Position
from bot.club.seasons import PLACE_POINTS, Meeting, meetings, season_table
from bot.language.messages import MINUS, Language, language
from bot.reading.numbers import result_text
from bot.views.document import Block, Document, Heading, Table, Text
from bot.views.monospace import PHONE_WIDTH, table_lines
from bot.views.pages import html_pages
from rating import Outcome
from rating.ledger import goals

_RECENT = 10
_MOST_OPPONENTS = 40


def period_name(period: Period, seasons: Sequence[Season], say: Language) -> str:
    if period.season:
        return next(season.name for season in seasons if season.id == period.season)
    if not period.months:
        return say("season.all_time")
    ends = month_start(period.first), month_start(period.first + period.months - 1)
    form = "LLLL y" if period.first % 12 or period.months % 12 else "y"
    return " – ".join(dict.fromkeys(format_date(day, form, say.code) for day in ends))


def _record(counts: Counter[float]) -> str:
    return f"+{counts[1]} ={counts[0.5]} {MINUS}{counts[0]}"


def _ranked(members: Sequence[Member]) -> list[Member]:
    return sorted((member for member in members if member.record), key=lambda member: -member.history[-1])


def ladder_pages(
    players: Sequence[Player], games: Sequence[Played], period: str | None, code: str
) -> list[str]:
    say, ranked = language(code), _ranked(build_ladder(players, games))
    title = Heading(say("season.ladder", period=period) if period else say("club.ladder"))
    if not ranked:
        return html_pages(Document([title, Text(say("season.no_games"))]))
    rows = [
        [str(place), member.name, say.fixed(member.history[-1], 0), str(member.record.total())]
        for place, member in enumerate(ranked, 1)
    ]
    heads = [say(f"column.{key}") for key in ("place", "name", "elo", "games")]
    about = [say("season.ladder_about" if period else "club.ladder_about", start=START, k=K)]
    about += [say("season.doubles")] * any(member.beside for member in ranked)
    return html_pages(Document([title, Text(" ".join(about), True), Table([heads, *rows], "rlrr", True, 1)]))


def season_pages(
    everybody: Sequence[Player], events: Sequence[Position], by_places: bool, period: str, code: str
) -> list[str]:
    """A column for each tournament where they fit, or else their number."""
    say, title = language(code), Heading(language(code)("season.title", period=period))
    counted = [position for position in events if position.is_over or not by_places]
    lines = season_table(everybody, counted, by_places)
    remarks = [
        say("season.by_places", points=", ".join(map(str, PLACE_POINTS)))
        if by_places
        else say("season.by_points")
    ]
    if running := [position.event.name for position in events if not position.is_over]:
        remarks.append(say("season.left_out" if by_places else "season.running", names=running))
    if not lines:
        return html_pages(Document([title, Text("\n".join(remarks) if events else say("season.no_games"))]))

    def table(heads: list[str], cells: list[list[str]]) -> Table:
        rows = [
            [str(line.place), line.name, *own, say.points(sum(line.points.values()))]
            for line, own in zip(lines, cells, strict=True)
        ]
        heads = [say("column.place"), say("column.name"), *heads, say("season.total")]
        return Table([heads, *rows], "rl".ljust(len(heads), "r"), True, 1, continued=say("rating.continued"))

    indices = range(len(counted))
    shown = table(
        [str(at + 1) for at in indices],
        [[say.points(line.points[at]) if at in line.points else "·" for at in indices] for line in lines],
    )
    if "\n" in next(table_lines(shown, PHONE_WIDTH)):
        shown = table([say("season.events")], [[str(len(line.points))] for line in lines])
    listed = "\n".join(f"{at}. {position.event.name}" for at, position in enumerate(counted, 1))
    return html_pages(Document([title, shown, Text("\n".join(remarks)), Text(listed)]))


def member_view(members: Sequence[Member], member: Member, say: Language) -> Document:
    if not member.record:
        return Document([Heading(member.name), Text(say("club.no_games_yet"))])
    ranked = _ranked(members)
    summary = say(
        "club.member",
        elo=say.fixed(member.history[-1], 0),
        best=say.fixed(max(member.history), 0),
        place=next(place for place, other in enumerate(ranked, 1) if other is member),
        all=len(ranked),
        events=member.events,
        games=member.record.total(),
        record=_record(member.record),
    )
    recent = " → ".join(say.fixed(value, 0) for value in member.history[-_RECENT:])
    history = say("club.history", ratings="… → " * (len(member.history) > _RECENT) + recent)
    blocks: list[Block] = [Heading(member.name), Text(summary), Text(history)]
    heads = [say(f"column.{key}") for key in ("name", "record_wins", "record_draws", "record_losses")]
    for key, others in (("club.head_to_head", member.against), ("season.partners", member.beside)):
        most_met = sorted(others.items(), key=lambda item: -item[1].total())[:_MOST_OPPONENTS]
        if rows := [[members[other].name, *(str(own[s]) for s in (1, 0.5, 0))] for other, own in most_met]:
            blocks += [Text(say(key), caption=True), Table([heads, *rows], "lrrr", header=True, elastic=0)]
    return Document(blocks)


def head_to_head(
    everybody: Sequence[Player],
    games: Sequence[Played],
    two: Mapping[int, str],
    events: Mapping[int, str],
    code: str,
) -> Document:
    """`two` has the members' names by their numbers, and `events` the tournaments' by their ids."""
    say, (one, other) = language(code), two.values()
    against, beside = meetings(everybody, games, *two)
    shares = Counter(meeting.result.share for meeting in against)
    summary = [say("season.never_met")]
    if against:
        summary = [
            say(
                "season.met",
                count=len(against),
                one=one,
                other=other,
                won=shares[1],
                drawn=shares[0.5],
                lost=shares[0],
            )
        ]
    if any(meeting.result.outcome is Outcome.SCORE for meeting in against):
        scored, conceded = map(sum, zip(*(goals(meeting.result) for meeting in against), strict=True))
        summary.append(say("season.aggregate", scored=scored, conceded=conceded))
    if beside:
        summary.append(say("season.together", record=_record(Counter(own.result.share for own in beside))))

    def line(meeting: Meeting) -> str:
        day = format_date(datetime.fromtimestamp(meeting.at, UTC), "d MMM y", code)
        sides = " — ".join(map(" + ".join, (meeting.own, meeting.others)))
        return f"{sides} {result_text(meeting.result)} · {events[meeting.event_id]}, {day}"

    blocks: list[Block] = [Heading(f"{one} — {other}"), Text("\n".join(summary))]
    if against:
        blocks += [Text(say("season.latest"), True), Text("\n".join(map(line, against[::-1][:_RECENT])))]
    return Document(blocks)

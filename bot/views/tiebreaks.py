"""The order of a tournament's tie-breaks, and what another would change."""

from bot.club.position import Position
from bot.club.standings import Table
from bot.language.messages import Language
from bot.views import document
from bot.views.crosstables import order_sentence
from bot.views.document import Document, Heading, Text
from bot.views.notation import scoring_text
from rating.tiebreaks import CHESS, TABLE_TENNIS, Tiebreak

_MOST_CHANGES_SHOWN = 30


def label(tiebreak: Tiebreak, say: Language) -> str:
    name = say(f"tiebreak.{tiebreak}")
    return name[0].upper() + name[1:]


def _rules(position: Position, say: Language) -> str:
    event = position.event
    points = say("table.scoring", points=scoring_text(event.scoring, say))
    lines = [f"{points} " * (not event.count_sets) + order_sentence(position.order, say)]
    lines += [say("order.swiss_only")] if event.tiebreaks not in ((), CHESS, position.order) else []
    lines += (
        [say("order.no_point_for_a_loss")] if event.tiebreaks == TABLE_TENNIS and not event.count_sets else []
    )
    return "\n".join(lines)


def current(position: Position, say: Language) -> Document:
    event, lines = position.event, [_rules(position, say)]
    lines += [] if event.tiebreaks else [say("order.automatic")]
    lines += [say("order.by_rating")] if event.rank_by_rating else []
    return Document(
        [Heading(say("order.title", name=event.name)), Text("\n".join(lines)), Text(say("order.hint"))]
    )


def changes(before: Table, after: Table, say: Language) -> Document | None:
    """None if everybody keeps their place and their points."""
    old = {line.player: line for line in before.lines}
    rows = [
        [
            after.position.players[new.player].name,
            *(f"{line.place or '—'} ({say.points(line.points)})" for line in (was, new)),
        ]
        for new in after.lines
        if ((was := old[new.player]).place, was.points) != (new.place, new.points)
    ]
    if not rows:
        return None
    heads = [say("column.name"), say("order.place_before"), say("order.place_after")]
    return Document(
        [
            Text(_rules(after.position, say)),
            Text(say("order.would_change", count=len(rows)), caption=True),
            document.Table([heads, *rows[:_MOST_CHANGES_SHOWN]], "lrr", header=True, elastic=0),
            Text(say("club.go_ahead")),
        ]
    )

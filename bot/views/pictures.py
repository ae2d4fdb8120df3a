"""Results as pictures. Each carries its content as text, for where it cannot be shown."""

from collections.abc import Mapping, Sequence
from datetime import date

from babel.dates import format_date

from bot.language.messages import Language
from bot.outlook import Certainty
from bot.progress import Axis, Progress
from bot.subject import Rated
from bot.views import chances, png, standings
from bot.views.document import Block, Document, Heading, Table, Text
from bot.views.explanation import MOST_PLAYERS_IN_GRID, how_it_was_read
from bot.views.monospace import PHONE_WIDTH, plain_text, width_of
from bot.views.notation import Notation
from bot.views.typeset import picture

_MOST_CHART_POINTS = 200
_MOST_STEPS_AS_TEXT = 12
_LETTERS_ON_AN_AXIS = 62
_YEARS_WITH_DAYS = 4
_MOST_RANGES = 30
_WIDTH = 360  # points
_GAP_BEFORE_GRID = 8


def card(rated: Rated, say: Language) -> bytes:
    """Standings with rating bars, beside a crosstable shaded by who had the better of each pair."""
    rating, table = rated.rating, rated.rating.table
    write = Notation.of(rated, say)
    listed = standings.standings(rated, write)
    shown = rating.order[:MOST_PLAYERS_IN_GRID]
    heads, *lines = listed.rows[: len(shown) + 1]
    columns = shown if len(shown) == len(table) else []
    best, names_at = max(rating.ratings), listed.elastic or 0

    def cell(row: int, column: int) -> tuple[str, float] | None:
        won, lost = table[row, column], table[column, row]
        text = say.points(won) if won.denominator <= 2 else say.fixed(won)
        return (text, float(won / (won + lost))) if won + lost else None

    cells = [[cell(player, column) for column in columns] for player in shown]
    symbols = [write.symbols[player] for player in columns]
    longest_cell = max((len(found[0]) for row in cells for found in row if found), default=1)
    cell_width = max(15 if len(columns) > 12 else 19, 5 + 5.5 * longest_cell)
    widths = [8 + 5.2 * max(map(width_of, column)) for column in zip(heads, *lines, strict=True)]
    widths[names_at] = min(150, max(30, 4 + 6.2 * max(width_of(line[names_at]) for line in lines)))
    widths[names_at + 1] = max(76, widths[names_at + 1])
    gap = _GAP_BEFORE_GRID * bool(columns)
    widths[-1] += gap
    width = max(260, 28 + sum(widths) + cell_width * len(columns))
    title = standings.title(rating, say)
    caution = " ".join(
        [*standings.cautions(rated, say), *[say("card.by_rating")] * (rated.reading.layout == "club")]
    )
    footer = say("card.footer") if columns else say("card.top", count=len(shown))
    data = {
        "title": title,
        "subtitle": how_it_was_read(rated, say),
        "caution": caution,
        "footer": footer,
        "heads": heads,
        "symbols": symbols,
        "names_at": names_at,
        "rows": [
            {"line": line, "bar": float(rating.ratings[player] / best), "cells": row}
            for player, line, row in zip(shown, lines, cells, strict=True)
        ],
        "widths": widths,
        "cell": cell_width,
        "gap": gap,
        "width": width,
    }
    text: list[Block] = [Heading(title), Table([heads, *lines], listed.align, True, names_at)]
    text += [Text(caution)] if caution else []
    if columns:
        grid = [
            [
                symbols[own],
                *("×" if at == own else found[0] if found else "·" for at, found in enumerate(row)),
            ]
            for own, row in enumerate(cells)
        ]
        text += [Text(say("rating.table"), True), Table([["", *symbols], *grid], "r" * (len(grid) + 1), True)]
    else:
        text.append(Text(footer))
    return _described(picture("card", data, width / (2 if len(columns) > 16 else 1)), text)


def _described(image: bytes, blocks: list[Block]) -> bytes:
    return png.described(image, plain_text(Document(blocks), PHONE_WIDTH))


def ranges(certainty: Certainty, say: Language) -> bytes:
    """Each player's likely places as a bar, with a dot at the middle one."""
    shown = certainty.ranges[:_MOST_RANGES]
    last = max(own.worst for _, own in shown)
    step = _round_step(last, 7, least=1)
    table = chances.certainty_table(certainty, say, len(shown))
    footer = [chances.certainty_legend(certainty, say), say("sure.dot")]
    footer += [say("card.top", count=len(shown))] * (len(shown) < len(certainty.ranges))
    data = {
        "title": say("sure.title"),
        "footer": " ".join(footer),
        "heads": table.rows[0],
        "ticks": [
            [(place - 0.5) / last, str(place)]
            for place in sorted({1, *range(int(step), last + 1, int(step))})
        ],
        "rows": [
            {
                "line": line,
                "from": (own.best - 1) / last,
                "to": own.worst / last,
                "dot": (own.median - 0.5) / last,
            }
            for line, (_, own) in zip(table.rows[1:], shown, strict=True)
        ],
        "name_width": min(115, max(30, 4 + 5.6 * max(width_of(name) for name, _ in shown))),
    }
    return _described(picture("ranges", data, _WIDTH), [Heading(say("sure.title")), table])


def _round_step(span: float, most_steps: int, least: float = 0) -> float:
    steps = (m * 10.0**p for p in range(-12, 12) for m in (1, 2, 5))
    return min(step for step in steps if step * most_steps >= span and step >= least)


def chart(
    title: str, axis: str, lines: Mapping[str, Sequence[float]], labels: Sequence[int | str], say: Language
) -> bytes:
    """Lines of values over the same steps, which `labels` name."""
    stride = -(-len(labels) // _MOST_CHART_POINTS)
    kept = sorted({*range(0, len(labels), stride), len(labels) - 1})
    values = [line[at] for line in lines.values() for at in kept]
    step = _round_step(max(values) - min(values) or max(values) or 1, 6)
    low, high = int(min(values) // step), int(max(values) // step) + 1
    last = max(1, len(labels) - 1)
    most_ticks = _LETTERS_ON_AN_AXIS // (2 + max(len(str(label)) for label in labels))
    data = {
        "title": title,
        "axis": axis,
        "levels": [
            [(level - low) / (high - low), say.number(level * step)] for level in range(low, high + 1)
        ],
        "ticks": [
            [at / last, str(labels[at])] for at in range(0, len(labels), -(-len(labels) // most_ticks))
        ],
        "lines": [
            {
                "name": name,
                "points": [[at / last, (line[at] / step - low) / (high - low)] for at in kept],
                # A line under equal ones is drawn wider, so that it shows.
                "covered": min(3, list(lines.values())[:index].count(line)),
            }
            for index, (name, line) in enumerate(lines.items())
        ],
    }
    steps = sorted({*range(0, len(labels), -(-len(labels) // _MOST_STEPS_AS_TEXT)), len(labels) - 1})
    text = [title, f"{axis}: {' → '.join(str(labels[at]) for at in steps)}"]
    text += [f"{name}: {' → '.join(say.fixed(line[at]) for at in steps)}" for name, line in lines.items()]
    return png.described(picture("chart", data, _WIDTH), "\n".join(text))


def progress_chart(progress: Progress, rated: Rated, say: Language) -> bytes:
    """The leaders' ratings as the event went on."""
    labels: Sequence[int | str] = progress.steps
    if progress.axis is Axis.DATE:
        days = [date.fromordinal(step) for step in progress.steps]
        years = days[-1].year - days[0].year
        pattern = "y" if years > _YEARS_WITH_DAYS else "d MMM yy" if years else "d MMM"
        labels = [format_date(day, pattern, say.code) for day in days]
    places, names = rated.rating.places, rated.tournament.players
    lines = {f"{places[player] or '—'}. {names[player]}": line for player, line in progress.lines.items()}
    rating = say("chart.steadied" if rated.method.steadied else "chart.plain")
    return chart(
        say(f"chart.by_{progress.axis}", rating=rating), say(f"chart.{progress.axis}"), lines, labels, say
    )

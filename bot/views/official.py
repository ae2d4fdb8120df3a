"""A tournament's official picture, its bracket, and its tables and pairings to print."""

from collections.abc import Sequence
from typing import Any

from bot.club.boards import Records
from bot.club.places import ordinal, podium
from bot.club.position import Knockout
from bot.club.standings import Table, work_out
from bot.language.messages import Language, language
from bot.views import bracket, crosstables, export, league, pairing_sheets, png
from bot.views.crosstables import Official
from bot.views.document import Document, Heading
from bot.views.monospace import PHONE_WIDTH, plain_text, width_of
from bot.views.typeset import _render, picture
from rating.wins import Number

MOST_ROWS_IN_A_PICTURE = 64
MOST_GAMES_PRINTED = 3000
_MOST_COLUMNS_IN_A_PICTURE = 24
_MOST_COLUMNS_PRINTED = 50
_LETTER, _PADDING, _ROW = 5.5, 8, 14.5  # points
_SHARP_UP_TO = 700  # points across; a larger page gets twice the pixels


def pictures(records: Records, total: Number, code: str) -> list[bytes]:
    """The table of the first stage, if it goes by points, and each bracket that has been drawn."""
    say, table = language(code), work_out(records.position, total)
    drawn = [knockout for knockout in records.position.knockouts if knockout.bracket.matches]
    tables = [_table_picture(records, table, say)] if table.groups else []
    return tables + [_bracket_picture(records, table, knockout, say) for knockout in drawn]


def bracket_picture(records: Records, code: str) -> bytes:
    position = records.position
    return _bracket_picture(records, work_out(position), position.knockouts[-1], language(code))


def _tables(records: Records, table: Table, most_columns: int, say: Language) -> list[Official]:
    return [
        crosstables.official(
            table,
            league.group_title(table, group, say),
            lines,
            crosstables.usual_grid(records, lines, most_columns, say),
            say,
        )
        for group, lines in table.groups.items()
    ]


def _table_data(own: Official, names: Sequence[int] = (1,)) -> dict[str, Any]:
    return own._asdict() | {"align": ["l" if at in names else "c" for at in range(len(own.heads))]}


def _width(own: Official) -> float:
    columns = zip(own.heads, *own.rows, strict=True)
    texts = ([cell if isinstance(cell, str) else cell.text for cell in column] for column in columns)
    return sum(_PADDING + _LETTER * max(map(width_of, column)) for column in texts)


def _shown(data: dict[str, Any], width: float, height: float, text: Document) -> bytes:
    longest = max(width, height / 2, 260)
    image = picture("official", data, longest / (1 + (width > _SHARP_UP_TO)))
    return png.described(image, plain_text(text, PHONE_WIDTH))


def _heading(records: Records, say: Language) -> dict[str, Any]:
    return {"title": records.position.event.name, "subtitle": crosstables.subtitle(records, say)}


def _medals(table: Table, say: Language) -> str:
    """In words, since the font's three medals look alike."""
    return "  ·  ".join(
        ("" if group is None or place > 1 else f"{league.group_title(table, group, say)}. ")
        + say("table.medal", place=ordinal(place), names=names)
        for group, place, names in podium(table)
    )


def _table_picture(records: Records, table: Table, say: Language) -> bytes:
    tables, notes = (
        _tables(records, table, _MOST_COLUMNS_IN_A_PICTURE, say),
        crosstables.footnotes(records, table, say),
    )
    most = max(2, MOST_ROWS_IN_A_PICTURE // len(tables))
    if any(len(own.rows) > most for own in tables):
        tables = [own._replace(rows=own.rows[:most]) for own in tables]
        notes.append(say("table.top", count=most))
    data = _heading(records, say) | {"tables": list(map(_table_data, tables)), "brackets": [], "notes": notes}
    height = _ROW * sum(len(own.rows) + 3 for own in tables)
    return _shown(data, 28 + max(map(_width, tables)), height, league.standings(table, say))


def _bracket_picture(records: Records, table: Table, knockout: Knockout, say: Language) -> bytes:
    position = records.position
    drawing = bracket.drawing(position, knockout, say)
    notes = [say("table.bracket_cut")] * drawing["is_cut"]
    medals = _medals(table, say) if knockout is position.knockouts[-1] else ""
    data = _heading(records, say) | {"tables": [], "brackets": [drawing | {"medals": medals}], "notes": notes}
    text = Document([Heading(position.event.name), *bracket.bracket_text(position, knockout, say)])
    return _shown(data, 28 + drawing["width"], drawing["height"], text)


def pdf(records: Records, total: Number, code: str) -> bytes:
    say, position = language(code), records.position
    table = work_out(position, total)
    tables, notes = (
        _tables(records, table, _MOST_COLUMNS_PRINTED, say),
        crosstables.footnotes(records, table, say),
    )
    tables += [crosstables.of_knockout(table, knockout, lines, say) for knockout, lines in table.knockouts]
    is_listed = len(records.boards) <= MOST_GAMES_PRINTED
    notes += [] if is_listed else [say("table.too_many_to_print", limit=MOST_GAMES_PRINTED)]
    data = _heading(records, say) | {
        "language": code,
        "games": export.games_csv(records, code).decode(),
        "medals": _medals(table, say) if position.is_over else "",
        "tables": [_table_data(own) | {"width": _width(own)} for own in tables],
        "brackets": [
            bracket.drawing(position, own, say) for own in position.knockouts if own.bracket.matches
        ],
        "notes": notes,
        "due": [_table_data(own, (1, 3)) for own in pairing_sheets.due_round(records, table, say)],
        "rounds": [
            _table_data(own, (1, 3)) for own in (pairing_sheets.all_rounds(records, say) if is_listed else ())
        ],
    }
    return _render("printout", data, "pdf")

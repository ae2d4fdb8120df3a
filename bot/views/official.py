"""A tournament's official picture, its bracket, and its tables and pairings to print."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from bot.club.boards import Board, Records
from bot.club.position import Knockout
from bot.club.standings import Table, work_out
from bot.club.state import score_text
from bot.language.messages import Language, language
from bot.views import bracket, crosstables, export, league, png
from bot.views.crosstables import Official
from bot.views.document import Document, Heading
from bot.views.monospace import PHONE_WIDTH, plain_text, width_of
from bot.views.typeset import _render, picture
from rating.wins import Number

MOST_ROWS_IN_A_PICTURE = 64
MOST_GAMES_PRINTED = 3000
_MOST_COLUMNS_IN_A_PICTURE = 24
_MOST_COLUMNS_PRINTED = 50
_ROWS_IN_A_PIECE = 200  # Typst lays out a long table in time that grows faster than its length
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
    return _bracket_picture(records, work_out(position, None), position.knockouts[-1], language(code))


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
    medals = "   ".join(league.podium_lines(table, say)) if knockout is position.knockouts[-1] else ""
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
    is_listed = len(records.boards) <= MOST_GAMES_PRINTED
    notes += [] if is_listed else [say("table.too_many_to_print", limit=MOST_GAMES_PRINTED)]
    data = _heading(records, say) | {
        "language": code,
        "games": export.games_csv(records, code).decode(),
        "medals": "   ".join(league.podium_lines(table, say)) if position.event.finished_at else "",
        "tables": [_table_data(own) | {"width": _width(own)} for own in tables],
        "brackets": [
            bracket.drawing(position, own, say) for own in position.knockouts if own.bracket.matches
        ],
        "notes": notes,
        "rounds": _pairings(records, say) if is_listed else [],
    }
    return _render("printout", data, "pdf")


def _pairings(records: Records, say: Language) -> list[dict[str, Any]]:
    """A table for each round, with room to write in the results to come."""
    first, second = say("export.colours" if records.has_colours else "export.sides").split(",")
    heads = ["№", first, say("export.result"), second]
    names = {player.id: player.name for player in records.position.players}
    # Unlike the standings, these have a round's byes before its first result. A knockout's bring no point.
    byes = [own for own in records.pairings if own.second_id is None and own.match is None]

    def row(board: Board) -> list[str]:
        result = score_text(board.result, board.sets) if board.result else ""
        return [records.name_of(board.first), result, records.name_of(board.second)]

    tables = []
    for number, boards in groupby(records.boards, lambda board: board.round):
        rows = list(map(row, boards))
        rows += [
            [
                names[bye.first_id],
                say.points(1 if bye.requested is None else bye.requested),
                say("export.bye"),
            ]
            for bye in byes
            if bye.round == number
        ]
        numbered: list[list[crosstables.Cell]] = [[str(at), *own] for at, own in enumerate(rows, 1)]
        title = say("table.round_title", number=number) if number else say("export.games")
        for at in range(0, len(rows), _ROWS_IN_A_PIECE):
            piece = Official("" if at else title, heads, numbered[at : at + _ROWS_IN_A_PIECE], 2)
            tables.append(_table_data(piece, (1, 3)))
    return tables

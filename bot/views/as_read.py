"""The table as it was read from a picture, for a person to compare with the picture."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.language.messages import Language
from bot.reading.pictures.transcript import Transcript
from bot.views.document import Block, Document, Heading, Table, Text
from bot.views.monospace import PHONE_WIDTH, fits

_MENDED = "?"
_LINES_IN_PARAGRAPH = 20  # so that a page can end between paragraphs


def as_read(transcript: Transcript, say: Language, width: int = PHONE_WIDTH) -> Document:
    rows = [
        [cell + _MENDED * ((y, x) in transcript.mended) for x, cell in enumerate(row)]
        for y, row in enumerate(transcript.rows)
    ]
    blocks: list[Block] = [Heading(say("picture.as_read"))]
    if transcript.is_list:
        lines = [_in_words(" ".join(row), say) for row in rows]
        blocks += (
            Text("\n".join(lines[at : at + _LINES_IN_PARAGRAPH]))
            for at in range(0, len(lines), _LINES_IN_PARAGRAPH)
        )
    else:
        for is_table, own in groupby(rows, any):
            blocks += _in_bands(list(own), say, width) if is_table else ()
    return Document([*blocks, *[Text(say("picture.mended"))] * bool(transcript.mended)])


def _in_words(line: str, say: Language) -> str:
    word, _, number = line.partition(" ")
    return say("picture.round", number=number) if word == "Round" and number.isdecimal() else line


def _in_bands(rows: Sequence[Sequence[str]], say: Language, width: int) -> Iterator[Table]:
    """Whole if it fits. Otherwise the names, then as many columns at a time as fit, by the rows' numbers."""
    words = {"Name": say("column.name"), "Rtg": say("picture.rating"), "Pts": say("picture.points")}
    heads = [words.get(head, head.removesuffix(".Rd")) for head in rows[0]]
    body = [[cell or "·" for cell in row] for row in rows[1:]]

    def table(columns: Sequence[int]) -> Table:
        has_names = 1 in columns
        align = "".join("l" if at == 1 else "r" for at in columns)
        cells = [[row[at] for at in columns] for row in (heads, *body)]
        return Table(cells, align, header=True, elastic=1 if has_names else None)

    if fits(whole := table(range(len(heads))), width):
        yield whole
        return
    about_players = [at for at, head in enumerate(rows[0]) if not at or head in words]
    yield table(about_players)
    band = [0]
    for at in range(len(heads)):
        if at not in about_players:
            if len(band) > 1 and not fits(table([*band, at]), width):
                yield table(band)
                band = [0]
            band.append(at)
    yield table(band)

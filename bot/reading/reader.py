"""The way from a paste or a file to a reading."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial

from bot.limits import LINES_OF_HEADINGS, MAX_GAMES, check_games
from bot.problems import Answers, Problem, ask, attempt, phrase
from bot.reading.choice import choose
from bot.reading.dates import restore_scores
from bot.reading.exported import read_exported
from bot.reading.pgn import read_pgn
from bot.reading.pictures.transcript import Transcript
from bot.reading.reading import Reading
from bot.reading.total import take_total
from bot.reading.trf import read_trf
from bot.sources import Sheet, open_file, sheets_of_text
from bot.sources.pictures.formats import can_read_pictures, is_picture


def read_file(
    data: bytes, answers: Answers | None = None, mend: Callable[[str], str] | None = None
) -> Reading:
    """Read a file of any supported kind. `mend` may change its lines before they are read."""
    content = open_file(data)
    if content == [] and (is_picture(data) or data.startswith(b"%PDF")):
        return read_transcript(transcribe((data,)), answers, mend)
    if isinstance(content, str):
        return read_text(mend(content) if mend else content, answers)
    return read([sheet.mended(mend) for sheet in content] if mend else content, answers)


@lru_cache(maxsize=1)
def transcribe(pictures: tuple[bytes, ...]) -> Transcript:
    """The table that these pictures show. Answering a question about it does not read them again."""
    if not can_read_pictures():
        raise Problem("no_pictures")
    from bot.reading.pictures.search import table_in

    return table_in(pictures)


def read_transcript(
    transcript: Transcript, answers: Answers | None = None, mend: Callable[[str], str] | None = None
) -> Reading:
    settled = transcript.settled(answers or {})
    try:
        reading = read([settled.sheet.mended(mend) if mend else settled.sheet], answers)
    except Problem as problem:
        raise problem.unless_chatter(False) from None
    return replace(reading, transcript=settled, tentative=False)


def read_text(text: str, answers: Answers | None = None) -> Reading:
    """Read a paste or the text of a file. Raises a `Problem`: a refusal, or a question with options."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if reading := read_pgn(text, answers or {}) or read_trf(text):
        if not any(reading.tournament.wins.beaten):
            raise Problem("no_games")
        return reading
    if text.count("\n") > MAX_GAMES and "<" not in text[:1000]:
        check_games(sum(bool(line.strip(" \t,;")) for line in text.split("\n")) - LINES_OF_HEADINGS)
    return read(sheets_of_text(text), answers)


def read(sheets: Sequence[Sheet], answers: Answers | None = None) -> Reading:
    """The tournament in a source's sheets."""
    if exported := read_exported(sheets):
        return exported
    taken = [_without_total(sheet) for sheet in sheets]
    reading = _with_scores_restored([sheet for sheet, _ in taken], answers or {})
    total = next((total for _, total in taken if total), None)
    # "Total 73" under a table of 73 games is a summary, not a request.
    is_summary = total and total % 50 and total == sum(reading.tournament.wins.wins)
    reading.total = None if is_summary else total
    return reading


def _without_total(sheet: Sheet) -> tuple[Sheet, Fraction | None]:
    """A request for a total stands in plain text, or alone in its row."""
    alone = [at for at, row in enumerate(sheet.rows) if sheet.is_text or len(row) - row.count("") == 1]
    text, total = take_total("\n".join(sheet.lines[at] for at in alone))
    if total is None:
        return sheet, None
    rows = list(sheet.rows)
    for at, line in zip(alone, text.split("\n"), strict=True):
        rows[at] = (line,) if sheet.is_text else line.split("\t")
    return replace(sheet, rows=rows), total


def _with_scores_restored(sheets: list[Sheet], answers: Answers) -> Reading:
    """Where scores became dates, read them both ways round, and ask only if the sheet does not settle it."""
    restored = [restore_scores(sheet) for sheet in sheets]
    example = next((found.example for found in restored if found and found.example), None)
    orders = [
        [found.sheets[order] if found else sheet for found, sheet in zip(restored, sheets, strict=True)]
        for order in (0, 1)
    ]
    if example is None:
        return choose(orders[0], answers)
    outcomes = [attempt(partial(choose, order, answers)) for order in orders]
    readings = [outcome for outcome in outcomes if isinstance(outcome, Reading)]
    if not readings:
        return choose(orders[0], answers)
    if len(readings) == 1 or readings[0].results() == readings[1].results():
        return readings[0]
    if readings[0].proven != readings[1].proven:
        return readings[readings[1].proven]
    day, month = example[:2]
    options = (phrase("option.score", first=a, second=b) for a, b in ((day, month), (month, day)))
    return readings[ask(answers, Problem("date_for_score", value=example.text), *options)]

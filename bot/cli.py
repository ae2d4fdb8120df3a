"""The `erating` command. Heavy libraries are imported by the commands that need them."""

import gc
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from bot.language.messages import LANGUAGES, Language, exact, language, language_of
from bot.limits import MAX_FILE_BYTES
from bot.problems import Problem
from bot.views.monospace import TERMINAL_WIDTH, plain_text
from bot.views.refusal import describe, refusal
from rating import Unbeaten

if TYPE_CHECKING:
    from bot.subject import Rated

_language_option = click.option(
    "--lang", type=click.Choice(LANGUAGES), help="Default: the input's language, else en."
)
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of the explanation.")
_config_option = click.option(
    "--config",
    type=click.Path(path_type=Path),
    help="A YAML file of settings. Default: config.yaml, if it exists.",
)
_output = click.Path(dir_okay=False, path_type=Path)


@click.group()
@click.version_option(package_name="erating")
def main() -> None:
    """E-ratings and Elo changes, explained step by step."""
    gc.set_threshold(50_000)  # a large file is millions of small objects, and none is garbage
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8")


@main.command()
@click.argument("file", type=click.File("rb"), default="-")
@_language_option
@click.option("--total", metavar="N", help="What the ratings add up to. Default: 5000, or as the text says.")
@click.option(
    "--unbeaten", type=click.Choice([mode.value for mode in Unbeaten]), default="rule", show_default=True
)
@click.option("--steadied", is_flag=True, help="Order and explain by the steadied rating.")
@click.option("--goals", is_flag=True, help="Count every goal or set of a score as a win.")
@click.option("--shoot-outs-drawn", is_flag=True, help="Count a match that went to a shoot-out as a draw.")
@click.option(
    "--left-out", is_flag=True, help="List what is not among the rated games, instead of the explanation."
)
@click.option("--chances", is_flag=True, help="Show how sure the order is. With --json, add expected scores.")
@click.option("--fractions", is_flag=True, help="Show exact fractions.")
@click.option("--ask", metavar="WORDS", help="Answer these words about the table, as the chat would.")
@click.option(
    "--save",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the files that are asked for to this folder.",
)
@click.option("--choose", type=click.IntRange(1), multiple=True, help="Answer a question; once for each.")
@_json_option
@click.option("--pdf", type=_output, metavar="OUT", help="Also write the typeset solution.")
@click.option("--png", type=_output, metavar="OUT", help="Also write the results card.")
def explain(
    file: BinaryIO,
    lang: str | None,
    total: str | None,
    unbeaten: str,
    steadied: bool,
    goals: bool,
    shoot_outs_drawn: bool,
    left_out: bool,
    chances: bool,
    fractions: bool,
    ask: str | None,
    save: Path | None,
    choose: tuple[int, ...],
    as_json: bool,
    pdf: Path | None,
    png: Path | None,
) -> None:
    """Read a table from FILE or standard input and explain its E-rating."""
    from bot import terminal
    from bot.reading.total import parse_total
    from bot.requests import kinds
    from bot.sources.pictures.formats import is_picture
    from bot.subject import Method, Subject
    from bot.views.as_read import as_read

    data = file.read(MAX_FILE_BYTES + 1)
    opening = "" if is_picture(data) else data[:8000].decode(errors="ignore")
    with _refusals(lang or language_of(ask or "") or language_of(opening), as_json):
        subject = Subject(file=data, total=parse_total(total) if total is not None else None)
        shown: list[kinds.Request] = (
            [kinds.LeftOut()] if left_out else [kinds.Sure()] * (chances and not as_json)
        )
        job = terminal.Job(
            subject,
            Method(Unbeaten(unbeaten), goals, steadied, shoot_outs_drawn),
            choose,
            ask,
            [*shown, *[kinds.Fractions()] * fractions],
        )
        players = job.rated.tournament.players
        say = language(
            lang or job.language or language_of(opening, players) or language_of(" ".join(players)) or "en"
        )
        try:
            if pdf:
                pdf.write_bytes(*job.files("pdf", say).values())
            if png:
                png.write_bytes(*job.files("card", say).values())
            if as_json:
                _print_figures(job.rated, chances)
            else:
                click.echo("\n\n".join(job.answers(say, save)))
                if (transcript := job.rated.reading.transcript) and ask is None:
                    click.echo(f"\n{plain_text(as_read(transcript, say, TERMINAL_WIDTH))}")
        except OSError as error:
            raise click.FileError(str(error.filename), error.strerror) from None


def _print_figures(rated: "Rated", chances: bool) -> None:
    rating, table = rated.rating, rated.rating.table

    def wins_of(winner: int) -> str:
        row = ['"0"'] * len(table)
        for loser in table.beaten[winner]:
            row[loser] = f'"{exact(table[winner, loser])}"'
        return ", ".join(row)

    sys.stdout.write(f'{{"players": {_json(list(rated.tournament.players))}')
    _print_matrix("wins", map(wins_of, range(len(table))))
    if chances:
        from rating.forecast import forecast

        model, row = forecast(rated.tournament), ", ".join(["%.6f"] * len(table))
        _print_matrix("chances", (row % tuple(model.expected_scores(player)) for player in range(len(table))))
    ratings = [exact(value) if rating.exact else repr(float(value)) for value in rating.ratings]
    rest = {
        "ratings": ratings,
        "places": rating.places,
        "exact": rating.exact,
        "left_out": [item._asdict() for item in rated.reading.left_out],
    }
    click.echo(f", {_json(rest)[1:]}")


def _print_matrix(name: str, rows: Iterable[str]) -> None:
    """Row by row: 3,000 players make nine million cells."""
    sys.stdout.write(f', "{name}": [')
    for index, row in enumerate(rows):
        sys.stdout.write(f"{', ' if index else ''}[{row}]")
    sys.stdout.write("]")


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1)
@_language_option
@_json_option
def elo(words: tuple[str, ...], lang: str | None, as_json: bool) -> None:
    """Explain an Elo change, as in: erating elo 1600 1900 0.5"""
    from bot.requests.elo import read_elo_query
    from bot.views.elo import elo_figures, explain_elo

    text = " ".join(words)
    with _refusals(lang or language_of(text), as_json) as say:
        if (query := read_elo_query(text)).is_national:
            raise Problem("elo_national")
        click.echo(_json(elo_figures(query)) if as_json else plain_text(explain_elo(query, say)))


@main.command()
@_config_option
def serve(config: Path | None) -> None:
    """Run the Telegram bot. The token comes from TELEGRAM_BOT_TOKEN."""
    from bot.chat.server import run
    from bot.config import load_settings

    with _one_line_failures():
        run(load_settings(config))


@main.command()
@click.argument("out", type=_output)
@_config_option
def backup(out: Path, config: Path | None) -> None:
    """Copy the database to the new SQLite file OUT. Safe while the bot runs."""
    from bot.config import load_settings
    from bot.storage.backup import back_up

    with _one_line_failures():
        back_up(load_settings(config).database_url, out)


@main.command()
@click.argument("backup_file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@_config_option
def restore(backup_file: Path, config: Path | None) -> None:
    """Fill the configured database, which must be empty, from a backup."""
    from bot.config import load_settings
    from bot.storage.backup import restore as restore_backup

    with _one_line_failures():
        restore_backup(backup_file, load_settings(config).database_url)


@contextmanager
def _one_line_failures() -> Iterator[None]:
    from bot.problems import CannotRun

    try:
        yield
    except CannotRun as failure:
        raise click.ClickException(str(failure)) from None


@contextmanager
def _refusals(code: str | None, as_json: bool) -> Iterator[Language]:
    """Turn a problem into its message and exit status 2."""
    say = language(code or "en")
    try:
        yield say
    except Problem as problem:
        options = [say.say(option) for option in problem.options]
        if as_json:
            click.echo(_json({"error": problem.code, "message": describe(problem, say), "options": options}))
        else:
            choices = (f"  --choose {number}  {option}" for number, option in enumerate(options, 1))
            click.echo("\n".join([plain_text(refusal(problem, say, in_chat=False)), *choices]), err=True)
        sys.exit(2)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)

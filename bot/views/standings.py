"""The standings of a rated table, which the reply, the PDF and the card share."""

from collections.abc import Sequence

from bot.language.messages import Language
from bot.subject import Rated
from bot.views.document import Table
from bot.views.notation import Notation
from rating import Rating, WinTable
from rating.contrast import Contrast
from rating.records import Record
from rating.steadied import IMAGINARY_DRAWS


def title(rating: Rating, say: Language) -> str:
    return say("rating.steadied_title" if rating.added else "rating.title", total=total_text(rating, say))


def total_text(rating: Rating, say: Language) -> str:
    """A total that gives the leader a round figure is itself a long fraction."""
    return (
        say.number(rating.total) if 10**9 % rating.total.denominator == 0 else f"≈ {say.fixed(rating.total)}"
    )


def standings(rated: Rated, write: Notation) -> Table:
    """Where the plain and the steadied rating tell different stories, both: first the one that orders."""
    say, ratings = write.say, {write.say("column.rating"): rated.rating}
    if rated.contrast or rated.method.steadied:
        both = [(say("column.e_rating"), rated.plain), (say("column.steadied"), rated.steadied)]
        ratings = dict(reversed(both) if rated.method.steadied else both)
    return ranking(ratings, record_columns(rated.records, rated.tournament.wins, say), write)


def ranking(ratings: dict[str, Rating], record: dict[str, list[str]], write: Notation) -> Table:
    """Places by the first of `ratings`, with a column for each of them and for each part of the record."""
    say, leading = write.say, next(iter(ratings.values()))
    columns = {
        say("column.place"): [str(place or "—") for place in leading.places],
        **({"": write.symbols} if write.has_own_symbols else {}),
        say("column.name"): list(write.names),
        **{head: [write.rounded(value) for value in rating.ratings] for head, rating in ratings.items()},
        **record,
    }
    rows = [list(columns), *([column[player] for column in columns.values()] for player in leading.order)]
    names_at = 1 + write.has_own_symbols
    align = "r" + "l" * names_at + "r" * (len(ratings) + len(record))
    return Table(rows, align, header=True, elastic=names_at, continued=say("rating.continued"))


def record_columns(records: Sequence[Record] | None, table: WinTable, say: Language) -> dict[str, list[str]]:
    """Wins, draws and losses, or if only counts are known, the sums of each row and column."""
    if records is None:
        return {
            say("column.won"): [say.points(count) for count in table.wins],
            say("column.lost"): [say.points(count) for count in table.losses],
        }
    heads = (say("column.record_wins"), say("column.record_draws"), say("column.record_losses"))
    return {head: [str(record[at]) for record in records] for at, head in enumerate(heads)}


def cautions(rated: Rated, say: Language) -> list[str]:
    """What must be said with the standings, wherever they are shown."""
    names, sentences = rated.tournament.players, []
    if rated.contrast or rated.method.steadied:
        sentences.append(contrast_sentence(rated.contrast, names, say))
    if rated.thin_leaders and (rated.method.steadied or not (rated.contrast and rated.contrast.leaders)):
        sentences.append(say("case.thin", names=[names[player] for player in rated.thin_leaders]))
    return sentences


def contrast_sentence(contrast: Contrast | None, names: Sequence[str], say: Language) -> str:
    """Why the plain and the steadied rating differ."""
    if contrast is None:
        return say("steadied.about", draws=IMAGINARY_DRAWS)
    key, players = ("leader", contrast.leaders) if contrast.leaders else ("zeros", contrast.zeros)
    return say(f"steadied.{key}", names=[names[player] for player in players], draws=IMAGINARY_DRAWS)

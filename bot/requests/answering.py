"""A question about a table, answered as a page of text or as files.

These functions take and return plain data, so that they can run in another process.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot import outlook
from bot.changes import seat
from bot.language.messages import Language, language, language_of
from bot.problems import Phrase, Problem
from bot.progress import Axis, axes_of, history, progress
from bot.requests import kinds
from bot.subject import Method, Rated, Subject, rate_reading, rate_subject
from bot.views import chances, comparisons, explanation, figures, pictures, spreadsheets, steps, typeset, why
from bot.views.document import Document, Text
from bot.views.latex import latex
from bot.views.monospace import plain_text
from bot.views.notation import Notation
from bot.views.pages import html_pages, is_too_wide
from bot.views.refusal import left_out_note
from rating import Rules, System, rank
from rating.systems import systems_for

_CHART_AXES = {"chart": None, "round_chart": Axis.ROUND, "date_chart": Axis.DATE}
_MOST_PLAYER_BUTTONS = 24
# However small the table, these load numpy or draw samples.
_SLOW = kinds.Predict | kinds.Race | kinds.Sure | kinds.Compare | kinds.CompareWithElo | kinds.ByRound


class Lead(NamedTuple):
    """What an answer says of the message that asked for it.

    It opens with `phrases` and with the table's last changes, as many as are `told`.
    """

    phrases: tuple[Phrase, ...] = ()
    told: int = 0
    left_out: tuple[str, ...] = ()


@dataclass(frozen=True)
class Showing:
    """A question, and how to show its answer. If the words of `message` have a language, that holds."""

    language: str
    question: kinds.Question = field(default_factory=kinds.Ratings)
    method: Method = field(default_factory=Method)
    fractions: bool = False
    page: int = 0
    collapse: bool = False
    k: int | None = None
    message: str = ""
    illustrated: bool = False  # with the answer's own picture, if it has one
    lead: Lead = field(default_factory=Lead)

    @property
    def is_quick(self) -> bool:
        has_a_forecast = isinstance(self.question, kinds.Why) and len(self.question.names) > 1
        return not (has_a_forecast or isinstance(self.question, _SLOW))


class Page(NamedTuple):
    """One page of an answer, and what the table offers besides."""

    html: str
    number: int
    pages: int
    language: str
    leaders: list[tuple[int, str]]
    size: int
    offers: frozenset[str]
    needs_picture: bool
    tentative: bool
    picture: bytes | None


def answer(subject: Subject, showing: Showing) -> Page:
    rated, question = rate_subject(subject, showing.method), showing.question
    names = rated.tournament.players
    say = language(language_of(showing.message, names) or showing.language)
    document = document_of(rated, subject, showing, say)
    pages = html_pages(document, showing.collapse)
    number = min(showing.page, len(pages) - 1)
    lists_players = question == kinds.Why() or isinstance(question, kinds.WhyRow)
    is_rating = isinstance(question, kinds.Ratings | kinds.Weakness)
    has_picture = showing.illustrated and isinstance(question, kinds.Sure)
    return Page(
        pages[number],
        number,
        len(pages),
        say.code,
        [(player, names[player]) for player in rated.rating.order[: _MOST_PLAYER_BUTTONS * lists_players]],
        len(names),
        _offers(subject, rated) if is_rating else frozenset(["what_if"] * isinstance(question, kinds.WhatIf)),
        is_rating and any(map(is_too_wide, document.working)),
        rated.reading.tentative,
        pictures.ranges(outlook.certainty(rated), say) if has_picture else None,
    )


def _offers(subject: Subject, rated: Rated) -> frozenset[str]:
    tournament, rating, axes = rated.tournament, rated.rating, axes_of(rated.tournament)
    offers = {
        "fractions": rating.exact,
        "unbeaten": bool(explanation.unbeaten_players(rating)),
        "goals": tournament.has_scores and subject.tournament is None,
        "shoot_outs": rated.reading.tournament.has_shoot_outs,
        "left_out": bool(rated.reading.left_out) and subject.tournament is None,
        "steadied": rated.method.steadied or bool(rated.contrast or rated.thin_leaders),
        "elo": len(tournament.elos) > 1,
        "round_chart": Axis.ROUND in axes,
        "date_chart": Axis.DATE in axes,
        "chart": Axis.GAME in axes,
        "import": subject.tournament is None and rated.reading.played is None,
        "undo": bool(subject.changes),
    }
    return frozenset(name for name, offered in offers.items() if offered)


def render(
    subject: Subject, showing: Showing, kind: kinds.FileKind, rated: Rated | None = None
) -> dict[str, bytes]:
    """The files of that kind by their names: the answer on paper, the table's data, or a picture."""
    rated, say = rated or rate_subject(subject, showing.method), language(showing.language)
    match kind:
        case "card":
            return {"e-rating.png": pictures.card(rated, say)}
        case "chart" | "round_chart" | "date_chart":
            return {"progress.png": pictures.progress_chart(progress(rated, _CHART_AXES[kind]), rated, say)}
        case "csv":
            sheets = spreadsheets.sheets_of(rated, say)
            return {f"{name}.csv": spreadsheets.csv_of(rows) for name, rows in sheets.items()}
        case "xlsx":
            sheets = {say(f"sheet.{name}"): rows for name, rows in spreadsheets.sheets_of(rated, say).items()}
            return {"e-rating.xlsx": spreadsheets.workbook_of(sheets)}
        case "txt":
            return {"e-rating.txt": plain_text(document_of(rated, subject, showing, say)).encode("utf-8-sig")}
    document = document_of(rated, subject, replace(showing, fractions=True), say)
    return {f"e-rating.{kind}": typeset.pdf(document, say) if kind == "pdf" else latex(document)}


def document_of(rated: Rated, subject: Subject, showing: Showing, say: Language) -> Document:
    document = _answered(rated, subject, showing, say)
    phrases, told, left_out = showing.lead
    lines = [*map(say.say, phrases), *(say.say(own) for _, own in rated.changes[len(rated.changes) - told :])]
    if not isinstance(showing.question, kinds.Ratings | kinds.Verify):
        document.answer += map(Text, explanation.changes_made(rated, say, told))
    document.answer[:0] = [Text("\n".join(lines))] if lines else []
    document.answer += [Text(left_out_note(left_out, say))] if left_out else []
    return document


def _answered(rated: Rated, subject: Subject, showing: Showing, say: Language) -> Document:
    table = rated.tournament

    def seats(*names: str) -> list[int]:
        return [seat(table, name) for name in names]

    match showing.question:
        case kinds.Weakness():
            return explanation.explain_weakness(rated, say, showing.fractions)
        case kinds.LeftOut():
            return explanation.list_left_out(rated, say)
        case kinds.CompareWithElo() if len(table.elos) > 1:
            return comparisons.elo_table(rated, say, showing.k, Rules.CLASSIC)
        case kinds.Compare() | kinds.CompareWithElo():
            systems = (s for s in systems_for(table) if s not in (System.E_RATING, System.STEADIED))
            document = comparisons.compare_places(rated, {s: rank(rated.by_matches, s) for s in systems}, say)
            lacks_elo = isinstance(showing.question, kinds.CompareWithElo) and not table.games
            document.answer += [Text(say("compare.no_elo"))] * lacks_elo
            return document
        case kinds.EloChanges(rules):
            return comparisons.elo_table(rated, say, showing.k, rules)
        case kinds.EloScale(average):
            return figures.elo_scale(rated, say, average)
        case kinds.WhyRow(player) if player < len(table.players):
            return why.explain_player(rated, say, player)
        case kinds.Why((name,)):
            return why.explain_player(rated, say, *seats(name))
        case kinds.Why((one, other)):
            first, second = seats(one, other)
            return why.compare_players(rated, say, first, second, outlook.predict(rated, first, second))
        case kinds.Why() | kinds.WhyRow():
            return Document([Text(say("why.choose"))])
        case kinds.WhatIf(edits):
            supposed = replace(subject, changes=(*subject.changes, *edits))
            return comparisons.what_if(rated, rate_reading(rated.reading, supposed, showing.method), say)
        case kinds.Check(claims, names):
            players = seats(*names) or range(len(table.players))
            return comparisons.check_claims(rated, say, dict(zip(players, claims, strict=False)))
        case kinds.Verify():
            return steps.verify(rated, Notation.of(rated, say, showing.fractions))
        case kinds.Predict(one, other):
            return chances.prediction_view(outlook.predict(rated, *seats(one, other)), say)
        case kinds.Race(cycles):
            if (race := outlook.race(rated, cycles)) is None:
                raise Problem("no_race")
            return chances.race_view(race, say)
        case kinds.Sure():
            return chances.certainty_view(outlook.certainty(rated), outlook.race(rated), say)
        case kinds.Standing(names, places):
            return figures.standing(rated, say, seats(*names), places)
        case kinds.Meetings(one, other):
            return figures.meetings(rated, say, *seats(one, other))
        case kinds.Opponents(name):
            return figures.opponents(rated, say, *seats(name))
        case kinds.Points(scoring):
            return figures.points_table(rated, say, scoring)
        case kinds.ByRound(number, names):
            return figures.by_round(rated, say, history(rated, number), seats(*names))
        case kinds.Prizes(fund, among, by_points):
            return figures.prizes(rated, say, fund, among, by_points)
        case kinds.Step(number, key):
            return steps.explain_step(rated, Notation.of(rated, say, showing.fractions), number, key)
        case kinds.Origin(figure, number):
            return steps.explain_origin(rated, Notation.of(rated, say, showing.fractions), figure, number)
        case kinds.MatrixForm():
            return steps.matrix_form(rated, Notation.of(rated, say, showing.fractions))
    document = explanation.explain(rated, say, showing.fractions, showing.lead.told)
    return steps.in_detail(document, say) if isinstance(showing.question, kinds.InDetail) else document

"""From a message or a command to what it asks for, with what was left out and what else may be meant."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from bot import changes
from bot.language.messages import language_of
from bot.language.russian import is_russian
from bot.limits import MAX_NUMBER
from bot.problems import Problem
from bot.reading.reading import quoted
from bot.requests import judging, kinds, nearest
from bot.requests.clause import Clause, NoFit
from bot.requests.intents import grammar, held_by
from bot.requests.kinds import Offer, Request
from bot.requests.mentions import Field
from bot.requests.parsing import Found, Parse, parse_message, unused_of
from bot.requests.tokens import split, tagged

LONGEST_REQUEST = 1000  # characters
_SHORTEST_DESCRIPTION = 20  # words
_INTERNATIONAL = ("pdf", "csv", "xlsx", "latex", "elo", "versus", "praise", "pagerank", "picture")
_SINGLE = changes.Scale | changes.Decimals | changes.WeighOvertime
_GAME_INTENTS = ("result", "add_game", "correct")
# The intents that a command's words are tried for, in order.
_COMMANDS = {
    "why": ("why", "whom_to_explain"),
    "whatif": ("whatif", "whatif_without"),
    "check": ("check",),
    "total": ("total",),
    "predict": ("predict", "race"),
    "sure": ("sure",),
    "weakness": ("weakness",),
    "compare": ("compare",),
    "pdf": ("pdf",),
    "card": ("picture",),
    "chart": ("chart",),
}
COMMANDS = tuple(_COMMANDS)


@dataclass(frozen=True)
class Understanding:
    """With no `requests` and no `problem`, the message was not understood, and `offers` has what is nearest.

    `example` is the intent that seems to be meant but lacks something. A message that `tells_of_a_game`
    may be a report for a club's tournament.
    """

    requests: Sequence[Request] = ()
    left_out: Sequence[str] = ()
    offers: Sequence[Offer] = ()
    problem: Problem | None = field(default=None, compare=False)
    example: str | None = None
    tells_of_a_game: bool = False
    is_partial: bool = False
    language: str | None = None


def describes_the_method(text: str) -> bool:
    """People paste what they once gave a chatbot: the method's steps, in prose."""
    if len(text.split()) < _SHORTEST_DESCRIPTION:
        return False
    held = held_by(tagged(split(text[: 4 * LONGEST_REQUEST]), text))
    is_theory = len(held & {"e_rating", "method", "equation", "working", "multiply", "times"}) > 1
    return is_theory and len(held & grammar().of_the_method) > 4


def understand(text: str, players: Field) -> Understanding:
    if describes_the_method(text):
        return Understanding([kinds.Say("method_described")], language=language_of(text))
    parses = parse_message(text[:LONGEST_REQUEST], players, players.situation)
    return replace(_understanding(parses, text, players), language=_language(parses))


def _language(parses: Sequence[Parse]) -> str | None:
    """That of the words which are no names. `PDF` and `Elo` are written so in Russian too."""
    tokens = [token for parse in parses for token in parse.tokens if not token.is_any("PLAYER", "STRANGER")]
    words = [token for token in tokens if token.is_word and len(token.text) > 1]
    if any(is_russian(token.text.split()[0]) for token in words):
        return "ru"
    return "en" if any(token.keys and not token.is_any(*_INTERNATIONAL) for token in words) else None


def _understanding(parses: Sequence[Parse], text: str, players: Field) -> Understanding:
    found = judging.together(parses, "CLUB" in players.situation and "CHANGED" not in players.situation)
    tokens = [token for parse in parses for token in parse.tokens]
    tells_of_a_game = any(one.intent.name in _GAME_INTENTS for one in found) or any(
        token.is_any("SCORE", "beats", "loses", "draws") for parse in parses for token in parse.unused
    )
    if problem := next((parse.problem for parse in parses if parse.problem), None):
        return Understanding(problem=problem, tells_of_a_game=tells_of_a_game)
    left_out = [
        *(words for parse in parses for words in _left_out(parse, text)),
        *([quoted(rest)] if (rest := text[LONGEST_REQUEST:]) else []),
    ]
    if not judging.is_sure(parses, found):
        offers, example = nearest.offers(found, Clause(tokens, players, text), players.situation)
        return Understanding((), left_out, offers, None, example, tells_of_a_game, is_partial=bool(found))
    # Of two totals, say, the last one holds.
    asked = (request for one in found for request in one.requests)
    requests = list({type(own) if isinstance(own, _SINGLE) else own: own for own in asked}.values())
    offers = nearest.beside(found, [parse for parse in parses if parse.is_aside], players, text)
    return Understanding(requests, left_out, offers, tells_of_a_game=tells_of_a_game)


def _left_out(parse: Parse, text: str) -> list[str]:
    """All of a clause that asks for nothing, and the unused words of one that does."""
    if not parse.unused:
        return []
    if parse.is_aside:
        words = [
            token for token in parse.tokens if token.text[0].isalnum() and not token.is_any("and", "then")
        ] or parse.unused
        return [quoted(text[words[0].start : words[-1].end])]
    runs = (list(run) for is_unused, run in groupby(parse.tokens, parse.unused.__contains__) if is_unused)
    return [quoted(text[run[0].start : run[-1].end]) for run in runs]


def understand_command(name: str, words: str, players: Field) -> Understanding:
    """The words after one of `COMMANDS`. There, any word that nobody knows is taken for a name."""
    tokens = players.tokens(words[: 100 * LONGEST_REQUEST] if name == "check" else words[:LONGEST_REQUEST])
    for token in tokens if name in ("why", "whatif", "predict") else ():
        token.concepts = token.concepts or frozenset(["STRANGER"])
    for intent in (grammar().intents[own] for own in _COMMANDS[name]):
        if intent.name == "whatif_without" and not held_by(tokens) & {"without", "remove"}:
            continue
        clause = Clause(tokens, players, words)
        try:
            requests = intent.build(clause)
        except NoFit:
            continue
        clause.use(
            clause.left(
                *intent.takes, *(c for pattern in intent.patterns for c in pattern.concepts if c.islower())
            )
        )
        parse = Parse(tokens, [Found(intent, requests)], unused=unused_of(clause))
        if not (parse.unaccounted and name in ("whatif", "predict", "total")):
            return Understanding(requests, _left_out(parse, words))
    raise (
        Problem("bad_total", value=words[:20], limit=MAX_NUMBER)
        if name == "total"
        else Problem(f"{name}_usage")
    )

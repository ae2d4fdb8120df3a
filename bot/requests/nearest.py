"""The few actions to offer as buttons when a message is not understood, or only in part."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from bot import changes
from bot.language.messages import language
from bot.language.vocabulary import vocabulary
from bot.problems import Problem
from bot.requests import kinds
from bot.requests.clause import Clause, NoFit
from bot.requests.intents import Intent, grammar, held_by
from bot.requests.kinds import Offer
from bot.requests.mentions import Field
from bot.requests.parsing import Found, Parse
from rating.whatif import games_between

_MOST_OFFERS = 3
_USUAL = {"CLUB": ("club_table", "club_games", "help"), "TABLE": ("whom_to_explain", "compare", "help")}
_WITH_NO_TABLE = ("example", "about_e_rating", "about_elo")
_PROMPTS = {
    "whatif": kinds.Prompt("whatif"),
    "check": kinds.Prompt("check"),
    "total": kinds.Prompt("total"),
    "predict": kinds.Prompt("predict"),
}


def offers(
    found: Sequence[Found], clause: Clause, situation: Collection[str]
) -> tuple[list[Offer], str | None]:
    """What was half understood, then what the words suggest, then what is usual in such a chat.

    With them comes the nearest intent that has an example, if it could not be built.
    """
    near = _near(clause, situation)
    usual = next((names for key, names in _USUAL.items() if key in situation), _WITH_NO_TABLE)
    candidates = [
        *(Offer(one.intent.name, tuple(one.requests)) for one in found),
        *_built([*near, *(grammar().intents[name] for name in usual)], clause),
    ]
    examples = vocabulary().examples["en"]
    example = next((intent.name for intent in near[:1] if intent.name in examples), None)
    return _fit_to_offer(candidates), example if "TABLE" in situation else None


def beside(found: Sequence[Found], asides: Sequence[Parse], players: Field, text: str) -> list[Offer]:
    """The buttons under an answer: what stands in for something we don't do, and what was left out."""
    names = [name for one in found for name in one.intent.offers] if "TABLE" in players.situation else []
    candidates = list(_built([grammar().intents[name] for name in names], Clause([], players, "")))
    candidates += [
        offer for one in found if one.intent.name == "result" for offer in _other_meaning(one, players)
    ]
    for parse in asides:
        clause = Clause(parse.unused, players, text)
        candidates += _built(_near(clause, players.situation)[:2], clause)
    done = {tuple(one.requests) for one in found}
    return _fit_to_offer(offer for offer in candidates if offer.requests not in done)


def _other_meaning(found: Found, players: Field) -> Iterator[Offer]:
    """A bare result is a correction or one more game."""
    [edit], table = found.requests, players.table
    if (
        isinstance(edit, changes.SetResult)
        and table
        and games_between(table, changes.seat(table, edit.first), changes.seat(table, edit.second))
    ):
        yield Offer(
            "as_extra" if edit.instead else "as_correction",
            (kinds.Undo(), replace(edit, instead=not edit.instead)),
        )


def _near(clause: Clause, situation: Collection[str]) -> list[Intent]:
    """The intents with a pattern whose own words are here, those that lack least first."""
    rules = grammar()
    held = held_by(clause.tokens) | set(situation)
    cues = {concept for concept in held if concept.islower()} - rules.neutral - {"not"}
    lacks: dict[Intent, float] = {}
    for intent in rules.intents.values():
        for pattern in intent.patterns:
            is_here = {"CLUB"} not in pattern.needed or "CLUB" in held
            if is_here and any(len(choices) < 4 and choices & cues for choices in pattern.needed):
                missing = sum(choices.isdisjoint(held) for choices in pattern.needed) + len(
                    pattern.absent & held
                )
                lacks[intent] = min(lacks.get(intent, 1), missing / (len(pattern.needed) + 0.5))
    return sorted((intent for intent in lacks if lacks[intent] < 0.5), key=lacks.__getitem__)


def _built(intents: Iterable[Intent], clause: Clause) -> Iterator[Offer]:
    for intent in intents:
        try:
            yield Offer(intent.name, tuple(intent.build(Clause(clause.tokens, clause.field, clause.text))))
        except (NoFit, Problem):
            if intent.name in _PROMPTS:
                yield Offer(intent.name, (_PROMPTS[intent.name],))


def _fit_to_offer(candidates: Iterable[Offer]) -> list[Offer]:
    """Those that have a label, each once."""
    labelled = (offer for offer in candidates if f"offer.{offer.label}" in language("en").messages)
    return list({offer.requests: offer for offer in labelled}.values())[:_MOST_OFFERS]

"""What the intents of a message's clauses come to together, and whether that is sure enough to act on."""

from collections.abc import Sequence
from dataclasses import replace

from bot import changes
from bot.language.russian import is_russian
from bot.reading.numbers import result_text
from bot.requests import kinds
from bot.requests.intents import grammar
from bot.requests.kinds import Request
from bot.requests.parsing import Found, Parse

MOST_REQUESTS = 6
_POLITE = {"thanks", "hello"}
_VAGUE = {"ratings", "next_table", "help", "whom_to_explain", "one_player"}
_DOUBTS = ("how", "how_to", "why", "who", "suppose", "unreal", "or", "define", "consequence")


def together(parses: Sequence[Parse], is_for_a_club: bool) -> list[Found]:
    found = _without_the_implied([one for parse in parses for one in _unless_refused(parse.found)])
    tokens = [token for parse in parses for token in parse.tokens]
    if any("consequence" in token for token in tokens) and not any("add" in token for token in tokens):
        found = list(map(_supposed, found))
    return list(map(_for_the_club, found)) if is_for_a_club else found


def _unless_refused(found: Sequence[Found]) -> Sequence[Found]:
    """A clause that asks for what we don't do changes nothing: `who scored most goals`."""
    if not any(one.intent.name.startswith("cannot") for one in found):
        return found
    return [one for one in found if not one.intent.changes_club and not _changes_results(one)]


def _changes_results(found: Found) -> bool:
    return any(isinstance(request, changes.Edit | changes.Switch) for request in found.requests)


def _without_the_implied(found: Sequence[Found]) -> list[Found]:
    """`…, who is first?` belongs to a supposition, `you are wrong, …` to a correction, thanks to anything."""
    implied = {name for one in found for name in one.intent.implies}
    with_words = {one.intent for one in found if any(getattr(own, "words", "") for own in one.requests)}
    kept = [
        one
        for one in found
        if one.intent.name not in implied
        and (one.intent not in with_words or any(getattr(own, "words", "") for own in one.requests))
    ]
    for background in (_POLITE, _POLITE | _VAGUE):
        kept = [one for one in kept if one.intent.name not in background] or kept
    return kept


def _supposed(found: Found) -> Found:
    """`Ann beats Bob, then what?`"""
    results = tuple(request for request in found.requests if isinstance(request, changes.SetResult))
    if found.intent.name not in ("result", "add_game"):
        return found
    return Found(grammar().intents["whatif"], [kinds.WhatIf(results)])


def _for_the_club(found: Found) -> Found:
    """A game that is added, corrected or removed there is meant for the tournament, not for a copy of it."""

    def command(request: Request) -> Request:
        match request:
            case changes.SetResult(first, second, results):
                lines = (f"{first} - {second} {result_text(result)}" for result in results)
                return kinds.RunCommand("result", "\n".join(lines))
            case changes.RemoveGames(str(first), second, round=None):
                return kinds.TakeBackLast(names=(first, second) if second else (first,))
        return request

    requests = list(map(command, found.requests))
    return found if requests == found.requests else Found(replace(found.intent, changes_club=True), requests)


def is_sure(parses: Sequence[Parse], found: Sequence[Found]) -> bool:
    requests = [request for one in found for request in one.requests]
    names = [one.intent.name for one in found]
    held = {concept for parse in parses for token in parse.tokens for concept in token.concepts}
    asides = [token for parse in parses if parse.is_aside for token in parse.unused]
    alters = bool(names) and any(isinstance(request, changes.Edit | kinds.WhatIf) for request in requests)
    outweighed = 2 + 2 * max((one.intent.unknown_allowed for one in found), default=0)
    objections = (
        not found or any(one.intent.asks for one in found),
        sum(not isinstance(request, changes.Change) for request in requests) > MOST_REQUESTS,
        not all(parse.is_sure for parse in parses if parse.found),
        alters and any(token.is_any("PLAYER", "SCORE") for token in asides),  # they may narrow the change
        alters and any("STRANGER" in token for parse in parses if parse.found for token in parse.unused),
        # "…among all except Ann" leaves her out of one answer, not of the table.
        alters and "except" in held and not held.isdisjoint(("who", "split", "prize")),
        # "Ann and Bob didn't play": each other, or at all?
        "remove_game" in names and held >= {"absent", "and"} and held.isdisjoint(("remove", "versus")),
        all(one.intent.is_weak for one in found)
        and (len(asides) > outweighed or any("PLAYER" in token for token in asides)),
        set(names) <= _POLITE and sum(bool(token.concepts) + grammar().binds(token) for token in asides) > 1,
        names == ["one_player"] and not held.isdisjoint(("game", "future")),
        "transpose" in names and any(isinstance(request, changes.SetResult) for request in requests),
        alters and names[-1] == "undo",  # "he wanted to leave but changed his mind"
        names.count("result") > 1,  # a list of games is a new table
        any(one.intent.changes_club for one in found) and not _is_unmistakable(parses, found),
    )
    return not any(objections)


def _is_a_question(parse: Parse) -> bool:
    """`Can you add Bob?` only looks like one, and does no harm."""
    first, second, *_ = *parse.tokens, parse.tokens[-1]
    is_polite = "wish" in first and all(one.intent.name in ("club_add", "club_join") for one in parse.found)
    opens_so = "whether" in first or ("whether" in second and is_russian(second.text))
    return not is_polite and (opens_so or any("QUESTION" in token for token in parse.tokens))


def _is_unmistakable(parses: Sequence[Parse], found: Sequence[Found]) -> bool:
    for parse in parses:
        if any(token.is_any(*_DOUBTS) and "filler" not in token for token in parse.tokens):
            return False
        if any("some_time" in token for token in parse.tokens) or _is_a_question(parse):
            return False
        if parse.is_aside and any(token.is_any("PLAYER", "NUMBER", "SCORE") for token in parse.unused):
            return False
        if {one.intent.name for one in parse.found} & {one.intent.name for one in found} and (
            parse.unused or any(token.is_guess or "not" in token for token in parse.tokens)
        ):
            return False
    return True

"""Counting the results of a message, and following its edits."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b
from itertools import islice
from typing import TypeAlias

from bot.club import changes, results
from bot.club.claims import Claim, Question, Recorded, Upheaval
from bot.club.formats import format_of
from bot.club.model import Actor, RecordedGame
from bot.club.state import State
from bot.club.talk.reports import Line
from bot.club.talk.utterances import Unread
from bot.problems import Problem, attempt

Verdict: TypeAlias = Recorded | Question | Upheaval | Problem


def fingerprint(text: str) -> str:
    """Tells whether a text has changed, without keeping it."""
    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def count_lines(state: State, actor: Actor, lines: Sequence[Line | Unread]) -> list[Verdict]:
    told = iter(
        _submitted(state, actor, [claim for line in lines if isinstance(line, Line) for claim in line.claims])
    )
    return [
        one
        for line in lines
        for one in ([line.problem] if isinstance(line, Unread) else islice(told, len(line.claims)))
    ]


def _submitted(state: State, actor: Actor, claims: Sequence[Claim]) -> list[Verdict]:
    """Working a large bracket out takes long, so it waits until a result needs it."""
    verdicts: list[Verdict] = []
    state.in_a_batch, followed = format_of(state.event).is_knockout, state.games.last_number
    for claim in claims:
        if state.in_a_batch and state.games.last_number > followed and not results.due_pairing(state, claim):
            changes.follow(state, actor)
            followed = state.games.last_number
        verdicts.append(attempt(partial(results.submit, state, actor, claim)))
    if state.in_a_batch and state.games.last_number > followed:
        changes.follow(state, actor)
    state.in_a_batch = False
    return verdicts


@dataclass
class Revision:
    """`kept` are the open questions left alone, and `orphans` the games of lines now unreadable."""

    verdicts: list[Verdict] = field(default_factory=list)
    kept: list[int] = field(default_factory=list)
    orphans: list[RecordedGame] = field(default_factory=list)


def revise(
    state: State,
    actor: Actor,
    message_id: int,
    lines: Sequence[Line | Unread],
    before: Sequence[str] | None,
    questions: Mapping[int, Claim],
) -> Revision:
    """Apply an edit. A line that did not change keeps whatever has become of it.

    `before` has the fingerprints of the message's earlier lines, unless they are no longer known.
    """
    revision, earlier = Revision(), Counter(before or ())
    games, questions = state.games.of_message(message_id), dict(questions)
    changed: list[Line | Unread] = []
    for line in lines:
        size = len(line.claims) if isinstance(line, Line) else len(games)
        is_same = earlier[fingerprint(line.text)] > 0
        earlier[fingerprint(line.text)] -= 1
        own = [game for game in games if game.typed == line.text and _may_be_of(game, line)][:size]
        asked = [key for key, claim in questions.items() if claim.typed == line.text][
            : max(1, size) - len(own)
        ]
        if not (own or asked or is_same) or (not own and _has_moved(line, games)):
            changed.append(line)
            continue
        taken = {game.number for game in own} | {questions.pop(key).replaces for key in asked}
        games = [game for game in games if game.number not in taken]
        revision.verdicts += [Recorded(game, "undone" if game.void else "recorded") for game in own]
        revision.kept += asked
        if not (own or asked):
            revision.verdicts.append(
                line.problem if isinstance(line, Unread) else Problem("left_alone", line=line.text)
            )

    games = [game for game in games if not game.void]
    claims = _paired_off(
        [claim for line in changed if isinstance(line, Line) for claim in line.claims], games
    )
    unread = [line.problem for line in changed if isinstance(line, Unread)]
    dropped = [game for game in games if game.number not in {claim.replaces for claim in claims}]
    if unread:  # any of those lines may be one of these games
        revision.orphans = dropped
    else:
        for game in reversed(dropped):  # later games may rest on earlier ones
            revision.verdicts.append(undone := results.undo(state, actor, game.number))
            if isinstance(undone, Recorded):
                state.games.put(undone.game._replace(message_id=None))
    if before is None:  # a line without a game may have been turned down long ago
        claims = [replace(claim, doubtful=claim.doubtful or not claim.replaces) for claim in claims]
    revision.verdicts += [*unread, *_submitted(state, actor, claims)]
    return revision


def _may_be_of(game: RecordedGame, line: Line | Unread) -> bool:
    """In a column of results, the same words on another line are about another board."""
    boards = [claim.pair for claim in line.claims if claim.round] if isinstance(line, Line) else []
    return not boards or game.pair in boards


def _has_moved(line: Line | Unread, games: Sequence[RecordedGame]) -> bool:
    """Whether a line now stands for a board to which the message used to give another result."""
    slots = (
        {(claim.round, claim.pair, claim.leg or 0) for claim in line.claims if claim.round}
        if isinstance(line, Line)
        else set()
    )
    return any(game.slot in slots and not game.void and game.typed != line.text for game in games)


def _paired_off(claims: list[Claim], games: Sequence[RecordedGame]) -> list[Claim]:
    """Each changed line takes the place of a game that is gone: one of the same players if there is one."""
    free = list(games)
    for same_players in (True, False):
        for at, claim in enumerate(claims):
            fitting = (
                game for game in free if not same_players or set(game.players) <= set(sum(claim.seats, ()))
            )
            if claim.replaces is None and (game := next(fitting, None)):
                free.remove(game)
                claims[at] = replace(claim, replaces=game.number)
    return claims

"""The one place where a problem becomes words."""

from collections.abc import Sequence

from bot.language.messages import Language
from bot.problems import Problem
from bot.views.document import Block, Document, Example, Text

_MOST_QUOTED = 6
# The correct example that goes with each kind of mistake.
_EXAMPLES = {
    "example.table": {
        *("no_table", "no_games", "not_square", "row_length", "rows_missing", "bad_cell", "negative"),
        *("number_too_large", "diagonal_filled", "diagonal_misplaced", "glued_digits", "standings_only"),
        "cells_disagree",
    },
    "example.crosstable": {"games_disagree"},
    "example.swiss": {"opponent_missing", "opponent_disagrees"},
    "example.games": {"bad_line", "names_run_together", "plays_self", "no_result_column"},
    "example.total": {"bad_total"},
    "example.elo": {
        "elo_incomplete",
        "elo_no_result",
        "elo_bad_score",
        "elo_bad_rating",
        "elo_bad_opponent",
        "bad_k",
        "elo_unmatched",
    },
    "example.whatif": {"whatif_usage"},
    "example.predict": {"predict_usage"},
    "example.check": {"check_usage"},
    "example.result": {"result_usage"},
}
_MENDED_BY_A_ROW = {
    "row_length",
    "bad_cell",
    "negative",
    "diagonal_filled",
    "diagonal_misplaced",
    "row_total",
}


def describe(problem: Problem, say: Language) -> str:
    return say(f"problem.{problem.key}", **problem.values)


def left_out_note(words: Sequence[str], say: Language) -> str:
    """The parts of a request that the answer takes no account of."""
    return say(
        "request.left_out",
        listed=", ".join(say("request.quoted", words=own) for own in words[:_MOST_QUOTED])
        + ", …" * (len(words) > _MOST_QUOTED),
    )


def refusal(problem: Problem, say: Language, in_chat: bool = True) -> Document:
    blocks: list[Block] = [Text(describe(problem, say))]
    if in_chat and problem.code in _MENDED_BY_A_ROW:
        blocks.append(Text(say("hint.send_row")))
    if in_chat and problem.picture:
        blocks.append(Text(say("hint.none_of_these")))
    example = next((key for key, codes in _EXAMPLES.items() if problem.code in codes), None)
    if example and not problem.options:
        blocks += [Text(say("hint.example"), caption=True), Example(say(example))]
    return Document(blocks)

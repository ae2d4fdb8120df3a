"""What became of reported results, and the questions about them."""

from collections.abc import Iterable

from bot.club.answers import offers_to_join
from bot.club.claims import Asking, Claim, Question, Recorded
from bot.club.results import numbered_game
from bot.club.state import State, score_text
from bot.language.messages import Language
from bot.problems import Problem
from bot.views.document import Document, Text
from bot.views.refusal import describe
from rating import Outcome


def verdict_line(state: State, verdict: Recorded | Problem, say: Language) -> str:
    if isinstance(verdict, Problem):
        return f"✗ {describe(verdict, say)}"
    return say(f"club.{verdict.action}", number=verdict.game.number, game=state.describe(verdict.game))


def verdicts_view(
    state: State, verdicts: Iterable[Recorded | Problem], say: Language, ended_round: int | None = None
) -> Document:
    lines = [verdict_line(state, verdict, say) for verdict in verdicts]
    lines += [say("club.round_complete", number=ended_round)] if ended_round else []
    return Document([Text("\n".join(lines))])


def _claimed(state: State, claim: Claim) -> str:
    return state.describe_result(claim.first[:1], claim.second[:1], claim.result, claim.sets)


def meaning_label(state: State, claim: Claim, say: Language) -> str:
    score = score_text(claim.result, None)
    if claim.result.first == claim.result.second:
        return say(
            "button.both_absent" if claim.result.outcome is Outcome.FORFEIT else "button.drawn", score=score
        )
    winner = state.players[(claim.first if claim.result.share else claim.second)[0]]
    return say("button.winner", name=winner.name)


def question_view(state: State, question: Question, say: Language) -> Document:
    claim, line = question.claim, question.claim.typed or ""
    match question.asking:
        case Asking.NAME:
            name = claim.doubts[claim.doubted_seat or 0]
            text = say("club.who_are_you" if offers_to_join(claim) else "club.who", name=name, line=line)
        case Asking.MEANING if claim.other_result:
            first, second = (state.players[side[0]].name for side in (claim.first, claim.second))
            text = say("club.which_result", line=line, first=first, second=second)
        case Asking.MEANING:
            text = say("club.is_it_a_result", line=line, game=_claimed(state, claim))
        case Asking.UNPAIRED:
            text = say("club.unpaired", game=_claimed(state, claim))
        case Asking.REPEAT:
            earlier = numbered_game(state, question.earlier or 0)
            text = say(
                "club.repeat",
                game=_claimed(state, claim),
                number=earlier.number,
                earlier=state.describe(earlier),
            )
    return Document([Text(text)])

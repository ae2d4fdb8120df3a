"""What became of reported results, and the questions about them."""

from collections.abc import Iterable

from bot.club.answers import offers_to_join
from bot.club.bracket import bracket_of
from bot.club.claims import Asking, Claim, Question, Recorded
from bot.club.formats import format_of
from bot.club.playoffs import awaits_playoff
from bot.club.progress import Progress
from bot.club.results import numbered_game
from bot.club.state import State, score_text
from bot.language.messages import Language
from bot.problems import Problem
from bot.views.document import Document, Heading, Text
from bot.views.refusal import describe
from bot.views.rounds import due_lines
from rating import Outcome

_MOST_DUE = 4
_NO_PROGRESS = Progress()


def verdict_line(state: State, verdict: Recorded | Problem, say: Language) -> str:
    if isinstance(verdict, Problem):
        return f"✗ {describe(verdict, say)}"
    return say(f"club.{verdict.action}", number=verdict.game.number, game=state.describe(verdict.game))


def verdicts_view(
    state: State,
    verdicts: Iterable[Recorded | Problem],
    say: Language,
    progress: Progress = _NO_PROGRESS,
) -> Document:
    lines = [verdict_line(state, verdict, say) for verdict in (*verdicts, *progress.followed)]
    lines += [say("club.instead_of_a_bye", number=progress.bye_taken_in)] if progress.bye_taken_in else []
    if progress.is_complete:
        lines.append(_ending(state, say))
    elif progress.ended_round and not format_of(state.event).is_knockout:
        lines.append(say("club.round_complete", number=progress.ended_round))
        lines += [say("club.pair_the_next")] * (
            format_of(state.event).pairable_round(state) == progress.ended_round + 1
        )
    lines += due_lines(state, progress.due[:_MOST_DUE], say)
    lines += [say("club.more_due")] * (len(progress.due) > _MOST_DUE)
    return Document([Text("\n".join(lines))])


def titled(view: Document, title: str | None) -> Document:
    return Document([Heading(title), *view.answer]) if title else view


def _ending(state: State, say: Language) -> str:
    if not format_of(state.event).is_knockout:
        return say("club.stage_complete" if awaits_playoff(state) else "club.all_played")
    winners = tuple(player for player, place in bracket_of(state).places().items() if place == 1)
    if not winners:
        return say("club.all_played")
    names = state.players[winners[0]].members or winners
    return say("club.has_won", name=state.name_of(winners), count=len(names))


def _claimed(state: State, claim: Claim) -> str:
    return state.describe_result(*claim.sides, claim.result, claim.sets)


def meaning_label(state: State, claim: Claim, say: Language) -> str:
    score = score_text(claim.result, None)
    if claim.result.first == claim.result.second:
        return say(
            "button.both_absent" if claim.result.outcome is Outcome.FORFEIT else "button.drawn", score=score
        )
    return say("button.winner", name=state.name_of(claim.sides[not claim.result.share]))


def question_view(state: State, question: Question, say: Language) -> Document:
    claim, line = question.claim, question.claim.typed or ""
    match question.asking:
        case Asking.NAME:
            name = claim.doubts[claim.doubted_seat or 0]
            text = say("club.who_are_you" if offers_to_join(claim) else "club.who", name=name, line=line)
        case Asking.MEANING if claim.other_result:
            first, second = map(state.name_of, claim.sides)
            text = say("club.which_result", line=line, first=first, second=second)
        case Asking.MEANING if (target := state.event.stage.target) and target not in (
            sum(claim.result[:2]),
            max(claim.result[:2]),
        ):
            text = say("club.off_target", game=_claimed(state, claim), count=target)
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

"""`erating explain`: the answers that the chat would give, as text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from bot.changes import CorrectRow
from bot.language.messages import Language
from bot.problems import Problem, attempt, phrase
from bot.reading.correction import RowCorrection
from bot.requests import beside, kinds
from bot.requests.answering import Lead, Showing, document_of, render
from bot.requests.planning import plan, understand_about
from bot.requests.understanding import COMMANDS, Understanding
from bot.subject import Method, Subject, rate_subject, read_subject
from bot.views.monospace import plain_text
from bot.views.refusal import left_out_note, refusal

_TEXT_FILES = (".csv", ".tex", ".txt")


class Job:
    """A table with the requests beside it, the words of `--ask`, and those that the options stand for."""

    def __init__(
        self,
        subject: Subject,
        method: Method,
        choices: Sequence[int],
        words: str | None,
        requests: Sequence[kinds.Request],
    ) -> None:
        pieces = beside.candidates_in_file(subject.file or b"")
        subject = _answered(subject, choices, pieces)
        taken, understood = beside.understand_beside(subject, pieces) if pieces else ((), Understanding())
        self._refusal = understood.problem
        self._plan = plan(
            replace(understood, requests=[*beside.with_ratings(understood.requests), *requests]), (), method
        )
        subject = replace(subject, requests=taken, changes=self._plan.changes)
        if words is not None:
            understood = self._understood(subject, words)
            self._plan = plan(
                replace(understood, requests=[*understood.requests, *requests]),
                self._plan.history,
                self._plan.method,
            )
        elif any(isinstance(request, kinds.Question) for request in requests):
            self._plan.requests = requests
        self._subject = replace(subject, changes=self._plan.changes)
        self.rated = rate_subject(self._subject, self._plan.method)
        asked = [request.code for request in self._plan.of_kind(kinds.InLanguage)]
        self.language = asked[0] if asked else understood.language

    def _understood(self, subject: Subject, words: str) -> Understanding:
        name, _, rest = words.strip().partition(" ")
        if name[:1] == "/" and name[1:] in COMMANDS:
            return understand_about(subject, self._plan.method, rest, name[1:])
        understood = understand_about(subject, self._plan.method, words.strip().removeprefix("/"))
        if understood.requests:
            return understood
        if RowCorrection.parse(words):
            return Understanding([CorrectRow(words)])
        nearest = [phrase(f"offer.{offer.label}") for offer in understood.offers]
        raise understood.problem or Problem("not_understood", nearest=tuple(nearest))

    def files(
        self, kind: kinds.FileKind, say: Language, question: kinds.Question | None = None
    ) -> dict[str, bytes]:
        return render(self._subject, self._showing(question or kinds.Ratings(), say), kind, self.rated)

    def _showing(self, question: kinds.Question, say: Language, lead: Lead | None = None) -> Showing:
        return Showing(say.code, question, self._plan.method, self._plan.fractions, lead=lead or Lead())

    def answers(self, say: Language, folder: Path | None) -> Iterator[str]:
        todo, lead = self._plan, self._plan.lead
        if self._refusal:
            yield plain_text(refusal(self._refusal, say, in_chat=False))
        yield from (say(f"say.{request.topic}") for request in todo.of_kind(kinds.Say))
        for request in todo.of_kind(kinds.RunCommand):
            yield say("help.tables" if request.name in ("help", "start") else "request.chat_only")
        for question in todo.questions:
            document = attempt(
                partial(document_of, self.rated, self._subject, self._showing(question, say, lead), say)
            )
            if isinstance(document, Problem) and len(todo.questions) == 1:
                raise document
            yield plain_text(
                refusal(document, say, in_chat=False) if isinstance(document, Problem) else document
            )
            lead = lead if isinstance(document, Problem) else Lead()
        for file in todo.of_kind(kinds.File):
            for name, data in self.files(file.kind or "csv", say, next(iter(todo.questions), None)).items():
                if folder:
                    (folder / name).write_bytes(data)
                    yield say("request.saved", name=str(folder / name))
                else:
                    yield (
                        data.decode("utf-8-sig")
                        if name.endswith(_TEXT_FILES)
                        else say("request.not_saved", name=name)
                    )
        if lead.left_out:
            yield left_out_note(lead.left_out, say)


def _answered(subject: Subject, choices: Sequence[int], pieces: Sequence[str]) -> Subject:
    """The subject with an answer to each question about its reading, as far as the choices go."""
    for choice in choices:
        question = attempt(partial(read_subject, replace(subject, requests=tuple(pieces))))
        if not isinstance(question, Problem) or choice > len(question.options):
            break
        subject = replace(subject, answers=(*subject.answers, (question.code, choice - 1)))
    return subject

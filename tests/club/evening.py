"""A tournament in memory, with no database and no chat."""

from itertools import count

from bot.club import answers, arbiter, lifecycle, messages, roster
from bot.club.answers import OpenQuestion
from bot.club.claims import Question, Recorded, Upheaval
from bot.club.formats import has_partners
from bot.club.lifecycle import Amendment
from bot.club.model import Actor, FormatName
from bot.club.standings import Position
from bot.club.talk.entries import parse_entries
from bot.club.talk.reports import Report, read_message


class Evening:
    """Olga organises. Anybody else acts under an account of that name."""

    def __init__(self, guests="", members="", format=None):
        self.now, self.people, self._accounts, self._messages = 1_000_000, [], {}, count(1)
        self.state = lifecycle.start((), 0, self.actor(), "Cup", "en")
        for name in filter(None, members.split(", ")):
            roster.join(self.state, self.actor(name))
        self.add(guests)
        if format:
            self.amend(format=FormatName(format))
        if format == "swiss":
            self.pair()

    def actor(self, name="Olga"):
        return Actor(
            self._accounts.setdefault(name, len(self._accounts) + 1), name, None, self.now, lambda: False
        )

    def player(self, name):
        return next(player for player in self.state.players.values() if player.name == name)

    def add(self, text, by="Olga"):
        return roster.enter(self.state, self.actor(by), parse_entries(text).players)

    def amend(self, **settings):
        return lifecycle.amend(self.state, self.actor(), Amendment(**settings))

    def pair(self):
        arbiter.pair_round(self.state, self.actor(), self.state.last_round + 1)

    def fix(self, white, black, number=None):
        sides = ((self.player(name).id,) for name in (white, black))
        return arbiter.fix_pair(self.state, self.actor(), *sides, number)

    def lines(self, text, by, message_id):
        said = read_message(
            text, list(self.state.players.values()), self.people, has_partners(self.state.event)
        )
        return Report(self.state, self.actor(by), message_id, self.now, self.state.current_round).lines(said)

    def report(self, text, by="Olga"):
        """What became of each line: a game, the kind of question asked, or a problem's code."""
        self.message_id, self._reporter = next(self._messages), by
        lines = self.lines(text, by, self.message_id)
        self._before = [messages.fingerprint(line.text) for line in lines]
        return self._told(messages.count_lines(self.state, self.actor(by), lines))

    def edit(self, text):
        """Edit the last report."""
        lines = self.lines(text, self._reporter, self.message_id)
        revision = messages.revise(
            self.state, self.actor(self._reporter), self.message_id, lines, self._before, {}
        )
        self._before = [messages.fingerprint(line.text) for line in lines]
        return self._told(revision.verdicts)

    def answer(self, choice, name=None):
        """Answer the last question."""
        actor = self.actor(self._reporter)
        asked = OpenQuestion(0, actor.id, *self.question)
        if choice is answers.Choice.JOIN:
            answers.admit_reporter(self.state, actor, asked)
        return self._told(
            answers.answer(self.state, actor, asked, choice, self.player(name).id if name else 0)
        )

    def _told(self, verdicts):
        told = []
        for verdict in verdicts:
            if isinstance(verdict, Recorded):
                action = "" if verdict.action == "recorded" else f"{verdict.action}: "
                told.append(action + self.state.describe(verdict.game))
            elif isinstance(verdict, Question):
                self.question = verdict
                told.append(f"{verdict.asking}?")
            elif isinstance(verdict, Upheaval):
                self.upheaval = verdict
                told.append(f"undoes {', '.join(str(game.number) for game in verdict.undone)}?")
            else:
                told.append(verdict.code)
        return told

    @property
    def games(self):
        return [self.state.describe(game) for game in self.state.games.counted()]

    @property
    def boards(self):
        name = {player.id: player.name for player in self.state.players.values()}
        return [(name[b.first_id], name[b.second_id]) for b in self.state.boards(self.state.current_round)]

    @property
    def due(self):
        return [tuple(map(self.state.name_of, pairing.sides)) for pairing in self.state.open_pairings]

    @property
    def points(self):
        position = Position.of(self.state)
        return dict(zip((player.name for player in position.players), position.points(), strict=True))

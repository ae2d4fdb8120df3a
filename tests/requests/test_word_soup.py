"""Whatever words are thrown together, the answer is a request, an offer or a refusal, and never a crash."""

import random
from contextlib import suppress

import pytest

from bot.language.lexicon import load_yaml
from bot.language.messages import language
from bot.problems import Problem
from bot.requests import kinds, storing
from bot.requests.answering import Showing, answer
from bot.requests.clause import Clause, NoFit
from bot.requests.elo import follow, is_about_elo, read_elo_query
from bot.requests.intents import grammar
from bot.requests.mentions import Field
from bot.requests.planning import Club, field_of, plan
from bot.requests.understanding import COMMANDS, understand, understand_command
from bot.subject import Method, Subject
from bot.views.elo import explain_elo
from bot.views.refusal import describe
from tests.samples import FOUR

TIMES = 400
ROUNDS = "Round 1\nAnn - Bob 3:2 OT\nCat - Dan 1:1\nRound 2\nBob - Cat 2:0\nDan - Ann 0:4"
SIGNS = (
    "0 1 2 3 4 10 0,5 1/2 2/3 1/0 100 1600 1900 5.5/9 2:1 0-1 1-1 +:- 3-1-0 , , . ? : - + = % X Zorro blah"
)


def soup(rng, code, names):
    concepts = list(load_yaml("requests", f"{code}.yaml")["concepts"].items())
    source = load_yaml("requests", "intents.yaml")["intents"]
    words = {name: entries.replace(" …", "").replace(" |", "").split(", ") for name, entries in concepts}
    words |= {"PLAYER": names, "NUMBER": SIGNS.split()[:13], "SCORE": ["2:1", "0-1"], "STRANGER": ["Zorro"]}
    words["ORDINAL"] = ["last", "1st", "второй", "0th", "9th"]
    patterns = [pattern.split() for intent in source.values() for pattern in intent["when"].split(",")]
    while True:
        terms = [rng.choice(term.split("/")) for term in rng.choice(patterns) if term[0] != "-"]
        needed = [name for term in terms for name in [term.removesuffix("*2")] * (1 + ("*" in term))]
        parts = [rng.choice(words[name]) for name in needed if name in words]
        parts += rng.sample(SIGNS.split() + names, rng.randrange(3))
        parts += [rng.choice(rng.choice(list(words.values()))) for _ in range(rng.randrange(2))]
        rng.shuffle(parts)
        yield " ".join(parts)


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize(("table", "club"), [(FOUR, None), (ROUNDS, None), (ROUNDS, Club(True, "Ann"))])
def test_requests(code, table, club):
    rng, say, subject, answered = random.Random(1), language(code), Subject((table,)), 0
    field = field_of(subject, Method(), club)
    for text, _ in zip(soup(rng, code, list(field.names)), range(TIMES), strict=False):
        try:
            is_command = rng.random() < 0.1
            understood = (
                understand_command(rng.choice(COMMANDS), text, field)
                if is_command
                else understand(text, field)
            )
            assert all(offer.words(say) for offer in understood.offers), text
            assert storing.load(storing.dump(understood.requests)) == tuple(understood.requests), text
            if understood.problem:
                raise understood.problem
            todo = plan(understood, (), Method())
            for question in (own for own in todo.questions if not isinstance(own, kinds.Sure | kinds.Race)):
                showing = Showing(code, question, todo.method, lead=todo.lead)
                answered += bool(answer(Subject((table,), changes=todo.changes), showing).html)
        except Problem as problem:
            assert describe(problem, say), text  # noqa: PT017
    assert answered > TIMES / 10


@pytest.mark.parametrize("field", [Field(), field_of(Subject((ROUNDS,)), Method())])
def test_every_builder_takes_any_clause(field):
    """The nearest intents are built from words that did not fit them."""
    built = 0
    for text, _ in zip(soup(random.Random(3), "en", ["Ann", "Bob"]), range(TIMES), strict=False):
        tokens = field.tokens(text)
        for intent in grammar().intents.values():
            with suppress(NoFit, Problem):
                built += len(intent.build(Clause(tokens, field, text)))
    assert built > TIMES


@pytest.mark.parametrize("code", ["en", "ru"])
def test_elo(code):
    rng, say, answered = random.Random(2), language(code), 0
    concepts = load_yaml("requests", f"{code}.yaml")["concepts"]
    cues = "me opponent beats loses draws k_factor unrated forfeit age out_of aim how_many performance to"
    words = [word for name in cues.split() for word in concepts[name].split(", ")[:4]] + SIGNS.split()

    def sentence(ratings):
        parts = rng.sample(words, rng.randrange(5)) + [str(rng.randrange(900, 2900)) for _ in range(ratings)]
        return " ".join(rng.sample(parts, len(parts)))

    for _ in range(2 * TIMES):
        try:
            is_about_elo(text := sentence(rng.choice((1, 2, 2, 2, 3))))
            query = read_elo_query(text)
            answered += bool(explain_elo(query, say).answer)
            explain_elo(follow(query, sentence(rng.randrange(2))) or query, say)
        except Problem as problem:
            assert describe(problem, say), text  # noqa: PT017
    assert answered > TIMES / 2

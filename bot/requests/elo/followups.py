"""A few words that change the last question about Elo: «а если K=40?», `and for my opponent?`."""

from dataclasses import replace

from bot.elo_query import Detail, EloGame, EloQuery, games_adding_up
from bot.problems import Problem, phrase
from bot.requests.elo.games import results_in, take_games
from bot.requests.elo.reading import asks_for_a_target, for_the_opponent, take_target
from bot.requests.elo.sentence import OWN, VERBS, Sentence, apply_age, rating_of

_LONGEST = 200
_MOST_UNKNOWN_WORDS = 3
_OF_A_TABLE = (
    "e_rating",
    "total",
    "prize",
    "scale",
    "weakness",
    "fraction",
    "pdf",
    "picture",
    "chart",
    "export",
    "standings",
)
_ASKS_WHY = ("why", "explain", "whence", "high", "working", "work", "wrong", "check")


def follow(last: EloQuery, text: str) -> EloQuery | None:
    """The question with the change, or None if the words are no follow-up."""
    sentence = Sentence(text[:_LONGEST], last)
    if len(text) > _LONGEST or _changes_the_subject(sentence):
        return None
    if not last.is_own and sentence.has("RATING") and sentence.has("opponent", *OWN):
        last = for_the_opponent(last)  # "my rating" is the writer's, whichever side was shown last
    query = replace(last, games=list(last.games), notes=[], left_out=[], lead=None, k=None)
    sentence.take_settings(query)
    total = sentence.take_total()
    apply_age(query, sentence.take_age())
    is_set = query.k is not None or sentence.has("fide", "rapid", "blitz", "by_formula", "national")
    own_k, query.k = query.k, query.k or last.k
    if sentence.left("RATING"):
        _with_a_rating(sentence, query)
    elif total:
        opponents = [game.opponent for game in last.games if game.opponent and not game.forfeit]
        if len(set(opponents)) > 1 and len(opponents) != total[1]:
            raise Problem("elo_unmatched", results=total[1], opponents=len(opponents))
        query.detail = Detail.TOTAL if len(set(opponents)) > 1 else Detail.AVERAGE
        query.games = games_adding_up((opponents * total[1])[: total[1]], total[0])
    elif _asks_for_the_opponent(sentence):
        query = replace(for_the_opponent(query), k=own_k)
    elif results_in(sentence) and not sentence.has("why"):
        _with_a_result(sentence, query)
    elif sentence.has(*VERBS) and len(query.games) == 1 and not sentence.has("why"):
        query.games, query.target = [query.games[0]._replace(score=None)], None  # "if I hadn't lost"
    elif sentence.has("performance") and query.counted:
        query.rating, query.performance = None, True
    elif not is_set and sentence.has(*_ASKS_WHY, "chance"):
        query.lead = phrase("elo.lesson")
    elif not is_set:
        return None
    needs_each = query.rating is None or query.target or query.detail is not Detail.EACH
    if not query.games or (needs_each and not query.counted):
        raise Problem("elo_incomplete")
    if any(game.score is None and not game.forfeit for game in query.games[len(query.games) == 1 :]):
        raise Problem("elo_which_game")
    query.left_out = sentence.unknown_words
    return query if len(" ".join(query.left_out).split()) <= _MOST_UNKNOWN_WORDS else None


def _changes_the_subject(sentence: Sentence) -> bool:
    """The words are about a table, somebody's name, or Elo in general."""
    is_general = (
        sentence.has("define", "work")
        and sentence.has("elo", "rating", "k_factor", "method", "performance")
        and not sentence.has("RATING", "NUMBER", "opponent", "me", *VERBS)
    )
    has_a_name = any(not token.concepts and token.text[0].isupper() for token in sentence.tokens[1:])
    return is_general or has_a_name or sentence.has(*_OF_A_TABLE)


def _asks_for_the_opponent(sentence: Sentence) -> bool:
    is_named = sentence.has("opponent") or (sentence.has("another") and sentence.has("how_many"))
    is_supposed = sentence.has("suppose", "unreal", "future") and bool(results_in(sentence))
    return is_named and not is_supposed and not sentence.has("why")


def _with_a_rating(sentence: Sentence, query: EloQuery) -> None:
    [token, *others] = sentence.left("RATING")
    before = list(sentence.run(token, -1))
    if asks_for_a_target(sentence):
        take_target(sentence, query, query.rating)
    elif others or (sentence.has("more", "add", "then") and sentence.has(*VERBS)):
        query.games, query.target = [*query.games, *take_games(sentence, query, None)], None
    elif any(other.is_any(*OWN) for other in before) and not any(
        other.is_any("opponent", "versus", "game", *VERBS) for other in before
    ):
        query.rating = rating_of(token, sentence)
    elif len({game.opponent for game in query.games}) > 1:
        named, results = [game for game in query.games if game.opponent == token.value], results_in(sentence)
        if len(named) != 1 or len(results) != 1:
            raise Problem("elo_which_game")
        query.games[query.games.index(named[0])] = EloGame(named[0].opponent, results[0].score)
        return
    else:
        query.games = [game._replace(opponent=rating_of(token, sentence, 1)) for game in query.games]
    sentence.use([token])
    if results_in(sentence) and not query.target:
        _with_a_result(sentence, query)


def _with_a_result(sentence: Sentence, query: EloQuery) -> None:
    """Of several games, one is picked by its place: `if I had won the last`."""
    score = results_in(sentence)[0].score
    places = sentence.left("ORDINAL", "NUMBER")
    sentence.use(places)
    if len(query.games) == 1 or (not places and sentence.has("each")):
        chosen = range(len(query.games))
    elif (
        places
        and query.detail is Detail.EACH
        and 0 < abs(place := int(places[0].value or 0)) <= len(query.games)
    ):
        chosen = range(at := (place - (place > 0)) % len(query.games), at + 1)
    else:
        raise Problem("elo_which_game")
    query.games = [
        EloGame(game.opponent, score) if at in chosen else game for at, game in enumerate(query.games)
    ]
    query.target = None

"""A few words that change the last question about Elo: «а если K=40?», `and for my opponent?`."""

from dataclasses import replace

from bot.elo_query import Detail, EloGame, EloQuery, games_adding_up
from bot.problems import Problem, phrase
from bot.requests.elo.games import results_in, take_games
from bot.requests.elo.reading import asks_for_a_target, take_target
from bot.requests.elo.sentence import OWN, VERBS, Sentence, apply_age, rating_of

_LONGEST = 200
_MOST_UNKNOWN_WORDS = 3
_ASKS_WHY = ("why", "explain", "whence", "high", "working", "wrong", "check")


def follow(last: EloQuery, text: str) -> EloQuery | None:
    """The question with the change, or None if the words are no follow-up."""
    sentence = Sentence(text[:_LONGEST])
    if len(text) > _LONGEST or (
        sentence.has("define", "work", "e_rating") and not sentence.has("RATING", "NUMBER", "opponent", "me")
    ):
        return None
    query = replace(last, games=list(last.games), notes=[], left_out=[], lead=None, k=None)
    sentence.take_settings(query)
    total = sentence.take_total()
    apply_age(query, sentence.take_age())
    is_set = query.k is not None or sentence.has("fide", "rapid", "blitz", "by_formula", "national")
    own_k, query.k = query.k, query.k or last.k
    if sentence.left("RATING"):
        _with_a_rating(sentence, query)
    elif total:
        opponents = [opponent for opponent, _ in last.counted or [(last.games[0].opponent or 0, 0)]]
        if len(set(opponents)) > 1 and len(opponents) != total[1]:
            raise Problem("elo_unmatched", results=total[1], opponents=len(opponents))
        query.detail = Detail.TOTAL if len(set(opponents)) > 1 else Detail.AVERAGE
        query.games = games_adding_up((opponents * total[1])[: total[1]], total[0])
    elif sentence.has("opponent") and not (sentence.has("suppose", "unreal") and results_in(sentence)):
        query = replace(_for_the_opponent(query), k=own_k)
    elif results_in(sentence) and not sentence.has("why"):
        _with_a_result(sentence, query)
    elif sentence.has("performance") and query.counted:
        query.rating, query.performance = None, True
    elif not is_set and sentence.has(*_ASKS_WHY, "chance"):
        query.lead = phrase("elo.lesson")
    elif not is_set:
        return None
    query.left_out = sentence.unknown_words
    return query if len(" ".join(query.left_out).split()) <= _MOST_UNKNOWN_WORDS else None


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
        raise Problem("elo_which_game")
    else:
        query.games = [game._replace(opponent=rating_of(token, sentence, 1)) for game in query.games]
    sentence.use([token])
    if sentence.left(*VERBS) and not query.target:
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


def _for_the_opponent(query: EloQuery) -> EloQuery:
    [opponent, *others] = {game.opponent for game in query.games}
    if others or opponent is None or query.rating is None or query.target:
        raise Problem("elo_which_opponent")
    games = [
        EloGame(query.rating, None if score is None else 1 - score, forfeit)
        for _, score, forfeit in query.games
    ]
    lead = phrase("elo.for_opponent", rating=opponent) if query.is_own else None
    return replace(query, rating=opponent, games=games, is_own=not query.is_own, lead=lead)

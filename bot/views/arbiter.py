"""What an arbiter's controls would do, and have done."""

from collections.abc import Sequence

from bot.club.arbiter import Arranged, Cancellation, plans
from bot.club.claims import Upheaval
from bot.club.formats import format_of
from bot.club.formats.knockout import playoff_sides
from bot.club.model import Pairing, RecordedGame
from bot.club.state import State
from bot.language.messages import Language
from bot.views.document import Document, Heading, Text
from bot.views.games import game_line
from bot.views.rounds import bye_line

_MOST_GAMES_LISTED = 20


def sides_text(state: State, pairing: Pairing) -> str:
    return " — ".join(state.name_of(side) for side in pairing.sides if side)


def _line(state: State, pairing: Pairing, say: Language) -> str:
    return sides_text(state, pairing) if len(pairing.players) > 1 else bye_line(state, pairing, say)


def arranged_view(state: State, arranged: Sequence[Arranged], say: Language) -> Document:
    lines = []
    for action, wish, others in arranged:
        lines.append(say(f"arbiter.{action}", number=wish.round, what=_line(state, wish, say)))
        if others:
            lines.append(
                say("arbiter.also_changed", listed="; ".join(_line(state, one, say) for one in others))
            )
        if format_of(state.event).uses_buchholz and action in ("planned", "paired"):
            earlier = {
                pairing.pair: pairing.round for pairing in state.pairings if pairing.round < wish.round
            }
            again = (one for one in (wish, *others) if one.second_id and one.pair in earlier)
            lines += [
                say("arbiter.met_before", what=sides_text(state, one), number=earlier[one.pair])
                for one in again
            ]
    return Document([Text("\n".join(lines))])


def controls_view(state: State, say: Language) -> Document:
    rules = format_of(state.event)
    kind = (
        "partners"
        if rules.has_partners
        else "swiss"
        if rules.is_paired_by_round
        else "knockout"
        if rules.is_knockout
        else "schedule"
    )
    text = Text(say(f"arbiter.controls_{kind}"))
    return Document([Heading(state.event.name), text, *plan_lines(state, plans(state), say)])


def plan_lines(state: State, planned: Sequence[Pairing], say: Language) -> list[Text]:
    lines = [say("arbiter.planned", number=wish.round, what=_line(state, wish, say)) for wish in planned]
    return [Text("\n".join(lines))] if lines else []


def _taken_back(state: State, games: Sequence[RecordedGame], say: Language) -> list[Text]:
    lines = [game_line(state, game, say) for game in games[:_MOST_GAMES_LISTED]] + ["…"] * (
        len(games) > _MOST_GAMES_LISTED
    )
    return [Text("\n".join([say("arbiter.would_take_back", count=len(games)), *lines]))] if games else []


def cancellation_view(state: State, cancelled: Cancellation, say: Language) -> Document:
    question = Text(say(f"arbiter.cancel_{cancelled.pairings}", number=cancelled.number))
    return Document([question, *_taken_back(state, cancelled.undone, say), Text(say("club.go_ahead"))])


def upheaval_view(state: State, upheaval: Upheaval, say: Language) -> Document:
    game = upheaval.game
    key = "arbiter.would_undo" if game.void else "arbiter.would_correct"
    opening = [say(key, number=game.number, game=state.describe(game))]
    opening += [say(f"arbiter.playoff_{upheaval.playoff}")] if upheaval.playoff != "kept" else []
    return Document(
        [Text(" ".join(opening)), *_taken_back(state, upheaval.undone, say), Text(say("club.go_ahead"))]
    )


def playoff_view(state: State, level: Sequence[tuple[int, int]], say: Language) -> Document:
    """Those who are `level` are a player who got in and one who did not."""
    seeds = ", ".join(map(state.name_of, playoff_sides(state, state.event.stage)))
    notes = [
        say(
            "arbiter.level_at_the_cut", inside=state.players[inside].name, outside=state.players[outside].name
        )
        for inside, outside in level
    ]
    notes += [say("arbiter.choose_by_name")] * bool(notes)
    return Document(
        list(map(Text, filter(None, [say("arbiter.playoff_begun", listed=seeds), "\n".join(notes)])))
    )

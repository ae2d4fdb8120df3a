"""A chat's tournament: its set-up, players, rounds, games and log."""

from collections.abc import Sequence
from datetime import UTC, datetime

from babel.dates import format_date

from bot.club.formats import format_of
from bot.club.lifecycle import Consequences
from bot.club.model import Event, LogEntry, Player, RecordedGame
from bot.club.roster import Entered
from bot.club.state import State
from bot.language.messages import Language
from bot.reading.numbers import result_text
from bot.views import document
from bot.views.document import Block, Document, Heading, Text

_MOST_CHANGES_SHOWN = 30


def day(moment: float, say: Language) -> str:
    return format_date(datetime.fromtimestamp(moment, UTC), "d MMMM y", say.code)


def overview(state: State, say: Language) -> Document:
    event = state.event
    names = [say("club.withdrawn", name=p.name) if p.withdrawn else p.name for p in state.players.values()]
    players = (
        say("club.players", count=len(names), listed=_listed(names)) if names else say("club.no_players")
    )
    return Document(
        [Heading(event.name), Text(rules(event, say)), Text(players), Text(say("club.next_steps"))]
    )


def rated_name(player: Player) -> str:
    return f"{player.name} {player.elo}" if player.elo else player.name


def players_view(state: State, say: Language) -> Document:
    def line(player: Player) -> str:
        key = "withdrawn" if player.withdrawn else "guest" if player.user_id is None else "member_name"
        return say(f"club.{key}", name=rated_name(player))

    listed = "\n".join(f"{number}. {line(player)}" for number, player in enumerate(state.players.values(), 1))
    return Document(
        [Heading(state.event.name), Text(listed or say("club.no_players")), Text(say("club.players_hint"))]
    )


def entered_text(entered: Entered, titles: Sequence[str], say: Language) -> str:
    lines = [
        say(f"club.{kind}", listed=_listed(list(map(rated_name, players))))
        for kind, players in entered._asdict().items()
        if players
    ]
    return "\n".join(
        [*lines, *([say("club.titles_left_out", listed=", ".join(dict.fromkeys(titles)))] if titles else [])]
    )


def consequences_view(proposed: Event, consequences: Consequences, say: Language) -> Document:
    """What a change of settings would do to the games already played."""
    blocks: list[Block] = [Text(say("club.proposed", rules=rules(proposed, say)))]
    if changes := consequences.points:
        rows = [[name, say.points(before), "→", say.points(after)] for name, before, after in changes]
        blocks.append(Text(say("club.points_would_change", count=len(changes)), caption=True))
        heads = [say("column.name"), say("column.before"), "", say("column.after")]
        blocks.append(document.Table([heads, *rows[:_MOST_CHANGES_SHOWN]], "lrrr", header=True, elastic=0))
    if consequences.moved_games:
        blocks.append(Text(say("club.games_would_move", count=consequences.moved_games)))
    return Document([*blocks, Text(say("club.go_ahead"))])


def rules(event: Event, say: Language) -> str:
    return say(
        "club.rules",
        format=say(f"format.{event.format}"),
        win=say.points(event.win_points),
        draw=say.points(event.draw_points),
        sets=say("club.as_sets" if event.count_sets else "club.as_match"),
        ranking=say("club.by_rating" if event.rank_by_rating else "club.by_points"),
    )


def round_view(state: State, number: int, say: Language) -> Document:
    players, pairings = state.players, state.in_round(number)
    lines, waiting = [], []
    for board, pairing in enumerate(state.boards(number), 1):
        first, second = players[pairing.first_id].name, players[pairing.second_id or 0].name
        game = state.games.by_slot.get(pairing.slot)
        lines.append(
            f"{board}. {first} — {second}  {result_text(game.result_for(pairing.first_id)) if game else '…'}"
        )
        waiting += [] if game else [first, second]
    for bye in (pairing for pairing in pairings if pairing.second_id is None):
        lines.append(
            say("club.half_bye" if bye.requested == 0.5 else "club.bye", name=players[bye.first_id].name)
        )
    seated = {player for pairing in pairings for player in pairing.pair}
    if resting := [
        player.name for player in players.values() if player.id not in seated and not player.withdrawn
    ]:
        lines.append(say("club.resting", names=resting))
    key = "club.round" if format_of(state.event).is_paired_by_round else "club.round_of"
    title = say(key, name=state.event.name, number=number, last=state.last_round)
    status = say("club.waiting", listed=_listed(waiting)) if waiting else say("club.round_done")
    return Document([Heading(title), Text("\n".join(lines)), Text(status)])


def game_line(state: State, game: RecordedGame, say: Language) -> str:
    return say("club.game_void" if game.void else "club.game", number=game.number, game=state.describe(game))


def games_view(state: State, games: Sequence[RecordedGame], say: Language) -> Document:
    lines = "\n".join(game_line(state, game, say) for game in games)
    return Document(
        [Heading(say("club.games", name=state.event.name)), Text(lines), Text(say("club.games_hint"))]
    )


def log_view(entries: Sequence[LogEntry], say: Language) -> Document:
    lines = [
        f"{datetime.fromtimestamp(entry.created_at, UTC):%d.%m %H:%M} {entry.actor_name}: "
        + say(f"log.{entry.action}", number=entry.game or 0, detail=entry.detail[:200])
        for entry in entries
    ]
    return Document([Heading(say("log.title")), Text("\n".join(lines) or say("log.empty"))])


def _listed(names: Sequence[str]) -> str:
    return ("; " if any("," in name for name in names) else ", ").join(names)

"""A tournament's set-up: its format, settings and players."""

from collections.abc import Sequence
from datetime import UTC, datetime

from babel.dates import format_date

from bot.club.formats import FORMATS, format_of, has_partners
from bot.club.lifecycle import Consequences
from bot.club.model import Event, FormatName, Player, Stage, group_letter
from bot.club.roster import Entered
from bot.club.state import State
from bot.language.messages import Language
from bot.views import document
from bot.views.document import Block, Document, Heading, Text
from bot.views.rounds import due_lines, listed

_MOST_CHANGES_SHOWN = 30


def day(moment: float, say: Language) -> str:
    return format_date(datetime.fromtimestamp(moment, UTC), "d MMMM y", say.code)


def overview(state: State, say: Language) -> Document:
    event = state.event
    names = [say("club.withdrawn", name=p.name) if p.withdrawn else p.name for p in state.players.values()]
    players = say("club.players", count=len(names), listed=listed(names)) if names else say("club.no_players")
    if len(state.groups) > 1:
        groups = (listed([state.players[one].name for one in group]) for group in state.groups)
        players = "\n".join(
            f"{say('club.group', letter=group_letter(n))}: {own}" for n, own in enumerate(groups)
        )
    own = format_of(event)
    sides = "partners" if has_partners(event) else "pairs" if event.doubles else "singles"
    steps = [say(f"club.next_steps_{sides}")]
    steps += [say("club.see_the_round")] * own.has_rounds
    return Document([Heading(event.name), Text(rules(event, say)), Text(players), Text("\n".join(steps))])


def rated_name(player: Player) -> str:
    """Three figures would look like part of the name."""
    if not player.elo:
        return player.name
    return f"{player.name} {player.elo}" if player.elo >= 1000 else f"{player.name} ({player.elo})"


def players_view(state: State, say: Language) -> Document:
    def line(player: Player) -> str:
        key = "withdrawn" if player.withdrawn else "guest" if player.user_id is None else "member_name"
        return say(f"club.{key}", name=rated_name(player))

    lines = "\n".join(f"{number}. {line(player)}" for number, player in enumerate(state.players.values(), 1))
    return Document(
        [Heading(state.event.name), Text(lines or say("club.no_players")), Text(say("club.players_hint"))]
    )


def entered_text(entered: Entered, titles: Sequence[str], say: Language) -> str:
    lines = [
        say(f"club.{kind}", listed=listed(list(map(rated_name, players))))
        for kind, players in entered._asdict().items()
        if players
    ]
    return "\n".join(
        [*lines, *([say("club.titles_left_out", listed=", ".join(dict.fromkeys(titles)))] if titles else [])]
    )


def places_given(state: State, latecomers: Sequence[int], say: Language) -> list[str]:
    """The group or the match that each has been put in."""
    if format_of(state.event).is_knockout:
        own = [board for board in state.open_pairings if not set(board.players).isdisjoint(latecomers)]
        return due_lines(state, own, say)
    players = (state.players[one] for one in latecomers)
    return [
        say("club.in_group", name=p.name, letter=group_letter(p.group))
        for p in players
        if p.group is not None
    ]


def consequences_view(proposed: Event, consequences: Consequences, say: Language) -> Document:
    """What a change of settings would do to the games already played."""
    blocks: list[Block] = [Text(say("club.proposed", rules=rules(proposed, say)))]
    if changes := consequences.points:
        rows = [[name, say.points(before), "→", say.points(after)] for name, before, after in changes]
        blocks.append(Text(say("club.points_would_change", count=len(changes)), caption=True))
        heads = [say("column.name"), say("column.before"), "", say("column.after")]
        blocks.append(document.Table([heads, *rows[:_MOST_CHANGES_SHOWN]], "lrrr", header=True, elastic=0))
    if consequences.moved_games:
        blocks.append(
            Text(
                say(
                    "club.games_would_be_extras"
                    if format_of(proposed).is_knockout
                    else "club.games_would_move",
                    count=consequences.moved_games,
                )
            )
        )
    return Document([*blocks, Text(say("club.go_ahead"))])


def rules(event: Event, say: Language) -> str:
    first, stage = FORMATS[event.stages[0].format], event.stages[0]
    formats = say("club.then").join(_stage_text(one, say) for one in event.stages)
    formats += f" · {say('club.doubles')}" if event.doubles and not first.has_partners else ""
    if stage.advance and not (event.stage_number or first.is_knockout):
        key = "club.advance_from_groups" if stage.format is FormatName.GROUPS else "club.advance"
        formats += f" · {say(key, count=stage.advance)}"
    if first.is_knockout:
        return say("club.knockout_rules", format=formats)
    if first.has_partners and event.count_sets and event.win_points == 1 and not event.rank_by_rating:
        return say("club.partners_rules", format=formats)
    return say(
        "club.rules",
        format=formats,
        win=say.points(event.win_points),
        draw=say.points(event.draw_points),
        sets=say("club.as_sets" if event.count_sets else "club.as_match"),
        ranking=say("club.by_rating" if event.rank_by_rating else "club.by_points"),
    )


def _stage_text(stage: Stage, say: Language) -> str:
    counts = ((name, getattr(stage, name)) for name in ("rounds", "courts", "target", "groups", "group_size"))
    details = [say(f"club.so_many_{name}", count=count) for name, count in counts if count]
    details += [say("club.with_third_place")] * (stage.third_place and stage.format is FormatName.KNOCKOUT)
    return ", ".join([say(f"format.{stage.format}"), *details])

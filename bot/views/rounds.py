"""A chat's tournament: its set-up, players, rounds, games and log."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby

from babel.dates import format_date

from bot.club.bracket import bracket_of
from bot.club.formats import FORMATS, format_of
from bot.club.formats.base import Format
from bot.club.lifecycle import Consequences
from bot.club.model import Event, FormatName, LogEntry, Pairing, Player, RecordedGame, Stage, group_letter
from bot.club.places import stage_name
from bot.club.position import Knockout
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
    if len(state.groups) > 1:
        groups = (_listed([state.players[one].name for one in group]) for group in state.groups)
        players = "\n".join(
            f"{say('club.group', letter=group_letter(n))}: {listed}" for n, listed in enumerate(groups)
        )
    own = format_of(event)
    steps = [
        say(
            "club.next_steps_" + ("partners" if own.has_partners else "pairs" if event.doubles else "singles")
        )
    ]
    steps += [say("club.see_the_round")] * own.has_rounds
    return Document([Heading(event.name), Text(rules(event, say)), Text(players), Text("\n".join(steps))])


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


def places_given(state: State, latecomers: Sequence[int], say: Language) -> list[str]:
    """The group or the match that each has been put in."""
    if format_of(state.event).is_knockout:
        own = [board for board in state.open_pairings if not set(board.players).isdisjoint(latecomers)]
        return [due_line(state, board, say) for board in own]
    players = (state.players[one] for one in latecomers)
    return [
        say("club.in_group", name=p.name, letter=group_letter(p.group))
        for p in players
        if p.group is not None
    ]


def due_line(state: State, due: Pairing, say: Language) -> str:
    first, second = map(state.name_of, due.sides)
    stage = match_titles(state, due.stage, say)[due.match or 0]
    return say("club.tiebreak_due" if due.leg else "club.match_due", first=first, second=second, stage=stage)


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
    counts = ((name, getattr(stage, name)) for name in ("rounds", "courts", "groups", "group_size"))
    details = [say(f"club.so_many_{name}", count=count) for name, count in counts if count]
    details += [say("club.with_third_place")] * (stage.third_place and stage.format is FormatName.KNOCKOUT)
    return ", ".join([say(f"format.{stage.format}"), *details])


def match_titles(state: State, stage: int, say: Language) -> dict[int, str]:
    """Such as "semi-final", by each match's place in the bracket."""
    knockout = Knockout(stage, bracket_of(state, stage), [])
    return {match.number: say.say(stage_name(knockout, match)) for match in knockout.bracket.matches}


def bye_line(state: State, bye: Pairing, say: Language) -> str:
    rules = _rules(state, bye.stage)
    key = {0.5: "half_bye", 0: "zero_bye"}.get(1 if bye.requested is None else bye.requested, "bye")
    key = "goes_through" if rules.is_knockout else "sits_out" if rules.has_partners else key
    return say(f"club.{key}", name=state.players[bye.first_id].name)


def round_view(state: State, number: int, say: Language) -> Document:
    """It names each player once. Only a tie-break game names its two again."""
    pairings, boards = state.in_round(number), state.boards(number)
    if not pairings:
        return Document([Heading(state.event.name), Text(say("club.no_pairings"))])
    stage = pairings[0].stage
    parts, idle = _board_lines(state, stage, boards, say), _idle_lines(state, stage, pairings, say)
    parts = [parts[0] + idle] if len(parts) == 1 else [*parts, idle]
    last = _last_round(state, stage)
    title = say(
        "club.round_of" if last else "club.round", name=state.event.name, number=number, last=last or 0
    )
    waiting = sum(not state.game_at(board) for board in boards)
    status = say("club.waiting", count=waiting) if waiting else say("club.round_done")
    status += (
        f" {say('club.scores_hint')}"
        if waiting and state.event.count_sets and boards[0].first_partners
        else ""
    )
    return Document([Heading(title), *(Text("\n".join(part)) for part in parts if part), Text(status)])


def _rules(state: State, stage: int) -> Format:
    return FORMATS[state.event.stages[stage].format]


def _last_round(state: State, stage: int) -> int | None:
    """Where it is known. A bracket's rounds have names instead."""
    if _rules(state, stage).is_paired_by_round or _rules(state, stage).is_knockout:
        return state.event.stages[stage].rounds
    return max(pairing.round for pairing in state.pairings if pairing.stage == stage)


def _board_lines(state: State, stage: int, boards: Sequence[Pairing], say: Language) -> list[list[str]]:
    """In paragraphs: one for each group, or each part of a bracket."""
    titles = match_titles(state, stage, say) if _rules(state, stage).is_knockout else {}

    def heading(board: Pairing) -> str:
        if titles:
            return say("club.tiebreak_game") if board.leg else titles[board.match or 0].capitalize()
        group = state.players[board.first_id].group
        return "" if group is None else say("club.group", letter=group_letter(group))

    def line(place: int, board: Pairing) -> str:
        game, (first, second) = state.game_at(board), map(state.name_of, board.sides)
        return f"{place}. {first} — {second}  {result_text(game.result_for(board.first_id)) if game else '…'}"

    return [
        [*filter(None, [title]), *(line(*one) for one in own)]
        for title, own in groupby(enumerate(boards, 1), lambda one: heading(one[1]))
    ]


def _idle_lines(state: State, stage: int, pairings: Sequence[Pairing], say: Language) -> list[str]:
    byes = [pairing for pairing in pairings if pairing.second_id is None]
    if _rules(state, stage).is_knockout:
        through = [state.players[bye.first_id].name for bye in byes]
        return [say("club.go_through", listed=_listed(through))] * bool(through)
    seated = {player for pairing in pairings for player in pairing.players}
    resting = [player.name for player in state.active if player.id not in seated]
    return [bye_line(state, bye, say) for bye in byes] + [
        say("club.resting", listed=_listed(resting))
    ] * bool(resting)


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

"""A tournament's rounds, and who is due to play whom."""

from collections import defaultdict
from collections.abc import Sequence

from bot.club.bracket import bracket_of
from bot.club.formats import FORMATS
from bot.club.formats.base import Format
from bot.club.model import Pairing, group_letter
from bot.club.places import stage_name
from bot.club.position import Knockout
from bot.club.state import State
from bot.language.messages import Language
from bot.reading.numbers import result_text
from bot.views.document import Document, Heading, Text


def due_lines(state: State, due: Sequence[Pairing], say: Language) -> list[str]:
    """Of a bracket's next matches."""
    titles, lines = match_titles(state, due, say), []
    for board in due:
        first, second = map(state.name_of, board.sides)
        key = "club.tiebreak_due" if board.leg else "club.match_due"
        lines.append(say(key, first=first, second=second, stage=titles[board.match]))
    return lines


def match_titles(state: State, boards: Sequence[Pairing], say: Language) -> dict[int | None, str]:
    """Such as "semi-final", by each board's place in its bracket."""
    if not boards:
        return {}
    knockout = Knockout(boards[0].stage, bracket_of(state, boards[0].stage))
    matches = [knockout.bracket.matches[board.match or 0] for board in boards]
    alike = {(match.section, match.column): match for match in matches}
    titles = {column: say.say(stage_name(knockout, match)) for column, match in alike.items()}
    return {match.number: titles[match.section, match.column] for match in matches}


def bye_line(state: State, bye: Pairing, say: Language) -> str:
    rules = _rules(state, bye.stage)
    key = {0.5: "half_bye", 0: "zero_bye"}.get(1 if bye.requested is None else bye.requested, "bye")
    key = "goes_through" if rules.is_knockout else "sits_out" if rules.has_partners else key
    return say(f"club.{key}", name=state.name_of(bye.players))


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
    titles = match_titles(state, boards, say) if _rules(state, stage).is_knockout else {}

    def heading(board: Pairing) -> str:
        if titles:
            return say("club.tiebreak_game") if board.leg else titles[board.match].capitalize()
        group = state.players[board.first_id].group
        return "" if group is None else say("club.group", letter=group_letter(group))

    def line(place: int, board: Pairing) -> str:
        game, (first, second) = state.game_at(board), map(state.name_of, board.sides)
        label = say("club.court", number=place) if _rules(state, stage).has_partners else f"{place}."
        return f"{label} {first} — {second}  {result_text(game.result_for(board.first_id)) if game else '…'}"

    parts: dict[str, list[str]] = defaultdict(list)
    for place, board in enumerate(boards, 1):
        parts[heading(board)].append(line(place, board))
    return [[title, *lines] if title else lines for title, lines in parts.items()]


def _idle_lines(state: State, stage: int, pairings: Sequence[Pairing], say: Language) -> list[str]:
    byes = [pairing for pairing in pairings if pairing.second_id is None]
    if _rules(state, stage).is_knockout:
        through = [state.name_of(bye.players) for bye in byes]
        return [say("club.go_through", listed=listed(through))] * bool(through)
    seated = {player for pairing in pairings for player in pairing.players}
    resting = [player.name for player in state.active if player.id not in seated]
    return [bye_line(state, bye, say) for bye in byes] + [say("club.resting", listed=listed(resting))] * bool(
        resting
    )


def listed(names: Sequence[str]) -> str:
    return ("; " if any("," in name for name in names) else ", ").join(names)

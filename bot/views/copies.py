"""How a copy of a tournament's spreadsheet differs from the tournament."""

from collections.abc import Sequence

from bot.club.copies import Differences, Entry
from bot.club.state import State, score_text
from bot.language.messages import Language
from bot.views.document import Block, Document, Heading, Text

_MOST_SHOWN = 12  # of each kind, so that the buttons are under the one message


def differences(state: State, found: Differences, say: Language) -> Document:
    names = {player.id: player.name for player in state.players.values()}
    names |= {-number: player.name for number, player in enumerate(found.new_players, 1)}

    def added(entry: Entry) -> str:
        sides = " — ".join(" + ".join(names[player] for player in side) for side in entry[:2])
        return f"{sides} {score_text(entry.result, entry.sets)}"

    def changed(entry: Entry, first_id: int) -> str:
        return score_text(entry.result_for(first_id), entry.sets_for(first_id))

    kinds: dict[str, Sequence[str]] = {
        "new_players": [player.name for player in found.new_players],
        "added": list(map(added, found.added)),
        "changed": [
            f"{game.number}. {state.describe(game)} → {changed(entry, game.first_id)}"
            for game, entry in found.changed
        ],
        "missing": [f"{game.number}. {state.describe(game)}" for game in found.missing],
    }
    blocks: list[Block] = [Heading(say("copy.title", name=state.event.name))]
    for kind, lines in kinds.items():
        more = [say("copy.more", count=len(lines) - _MOST_SHOWN)] if lines[_MOST_SHOWN:] else []
        if lines:
            blocks.append(
                Text("\n".join([say(f"copy.{kind}", count=len(lines)), *lines[:_MOST_SHOWN], *more]))
            )
    closing = [say("copy.same", count=found.same), *map(say.say, found.remarks)]
    return Document([*blocks, Text("\n".join(closing))])

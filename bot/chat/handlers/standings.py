"""Seeing a chat's tournaments: standings, the ladder, one player, and exports."""

import re
from typing import get_args

from bot.chat.buttons import standings as buttons
from bot.chat.commands import Command, OnEdit
from bot.chat.handlers import club, live, tables
from bot.chat.turn import Button, Turn, page_buttons
from bot.club.ladder import build_ladder
from bot.club.model import Player
from bot.club.names import Names
from bot.club.standings import Position
from bot.club.state import State
from bot.language.messages import language
from bot.problems import Problem
from bot.views import export as exports
from bot.views import league, pictures

_QUICK_GAMES = 1000


def table(turn: Turn, _: str) -> None:
    """Post the standings. From now on this is the message that is kept up to date."""
    live.post_table(turn, club.latest(turn), turn.say)


def table_page(turn: Turn, button: buttons.TablePage) -> None:
    turn.reply(*live.standings_message(turn, club.pressed_in(turn, button.event), button.page, turn.say))


def crosstable(turn: Turn, button: buttons.ShowCrosstable) -> None:
    club.pressed_in(turn, button.event)
    tables.send_rendered(turn, *tables.table_of_event(turn, button.event), "card")


def steps(turn: Turn, button: buttons.ShowSteps) -> None:
    club.pressed_in(turn, button.event)
    tables.show(turn, *tables.table_of_event(turn, button.event), anew=True, with_picture=True)


def ladder(turn: Turn, _: str) -> None:
    ladder_page(turn, buttons.LadderPage(0))


def ladder_page(turn: Turn, button: buttons.LadderPage) -> None:
    games = turn.events.all_games()
    pages = turn.compute(
        league.ladder_pages, turn.events.all_players(), games, turn.say.code, quick=len(games) < _QUICK_GAMES
    )
    page = min(button.page, len(pages) - 1)
    turn.reply(pages[page], [page_buttons(page, len(pages), buttons.LadderPage)])


def player(turn: Turn, words: str) -> None:
    """`/player NAME`, or without a name the sender."""
    players, games = turn.events.all_players(), turn.events.all_games()
    members = turn.compute(build_ladder, players, games, quick=len(games) < _QUICK_GAMES)
    if words:
        everyone = [Player(member.name, member.user_id, member.username) for member in members]
        match = Names(everyone, turn.store.people_in(words)).match(words)
        member = members[match.require([member.name for member in members])]
    elif (own := next((member for member in members if member.user_id == turn.sender_id), None)) is None:
        raise Problem("player_usage")
    else:
        member = own
    say = turn.say
    turn.reply(league.member_view(members, member, say))
    if len(member.history) > 2:
        turn.send_picture(
            turn.compute(history_chart, member.name, member.history, say.code), slot=f"c{turn.message.id}"
        )


def history_chart(name: str, history: list[float], code: str) -> bytes:
    say = language(code)
    return pictures.chart(
        say("chart.player", name=name), say("chart.game"), {name: history}, range(len(history)), say
    )


def export(turn: Turn, words: str) -> None:
    state, kind = club.latest(turn), words.lower().strip(". ")
    if kind in ("csv", "xlsx", "excel", "xls"):
        _export(turn, state, kind)
    else:
        turn.tell(
            "club.export",
            [
                [
                    Button(kind.upper(), buttons.Export(state.event.id, kind))
                    for kind in get_args(buttons.ExportKind)
                ]
            ],
        )


def press_export(turn: Turn, button: buttons.Export) -> None:
    _export(turn, club.pressed_in(turn, button.event), button.kind)


def _export(turn: Turn, state: State, kind: str) -> None:
    arguments = Position.of(state), state.games.counted(), turn.say.code
    name = "-".join(re.findall(r"\w+", state.event.name)) or "tournament"
    if kind == "csv":
        turn.send_file(turn.compute(exports.games_csv, *arguments), f"{name}.csv", club.about(state.event))
    else:
        turn.send_file(
            turn.compute(exports.workbook, *arguments, turn.settings.total),
            f"{name}.xlsx",
            club.about(state.event),
        )


COMMANDS = (
    Command("player", player, OnEdit.REPEAT),
    Command("table", table),
    Command("ladder", ladder),
)
BUTTONS = table_page, crosstable, steps, ladder_page, press_export

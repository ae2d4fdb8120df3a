"""Seeing a chat's tournament: its standings, its pictures and its exports."""

import re
from typing import get_args

from bot.chat.buttons import standings as buttons
from bot.chat.commands import Command
from bot.chat.handlers import club, live, tables
from bot.chat.handlers.table_message import standings_message
from bot.chat.turn import Button, Turn
from bot.club.boards import Records
from bot.club.formats import format_of
from bot.club.state import State
from bot.language.standings_words import EXPORTS, meanings
from bot.problems import Problem
from bot.views import export as exports
from bot.views import official, trf
from bot.views.document import Document, Text


def table(turn: Turn, words: str) -> None:
    """Post the standings. From now on this is the message that is kept up to date."""
    for state in club.each(turn, words):
        live.post_table(turn, state, turn.say)


def table_page(turn: Turn, button: buttons.TablePage) -> None:
    turn.reply(*standings_message(turn, club.pressed_in(turn, button.event), button.page, turn.say))


def send_official(turn: Turn, state: State) -> None:
    """The official table as a picture, and the bracket if there is one."""
    if not state.players:
        raise Problem("nothing_to_show", name=state.event.name)
    if not (drawn := turn.compute(official.pictures, Records.of(state), turn.settings.total, turn.say.code)):
        raise Problem("no_bracket", name=state.event.name)
    for picture in drawn:
        turn.send_picture(picture, club.about(state.event))


def crosstable(turn: Turn, button: buttons.ShowCrosstable) -> None:
    send_official(turn, club.pressed_in(turn, button.event))


def press_bracket(turn: Turn, button: buttons.ShowBracket) -> None:
    bracket(turn, club.pressed_in(turn, button.event))


def bracket(turn: Turn, state: State, _: str = "") -> None:
    records = Records.of(state)
    if not any(knockout.bracket.matches for knockout in records.position.knockouts[-1:]):
        raise Problem("no_bracket", name=state.event.name)
    turn.send_picture(turn.compute(official.bracket_picture, records, turn.say.code), club.about(state.event))


def steps(turn: Turn, button: buttons.ShowSteps) -> None:
    club.pressed_in(turn, button.event)
    tables.show(turn, *tables.table_of_event(turn, button.event), anew=True, with_picture=True)


def _export_as_asked(turn: Turn, state: State, words: str) -> None:
    kinds = dict.fromkeys(meanings(words, EXPORTS)[0])
    for kind in kinds:
        _export(turn, state, kind)
    if not kinds:
        choices = [
            Button(own.upper(), buttons.Export(state.event.id, own)) for own in get_args(buttons.ExportKind)
        ]
        turn.tell("club.export", [choices], club.about(state.event))


def press_export(turn: Turn, button: buttons.Export) -> None:
    _export(turn, club.pressed_in(turn, button.event), button.kind)


def _export(turn: Turn, state: State, kind: str) -> None:
    if not state.players:
        raise Problem("nothing_to_show", name=state.event.name)
    records, say, about = Records.of(state), turn.say, club.about(state.event)
    name = "-".join(re.findall(r"\w+", state.event.name)) or "tournament"
    if kind == "csv":
        turn.send_file(turn.compute(exports.games_csv, records, say.code), f"{name}.csv", about)
    elif kind == "trf":
        _send_reports(turn, state, records, name)
    else:
        write = official.pdf if kind == "pdf" else exports.workbook
        turn.send_file(turn.compute(write, records, turn.settings.total, say.code), f"{name}.{kind}", about)


def _send_reports(turn: Turn, state: State, records: Records, name: str) -> None:
    say, about = turn.say, club.about(state.event)
    for stage, data in enumerate(turn.compute(trf.reports, records)):
        ending = f"-{say('export.playoff_file')}" * (stage > 0) + f"-{stage}" * (stage > 1)
        turn.send_file(data, f"{name}{ending}.trf", about)
    remarks = [say("export.trf_scores")] * records.position.has_scores
    if annulled := [player.name for player in state.players.values() if player.annulled]:
        remarks.append(say("export.trf_annulled", names=annulled))
    if remarks:
        turn.send(Document([Text("\n".join(remarks))]), (), about)


def _is_knockout(turn: Turn, state: State, words: str) -> bool:
    return format_of(state.event).is_knockout


export = club.command("export", _export_as_asked, finished_too=True).run
COMMANDS = Command("table", table), club.command("bracket", bracket, finished_too=True, fits=_is_knockout)
BUTTONS = table_page, crosstable, press_bracket, steps, press_export

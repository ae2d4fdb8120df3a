"""The message with a tournament's standings, and its buttons."""

from bot.chat.buttons.club import PlayAgain, Reopen
from bot.chat.buttons.standings import ShowBracket, ShowCrosstable, ShowSteps, TablePage
from bot.chat.turn import Button, Keyboard, Turn, page_buttons
from bot.club.position import Position
from bot.club.state import State
from bot.language.messages import Language
from bot.views import league


def standings_message(turn: Turn, state: State, page: int, say: Language) -> tuple[str, Keyboard]:
    event, position = state.event, Position.of(state)
    pages = league.standings_pages(position, turn.settings.total, say.code, not turn.is_private)
    page = min(page, len(pages) - 1)
    views = [Button(league.picture_label(position, say), ShowCrosstable(event.id))] if position.games else []
    if any(knockout.bracket.matches for knockout in position.knockouts[-1:]):
        views.append(Button(say("button.bracket"), ShowBracket(event.id)))
    views += [Button(say("button.steps"), ShowSteps(event.id))] if position.size else []
    again = [
        Button(say("button.same_players"), PlayAgain(event.id)),
        Button(say("button.reopen"), Reopen(event.id)),
    ]
    pager = page_buttons(page, len(pages), lambda number: TablePage(event.id, number))
    return pages[page], [pager, views, again if event.finished_at else []]

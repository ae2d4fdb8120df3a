"""What spans a chat's tournaments: the ladder, seasons, one person's record, and two people's."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.chat import memos
from bot.chat.buttons.standings import Counting, DropSeason, LadderPage, SeasonPage
from bot.chat.commands import Command, OnEdit
from bot.chat.turn import Button, Turn, page_buttons
from bot.club.ladder import Member, build_ladder, membership
from bot.club.model import Event, Player
from bot.club.names import Names
from bot.club.periods import Period, Season, month_of, read_period
from bot.club.position import Position
from bot.club.seasons import goes_by_places
from bot.language.lexicon import lexicon
from bot.language.messages import language
from bot.language.names import fold
from bot.language.standings_words import PERIODS, SEASONS
from bot.limits import MAX_NAME_LENGTH
from bot.problems import Problem
from bot.storage.seasons import History
from bot.views import pictures
from bot.views import seasons as views

MOST_EVENTS = 60
_QUICK_GAMES = 1000
_MOST_WORDS_IN_TWO_NAMES = 12
_START = re.compile(
    rf"(?:{SEASONS['start'].pattern}\s*)+(?:{PERIODS['season'].pattern}(?! \d{{1,2}}$))?[\s:]*"
)
_BETWEEN_NAMES = re.compile(
    rf"\s[-–—:]\s|[,;]|{(lexicon.versus | lexicon.conjunction | lexicon.preposition).pattern}\.?"
)


@dataclass(frozen=True)
class Chosen:
    """The tournaments that were named for a table of points."""

    event_ids: list[int]


def _history(turn: Turn) -> History:
    return History(turn.store.connection, turn.store.chat_id)


def _period_buttons(
    turn: Turn,
    shown: Period | None,
    seasons: Sequence[Season],
    action: Callable[[Period], LadderPage | SeasonPage],
) -> list[Button]:
    """A month that is shown leads on to the one before it."""
    say, month = turn.say, month_of(turn.now)
    periods = [Period(), *(Period(season=season.id) for season in seasons[-1:]), Period(month, 1)]
    periods += [Period(shown.first - 1, 1)] if shown and shown.months == 1 else []
    labels = (views.period_name(period, seasons, say) for period in periods)
    return [
        Button(label[0].upper() + label[1:], action(period))
        for label, period in zip(labels, periods, strict=True)
        if period != shown
    ]


def ladder(turn: Turn, words: str) -> None:
    """`/ladder`, or `/ladder december`."""
    if (period := read_period(words, turn.now, _history(turn).seasons())) is None:
        raise Problem("period_usage")
    ladder_page(turn, LadderPage(0, *period))


def ladder_page(turn: Turn, button: LadderPage) -> None:
    history, period = _history(turn), button.period
    seasons = history.seasons()
    games = history.games(*period.bounds(seasons))
    if not (games or any(period)):
        raise Problem("no_ladder")
    name = views.period_name(period, seasons, turn.say) if any(period) else None
    arguments = turn.events.all_players(), games, name, turn.say.code
    pages = turn.compute(views.ladder_pages, *arguments, quick=len(games) < _QUICK_GAMES)
    page = min(button.page, len(pages) - 1)
    keyboard = [
        page_buttons(page, len(pages), lambda number: replace(button, page=number)),
        _period_buttons(turn, period, seasons, lambda other: LadderPage(0, *other)),
        [Button(turn.say("button.season"), SeasonPage(0, *period))],
    ]
    turn.reply(pages[page], keyboard)


def season(turn: Turn, words: str) -> None:
    """`/season`, `/season 2026`, `/season Cup, League`, or `/season new Spring`."""
    seasons, start = _history(turn).seasons(), _START.match(words)
    named = _named_events(turn.events.all(), words)
    if start and not (named or any(fold(own.name) == fold(words) for own in seasons)):
        _start_season(turn, words[start.end() :].strip('«»“”"'), seasons)
        return
    by_places = SEASONS["by_places"].search(words)
    if by_places and not named:
        words = f"{words[: by_places.start()]} {words[by_places.end() :]}".strip(" ,")
        named = _named_events(turn.events.all(), words)
    counting: Counting = "places" if by_places else "usual"
    current = Period(season=seasons[-1].id) if seasons else Period()
    if (period := read_period(words, turn.now, seasons) if words else current) is not None:
        season_page(turn, SeasonPage(0, *period, counting))
    elif named:
        season_page(turn, SeasonPage(counting=counting, chosen=memos.keep(turn.store, Chosen(named))))
    else:
        raise Problem("season_usage")


def _named_events(events: Sequence[Event], words: str) -> list[int]:
    """Every tournament whose name holds one of those typed. Nothing, unless each is found."""
    if whole := [event.id for event in events if words and fold(words) in fold(event.name)]:
        return whole
    parts = [part for part in re.split(rf"[,;+\n]|{lexicon.conjunction.pattern}", words) if part.strip()]
    found = [[event.id for event in events if fold(part) in fold(event.name)] for part in parts]
    return sorted({event for own in found for event in own}) if all(found) else []


def _require_keeper(turn: Turn) -> None:
    if (
        turn.sender_id not in {event.organiser_id for event in turn.events.all()[:1]}
        and not turn.actor.is_admin()
    ):
        raise Problem("season_keepers_only")


def _start_season(turn: Turn, name: str, seasons: Sequence[Season]) -> None:
    if turn.edited:
        raise Problem("edited_season")
    _require_keeper(turn)
    name = " ".join(name.split())[:MAX_NAME_LENGTH] or turn.say(
        "season.default_name", number=len(seasons) + 1
    )
    undo = Button(
        turn.say("button.drop_season"), DropSeason(_history(turn).start_season(name, turn.actor.at))
    )
    turn.tell("season.started", [[undo]], name=name)


def drop_season(turn: Turn, button: DropSeason) -> None:
    history = _history(turn)
    if (name := next((own.name for own in history.seasons() if own.id == button.season), None)) is None:
        raise Problem("stale_button")
    _require_keeper(turn)
    history.drop_season(button.season)
    turn.tell("season.dropped", name=name)


def season_page(turn: Turn, button: SeasonPage) -> None:
    """A tournament belongs to the period of its last game."""
    history, say = _history(turn), turn.say
    seasons, last = history.seasons(), history.last_played()
    since, until = button.period.bounds(seasons)
    chosen = memos.recall(turn.store, button.chosen, Chosen).event_ids if button.chosen else last
    events = [e for e in turn.events.all()[::-1] if e.id in chosen and since <= last.get(e.id, -1) < until]
    if len(events) > MOST_EVENTS:
        raise Problem("too_many_events", limit=MOST_EVENTS)
    positions = [Position.of(turn.events.open(event)) for event in events]
    name = say("season.chosen") if button.chosen else views.period_name(button.period, seasons, say)
    by_places = goes_by_places(positions) if button.counting == "usual" else button.counting == "places"
    arguments = turn.events.all_players(), positions, by_places, name, say.code
    pages = turn.compute(
        views.season_pages, *arguments, quick=sum(own.size for own in positions) < _QUICK_GAMES
    )
    page = min(button.page, len(pages) - 1)
    other = replace(button, page=0, counting="points" if by_places else "places")
    shown = None if button.chosen else button.period
    keyboard = [
        page_buttons(page, len(pages), lambda number: replace(button, page=number)),
        _period_buttons(turn, shown, seasons, lambda period: SeasonPage(0, *period, button.counting)),
        [Button(say("button.by_scored" if by_places else "button.by_places"), other)] if events else [],
    ]
    turn.reply(pages[page], keyboard)


def _names(turn: Turn, members: Sequence[Member], words: str) -> Names:
    return Names(
        [Player(own.name, own.user_id, own.username) for own in members], turn.store.people_in(words)
    )


def _sender(turn: Turn, members: Sequence[Member]) -> int | None:
    return next((at for at, member in enumerate(members) if member.user_id == turn.sender_id), None)


def player(turn: Turn, words: str) -> None:
    """`/player NAME`, or without a name the sender. With two names it is `/h2h`."""
    players, games = turn.events.all_players(), _history(turn).games()
    members = membership(players)[0]
    names = _names(turn, members, words)
    if words and not names.in_any_case(words).players and _two_named(names, words):
        head_to_head(turn, words)
        return
    number = names.match(words).require([own.name for own in members]) if words else _sender(turn, members)
    if number is None:
        raise Problem("player_usage")
    members = turn.compute(build_ladder, players, games, quick=len(games) < _QUICK_GAMES)
    member, say = members[number], turn.say
    turn.reply(views.member_view(members, member, say))
    if len(member.history) > 2:
        turn.send_picture(
            turn.compute(history_chart, member.name, member.history, say.code), slot=f"c{turn.message.id}"
        )


def history_chart(name: str, history: list[float], code: str) -> bytes:
    say = language(code)
    return pictures.chart(
        say("chart.player", name=name), say("chart.game"), {name: history}, range(len(history)), say
    )


def _cuts(words: str) -> list[tuple[str, str]]:
    """Each way to take the words as two names, those at a word such as "vs" first."""
    marked = [(words[: found.start()], words[found.end() :]) for found in _BETWEEN_NAMES.finditer(words)]
    plain = [(words[: found.start()], words[found.end() :]) for found in re.finditer(r"\s+|[-–—]", words)]
    cuts = [(one.strip(), other.strip()) for one, other in (*marked, *plain)[: 2 * _MOST_WORDS_IN_TWO_NAMES]]
    return [cut for cut in cuts if all(cut)]


def _two_named(names: Names, words: str) -> tuple[str, str] | None:
    return next((cut for cut in _cuts(words) if all(names.in_any_case(one).players for one in cut)), None)


def head_to_head(turn: Turn, words: str) -> None:
    """`/h2h Ann Bob`, or `/h2h Bob` for the sender's own games."""
    players = turn.events.all_players()
    members = membership(players)[0]
    names, called = _names(turn, members, words), [member.name for member in members]
    is_one = not _cuts(words) or names.in_any_case(words).players
    typed = ("", words) if is_one else _two_named(names, words) or _cuts(words)[0]

    def number(name: str) -> int | None:
        if not name or (name in lexicon.myself and not names.plain(name).players):
            return _sender(turn, members)
        found = names.in_any_case(name)
        return (found if found.players else names.match(name)).require(called)

    one, other = map(number, typed)
    if one is None or other is None or one == other:
        raise Problem("h2h_usage")
    games, events = _history(turn).games(), {event.id: event.name for event in turn.events.all()}
    arguments = players, games, {one: called[one], other: called[other]}, events, turn.say.code
    turn.reply(turn.compute(views.head_to_head, *arguments, quick=len(games) < _QUICK_GAMES))


COMMANDS = (
    Command("player", player, OnEdit.REPEAT),
    Command("ladder", ladder, OnEdit.REPEAT),
    Command("season", season, OnEdit.REPEAT),
    Command("h2h", head_to_head, OnEdit.REPEAT),
)
BUTTONS = ladder_page, season_page, drop_season

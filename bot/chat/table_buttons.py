"""The buttons under an answer about a table. Each carries the whole state of the view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat.buttons import Action
from bot.chat.buttons.tables import (
    AskAboutView,
    ChangeMethod,
    ImportTable,
    KeepSupposed,
    OpenView,
    RenderView,
    ShowView,
    UndoChange,
    View,
)
from bot.chat.turn import Button, Keyboard, in_rows, page_buttons
from bot.club.model import MAX_PLAYERS
from bot.language.messages import LANGUAGES, language
from bot.requests.answering import Page
from bot.requests.kinds import FileKind
from rating import Unbeaten

_PAGES_WORTH_A_FILE = 3
_EXPORTS: tuple[FileKind, ...] = ("xlsx", "tex")
_CHARTS: tuple[FileKind, ...] = ("chart", "round_chart", "date_chart")


def keyboard(view: View, page: Page) -> Keyboard:
    say, offers = language(view.language), page.offers

    def button(key: str, action: Callable[[View], Action] = ShowView, **changes: Any) -> Button:
        return Button(say(f"button.{key}"), action(replace(view, **changes)))

    def follow_up(key: str, name: str) -> Button:
        return button(key, OpenView, name=name, detail=0, page=0, more=False, fractions=False)

    pager = page_buttons(page.number, page.pages, lambda number: ShowView(replace(view, page=number)))
    as_file = [button("as_file", partial(RenderView, kind="txt"))] if page.pages > _PAGES_WORTH_A_FILE else []
    if page.leaders:
        names = [
            Button(name, ShowView(replace(view, name="player", detail=player, page=0)))
            for player, name in page.leaders
        ]
        return [pager, *in_rows(names, 6 if max(len(name) for _, name in page.leaders) < 4 else 2)]
    if view.name in ("elo", "fide"):
        other = "fide" if view.name == "elo" else "elo"
        return [pager, [button(f"{other}_rules", name=other), *as_file]]
    if view.name not in ("rating", "weakness"):
        return [pager, [button("keep", KeepSupposed)] * ("what_if" in offers), as_file]

    other_language = next(code for code in LANGUAGES if code != view.language)
    fractions = button("decimals" if view.fractions else "fractions", fractions=not view.fractions, page=0)
    main = (
        [fractions] * ("fractions" in offers)
        + [follow_up("why", "why")] * (view.name == "rating")
        + [button("pdf", partial(RenderView, kind="pdf"))]
    )
    main.append(
        Button(language(other_language)("word.language"), ShowView(replace(view, language=other_language)))
    )
    if view.name == "weakness":
        return [pager, main, as_file]

    method = view.method
    by_rule = method.unbeaten is Unbeaten.RULE
    switches = {
        "unbeaten": (
            "equations" if by_rule else "rule",
            replace(method, unbeaten=Unbeaten.EQUATIONS if by_rule else Unbeaten.RULE),
        ),
        "goals": (
            "matches" if method.count_goals else "goals",
            replace(method, count_goals=not method.count_goals),
        ),
        "shoot_outs": (
            "shoot_outs_decide" if method.shoot_outs_drawn else "shoot_outs_drawn",
            replace(method, shoot_outs_drawn=not method.shoot_outs_drawn),
        ),
        "steadied": (
            "plain" if method.steadied else "steadied",
            replace(method, steadied=not method.steadied),
        ),
    }
    rows = [
        pager,
        main,
        *(
            [button(key, ChangeMethod, method=other, page=0)]
            for name, (key, other) in switches.items()
            if name in offers
        ),
    ]
    rows += [[follow_up("left_out", "left_out")]] * ("left_out" in offers)
    elo = [follow_up("elo", "elo")] if "elo" in offers else []
    if not view.more:
        undo = [button("undo_change", UndoChange)] * ("undo" in offers)
        return [*rows, [*undo, *elo, *as_file, button("more", more=True)]]
    more = [
        button("card", partial(RenderView, kind="card")),
        *(button(kind, partial(RenderView, kind=kind)) for kind in _CHARTS if kind in offers),
        follow_up("sure", "sure"),
        button("predict", AskAboutView, name="predict"),
        follow_up("compare", "compare"),
    ]
    more += [
        follow_up("weakness", "weakness"),
        button("what_if", AskAboutView, name="whatif"),
        button("check", AskAboutView, name="check"),
    ]
    if "steadied" not in offers:
        more.append(button("steadied", ChangeMethod, method=replace(method, steadied=True), page=0))
    more += [button(kind, partial(RenderView, kind=kind)) for kind in _EXPORTS]
    more += [button("total", AskAboutView, name="total"), *elo, *as_file]
    more += [button("import", ImportTable)] * ("import" in offers and page.size <= MAX_PLAYERS)
    return [*rows, *in_rows([*more, button("less", more=False)], 2)]

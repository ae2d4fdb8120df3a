import pytest

from bot.chat import buttons, contexts
from bot.chat.buttons import club
from bot.chat.codec import decode, encode
from bot.chat.router import BUTTONS
from tests.standin.people import Person, new_group

# As the first release wrote them.
FIRST_BUTTONS = """
help:club example lang:auto forget cancel view:5:rating:0:ruegtfms:2 open:5:why:0:en:0
method:5:rating:0:ene:0 ask:5:whatif:0:enm:0 import:5:rating:0:enm:0 pdf:5:rating:0:en:0
txt:5:left_out:0:en:0 card:5:rating:0:en:0 chart:5:rating:0:en:0 choose:5:league_points:1:ru elo:3:0:fide:1
k:3:40:classic:0 which_k:en format:2:double_round_robin settings:2 set:2:count_sets:1 carry:2:1 again:2
delete:2:0 delete:2:1 reopen:2 past:1 archive:2 join:2 join_anew:2:77 link:2:9:77 pairings:2 round:2:3:0
pair:2:4 board:2:17 tap:2:17:4 claim:6:drop:0 claim:6:player:9 claim:6:rematch:0 claim:6:correct:0 games:2:1
table:2:1 cross:2 steps:2 ladder:1 export:2:xlsx
"""
FIRST_CONTEXTS = ["s5", "s5 whatif", "t5", "t5 17", "rate", "elo", "add", "result", "refused"]


@pytest.mark.parametrize("data", FIRST_BUTTONS.split())
def test_the_first_releases_buttons_keep_their_form_and_have_a_handler(data):
    action = decode(buttons.Action, data)
    assert (encode(action), type(action) in BUTTONS) == (data, True)


@pytest.mark.parametrize("text", FIRST_CONTEXTS)
def test_the_first_releases_replies_keep_their_meaning(text):
    assert encode(decode(contexts.About, text)) == text


def test_every_button_has_a_handler():
    def family(kind):
        return {kind}.union(*map(family, kind.__subclasses__()))

    assert {kind for kind in family(buttons.Action) if kind.forms} == BUTTONS.keys()


def test_values_come_back_typed():
    assert decode(buttons.Action, "tap:2:17:4") == club.TapResult(event=2, pairing=17, choice=4)
    assert decode(buttons.Action, encode(link := club.Link(2, 9, 77, 2100))) == link
    assert decode(contexts.About, "t5 17") == contexts.AboutBoard(event=5, pairing=17)


@pytest.mark.parametrize(
    "data", ["", "t5", "tap:2:17", "tap:2:-1:0", "format:2:lottery", "view:5:rating:0:de:0", "join:2\n"]
)
def test_other_data_is_nothing(data):
    assert decode(buttons.Action, data) is None


def test_a_question_that_the_first_release_asked_can_be_answered(bot):
    olga = Person(bot, chat=new_group())
    olga.asks("/new Cup")
    olga.asks("/add Timur, Stas")
    question = olga.asks("/result Timr Stas 3:1")
    memo, timur = question.buttons["Timur"].split(":")[1::2]
    [(event,)] = bot.query("SELECT event_id FROM players WHERE id = :id", id=int(timur))
    claim = (
        f""""first":[{timur}],"second":[{int(timur) + 1}],"result":[3.0,2.0,"score"],"doubts":["Timr",null]"""
    )
    rest = '"typed":"Timr Stas 3:2","message_id":1,"replaces":null'
    content = f'{{"event":{event},"reporter":{olga.id},"claim":{{{claim},{rest}}},"earlier":null}}'
    with bot.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE memos SET content = ? WHERE id = ?", (content, int(memo)))
    olga.presses(question, "Timur")
    assert "Game 1: Timur — Stas 3:2" in question.text

from tests.pictures.generator import encoded
from tests.pictures.scenes import CROSSTABLE, MATRIX, Scene, landscape, made_up
from tests.standin.people import Person, new_group


def test_a_photo_is_rated_and_shown_as_it_was_read(ann):
    answer, shown = ann.shows(Scene(CROSSTABLE).smudged((1, 3)).jpeg)
    assert "Round robin, 5 players, 10 games" in answer.text
    assert "Anna Petrova" in shown.text
    assert "1?" in shown.text
    assert "restored from the facing cell" in shown.text


def test_buttons_and_words_do_not_read_the_picture_again(ann, bot):
    answer, shown = ann.sends(Scene(CROSSTABLE).scanned(), "scan.pdf")
    downloads = len(bot.telegram.downloaded)
    ann.presses(answer, "Fractions")
    assert answer.edits == 1
    assert "Emma Lind" in ann.asks("rename Emma Lund to Emma Lind", shown).text
    assert len(bot.telegram.downloaded) == downloads


def test_a_doubtful_cell_is_shown_and_asked_about(ann):
    crop, question = ann.shows(Scene(MATRIX).smudged((3, 2)).jpeg)
    assert crop.file.startswith(b"\x89PNG")
    assert "row Chloe, column 2" in question.text
    [shown] = ann.presses(question, next(iter(question.buttons)))
    assert "E-rating" in question.text
    assert "as I read it" in shown.text


def test_a_group_picture_is_downloaded_only_when_asked_for(bot):
    ann, picture = Person(bot, chat=new_group()), Scene(CROSSTABLE).jpeg
    greeting = ann.asks("/help")
    downloads = len(bot.telegram.downloaded)
    assert ann.shows(picture, reply_to=greeting) == []
    assert ann.sends(picture, "table.png") == []
    assert ann.shows(picture, caption="Look at this") == []
    posted = ann.last
    assert "/rate or /new" in ann.asks("/predict", posted).text
    assert len(bot.telegram.downloaded) == downloads
    assert "10 games" in ann.asks("/rate", posted).text
    assert "total 4000" in ann.shows(picture, caption="/rate total 4000")[0].text


def test_new_goes_on_from_a_picture(bot):
    ann = Person(bot, chat=new_group())
    ann.shows(Scene(CROSSTABLE).jpeg, caption="/new Spring")
    ann.says("/table")
    assert any("Boris Klein" in message.text for message in ann.seen)


def test_an_album_is_one_table_whichever_picture_has_the_caption(bot):
    scene = Scene(event := made_up("swiss", 5, fewest=12))
    bottom = encoded(scene.picture.crop((0, scene.ys[6], *scene.picture.size)))
    replies = Person(bot, chat=new_group()).shows_album(scene.rows(0, 7), bottom, captions=("", "/rate"))
    assert f"Swiss, {len(event.players)} players" in replies[0].text


def test_one_picture_of_an_album_is_not_taken_for_the_whole_list(bot):
    ann = Person(bot, chat=new_group())
    assert ann.shows_album(Scene(made_up("list", 1)).jpeg, landscape()) == []
    first = bot.telegram.written[ann.chat, ann.last["message_id"] - 1]
    assert "part of an album" in ann.asks("/rate", first).text


def test_pictures_that_cannot_be_rated_say_why(ann):
    assert "no tournament table in this picture" in ann.shows(landscape())[0].text
    assert "cut off" in ann.shows(Scene(CROSSTABLE).rows(0, 4))[0].text

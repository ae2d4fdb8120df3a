import re
from pathlib import Path

import bot
from bot.chat.router import COMMANDS
from bot.language.messages import language

RU, EN = language("ru").messages, language("en").messages
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in Path(bot.__file__).parent.rglob("*.py"))


def forms(message):
    return [message] if isinstance(message, str) else list(message.values())


def test_every_message_exists_in_both_languages_with_the_same_values():
    assert RU.keys() == EN.keys()
    for key in EN:
        values = {frozenset(re.findall(r"\{(\w+)\}", form)) for form in forms(RU[key]) + forms(EN[key])}
        assert len(values) == 1, key


def test_russian_counts_have_all_their_forms():
    for key, message in RU.items():
        if isinstance(message, dict) and "{count}" in message["other"]:
            assert message.keys() == {"one", "few", "other"}, key


def test_every_key_in_the_code_has_a_message():
    sections = "|".join({key.partition(".")[0] for key in EN})
    used = set(re.findall(rf'"((?:{sections})\.(?!png")\w+)"', SOURCE))
    used |= {f"problem.{code}" for code in re.findall(r'Problem\(\s*"(\w+)"', SOURCE)} - {
        "problem.unanswerable"
    }
    assert len(used) > 200
    assert used <= EN.keys()


def test_messages_only_mention_commands_that_exist():
    mentioned = {
        name
        for messages in (RU, EN)
        for m in messages.values()
        for f in forms(m)
        for name in re.findall(r"(?<![\w)])/([a-z][a-z0-9]*)", f)
    }
    assert len(mentioned) > 20
    assert mentioned <= COMMANDS.keys()


def test_notices_fit_telegrams_limit():
    assert all(len(messages["elo.which_k"]) <= 200 for messages in (RU, EN))

"""What each button asks for, and the form in which Telegram keeps that."""

from bot.chat.codec import Coded


class Action(Coded):
    pass

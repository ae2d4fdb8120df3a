"""`/export`."""

from bot.chat.commands import Command
from bot.chat.handlers import standings

COMMANDS = (Command("export", standings.export),)

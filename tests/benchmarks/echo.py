"""The yardstick: an echo bot on python-telegram-bot at 32 concurrent updates."""

import sys

from telegram.ext import Application, MessageHandler, filters


async def echo(update, _):
    await update.message.reply_text(update.message.text)


if __name__ == "__main__":
    url, token = sys.argv[1:]
    application = Application.builder().token(token).base_url(f"{url}/bot").concurrent_updates(32).build()
    application.add_handler(MessageHandler(filters.TEXT, echo))
    application.run_polling()

"""Questions about Elo: a list after `/elo`, a sentence, a player's card, or a follow-up to any of them."""

from bot.requests.elo.followups import follow
from bot.requests.elo.reading import is_about_elo, read_elo_query

__all__ = ["follow", "is_about_elo", "read_elo_query"]

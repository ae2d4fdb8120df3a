"""Everything that knows Telegram: receiving updates, handling them and sending the replies."""

"""A stand-in for Telegram on loopback, the real bot process that talks to it, and people who type."""

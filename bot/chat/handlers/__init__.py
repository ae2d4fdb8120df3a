"""What the bot does. Each module lists its `COMMANDS` and the handlers of its `BUTTONS`."""

"""The commands that games share, by subject. Each module has a table of them, `COMMANDS`."""

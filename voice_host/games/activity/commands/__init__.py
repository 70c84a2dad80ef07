"""Activity's own commands, by subject. Each module has a table of them, `COMMANDS`."""

"""Abstratus's own commands: those of both kinds of game, and those of each."""

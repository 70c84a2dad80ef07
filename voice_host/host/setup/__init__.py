"""The dialogues that lead up to a game."""

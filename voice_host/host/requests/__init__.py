"""What players may ask for in any game."""

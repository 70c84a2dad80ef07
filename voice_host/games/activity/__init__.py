"""Activity: draw, explain or mime a term."""

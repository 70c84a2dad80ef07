"""From samples to guesses, answers and commands."""

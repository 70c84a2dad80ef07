"""Pure rules: `party` for three to six players, and `duo` for two."""

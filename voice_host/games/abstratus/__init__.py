"""The rules of Abstratus: `party` for three to six players, and `duo` for two."""

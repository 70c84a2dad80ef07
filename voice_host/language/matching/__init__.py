"""Whether a guess names a term."""

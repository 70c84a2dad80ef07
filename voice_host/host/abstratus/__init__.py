"""The conversation of Abstratus."""

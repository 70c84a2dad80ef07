"""The conversation of Activity."""

"""Keyword spotting: what a window holds of the term, the commands and the answers."""

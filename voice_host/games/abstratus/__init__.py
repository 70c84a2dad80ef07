"""Abstratus: sculpt a word."""

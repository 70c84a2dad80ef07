"""Boards and cards as a PDF, for a table that plays without a screen."""

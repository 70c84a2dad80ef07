"""Fetching, converting and checking weights."""

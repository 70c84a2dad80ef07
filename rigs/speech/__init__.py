"""Recorded speech, mixed into seeded trials and judged on virtual time."""

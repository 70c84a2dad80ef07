"""The one place with threads and real time."""

"""Measurements of the host, each run as a module."""

import voice_host  # noqa: F401  (before numpy, whose threads it limits)

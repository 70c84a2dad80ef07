"""Measurements of the host, each run as a module."""

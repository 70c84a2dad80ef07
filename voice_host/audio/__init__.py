"""Samples: devices, files, tones and echo."""

"""Synthesised speakers, for whatever the corpus has no recordings of."""

from voice_host.voice.speakers import VOICES, Speakers

__all__ = ["VOICES", "Speakers"]

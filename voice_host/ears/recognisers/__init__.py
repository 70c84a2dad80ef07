"""Whisper and Vosk, behind one interface."""

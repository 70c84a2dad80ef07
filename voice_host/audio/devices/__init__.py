"""Microphones, loudspeakers and earpieces."""

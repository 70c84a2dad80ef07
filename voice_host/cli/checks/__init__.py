"""The checks of `voice-host doctor`."""

"""Takes the host's own voice out of the microphone's sound."""

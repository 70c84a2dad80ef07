"""The host's own echo, simulated on virtual time."""

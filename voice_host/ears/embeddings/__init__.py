"""Voice prints: a few numbers that say how a voice sounds, from which no speech can be played back."""

"""One folder a game, each entered through the registry."""

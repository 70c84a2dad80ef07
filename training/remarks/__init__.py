"""Trains the parser, on remarks that are composed from the model-written clauses in `examples/`."""

"""From people's files to terms."""

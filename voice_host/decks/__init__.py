"""Terms and boards as data: the built-in ones, and the files that people bring."""

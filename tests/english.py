"""The language of the tests, and short names for what they use most."""

from voice_host.language.language import Language

ENGLISH = Language()
GRAMMAR = ENGLISH.grammar
LINES = ENGLISH.lines
match = ENGLISH.matcher.match
understand = GRAMMAR.understand
words = ENGLISH.words

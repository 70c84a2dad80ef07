"""From words to meanings, and from meanings to words."""

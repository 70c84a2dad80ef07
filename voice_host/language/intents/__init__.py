"""From a sentence to what it asks for."""

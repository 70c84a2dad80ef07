"""Activity on paper."""

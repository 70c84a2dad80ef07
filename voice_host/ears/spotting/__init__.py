"""When to look at the talk, and how sure to be of what is found."""

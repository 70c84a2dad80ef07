"""The dialogue: a state machine that turns inputs into effects, and knows no device."""

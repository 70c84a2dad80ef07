"""Pure rules: no I/O, no clock and no English."""

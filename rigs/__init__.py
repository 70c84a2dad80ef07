"""What the tests, the benchmarks and training share."""

import voice_host  # noqa: F401  (before numpy, whose threads it limits)

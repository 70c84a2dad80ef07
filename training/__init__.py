"""Makes the weights in models/: the reader of sounds, and the judge. See docs/design/training.md."""

import voice_host  # noqa: F401  It sets what the libraries read as they load.

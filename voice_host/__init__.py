"""An offline game master. The command line is the public interface; every module here is internal."""

import os

# numpy's matrices here are small, and its idle helper threads would spin on every core. It reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

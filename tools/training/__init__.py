"""Makes the weights that the opponents ship with."""

import os

# The matrices are too small to gain from threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

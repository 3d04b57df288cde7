"""`parlour`, with one seed for every game. `PARLOUR_TEST_SEED` tries another."""

import os
import sys
from functools import partial

SEEDED_PARLOUR = [sys.executable, __file__]

if __name__ == "__main__":
    from parlour import app
    from parlour.cli import main

    seed = os.environ.get("PARLOUR_TEST_SEED", "seed")
    app.Environment = partial(app.Environment, new_seed=lambda: seed)
    main()

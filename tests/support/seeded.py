"""`parlour` for the browser tests, where neither chance nor a slow machine may change a game.

Every game has the same seed, and `PARLOUR_TEST_SEED` tries another. No deadline fires: a test that
wants one has the host skip the step.
Only `SEEDED_PARLOUR_WITH_DEADLINES` keeps real time.
"""

import os
import sys
from functools import partial

SEEDED_PARLOUR = [sys.executable, __file__, "without-deadlines"]
SEEDED_PARLOUR_WITH_DEADLINES = [sys.executable, __file__, "with-deadlines"]


def hurry_the_tv():
    """The page fits its lines into whatever time the server gives."""
    from parlour.games.werewolf.knowledge import pacing
    from parlour.games.werewolf.master.game import GameMaster
    from parlour.games.werewolf.timed.game import TimedWerewolf

    for name, length in vars(pacing).copy().items():
        if name.isupper():
            setattr(pacing, name, length // 5)
    GameMaster.time_for_the_ending = TimedWerewolf.time_for_the_ending = pacing.ENDING


if __name__ == "__main__":
    from parlour.cli import main
    from parlour.rooms.runtime.open_room import OpenRoom
    from parlour.server import app

    seed = os.environ.get("PARLOUR_TEST_SEED", "seed")
    app.Environment = partial(app.Environment, new_seed=lambda: seed)
    if sys.argv.pop(1) == "without-deadlines":
        hurry_the_tv()
        OpenRoom.deadline = property(lambda room: None)
    main()

"""Times every route and command, in a usual house and in one with ten times as much of everything.

Each protocol has a `visit`, which fills the house and then uses all of it, as a client would.
"""

from benchmarks.routes import assistant, bari, classic, live, page
from benchmarks.routes.stopwatch import TimedHouse


async def tour(database_url, scale, rounds):
    """Gives the samples of each case. It fails if the app has a route that no visit has used."""
    async with TimedHouse(database_url, scale, rounds) as house:
        for _ in range(100 * scale):
            await house.guest()
        for protocol in live, classic, assistant, bari, page:
            await protocol.visit(house)
            await house.close_sockets()
        missing = house.routes() - {case.route for case in house.samples}
        assert not missing, f"benchmarks/routes has no case for {sorted(missing)}"
        return house.samples

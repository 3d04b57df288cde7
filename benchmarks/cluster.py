"""CPU for a vote on one, two and four nodes, behind the Caddyfile that Parlour ships."""

import tempfile
from contextlib import ExitStack
from statistics import median

from benchmarks.cost import voting_rooms
from benchmarks.meter import cpu_ms, keep_busy
from benchmarks.report import Row
from tests.support.cluster import Cluster
from tests.support.services import Caddy

ROOMS, ROUNDS, SECONDS = 200, 5, 3


async def start(stack, nodes):
    """Gives a function that measures the CPU for a vote of the nodes, PostgreSQL and Caddy."""
    cluster = stack.enter_context(
        Cluster(stack.enter_context(tempfile.TemporaryDirectory()), nodes=nodes)
    )
    caddy = stack.enter_context(Caddy(node.port for node in cluster.nodes))
    rooms = await voting_rooms([caddy.port], ROOMS)

    def used():
        parts = cluster.nodes, [cluster.postgres], [caddy]
        return [sum(cpu_ms(each.process.pid) for each in part) for part in parts]

    async def one_round():
        before, moves = used(), await keep_busy(rooms, SECONDS)
        return [(after - earlier) / moves for after, earlier in zip(used(), before, strict=True)]

    return one_round


async def measure():
    with ExitStack() as stack:
        setups = [await start(stack, nodes) for nodes in (1, 2, 4)]
        rounds = [[await one_round() for one_round in setups] for _ in range(ROUNDS)]
    one, two, four = ([*map(median, zip(*each, strict=True))] for each in zip(*rounds, strict=True))
    figure = "node {:.2f} ms, PostgreSQL {:.2f} ms, Caddy {:.2f} ms".format(*one)
    yield Row(f"A vote on one node, {ROOMS} rooms of 8", figure)
    for title, costs in ("two", two), ("four", four):
        for part, cost, base, most in zip(
            ("all nodes", "PostgreSQL"), costs, one, (1.25, 2), strict=False
        ):
            figure = f"{cost / base:.2f} × ({cost:.2f} ms)"
            yield Row(
                f"A vote on {title} nodes, against one: {part}",
                figure,
                f"{most} ×",
                cost <= most * base,
            )

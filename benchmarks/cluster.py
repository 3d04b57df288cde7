"""CPU for a vote on PostgreSQL and Redis, with each room's players spread over the nodes."""

import tempfile

from benchmarks.cost import voting_rooms
from benchmarks.meter import cpu_ms, keep_busy
from benchmarks.report import Row
from tests.support.cluster import Cluster


async def measure():
    for count, title in (1, "one node"), (2, "two nodes"):
        with tempfile.TemporaryDirectory() as folder, Cluster(folder, nodes=count) as cluster:
            rooms = await voting_rooms([node.port for node in cluster.nodes], 50)
            parts = [*cluster.nodes, cluster.postgres, cluster.redis]
            before = [cpu_ms(part.process.pid) for part in parts]
            moves = await keep_busy(rooms, 6)
            *nodes, database, redis = (
                (cpu_ms(part.process.pid) - used) / moves
                for part, used in zip(parts, before, strict=True)
            )
        each = " and ".join(f"{node:.2f}" for node in nodes)
        figure = f"node {each} ms, PostgreSQL {database:.2f} ms, Redis {redis:.3f} ms"
        yield Row(f"A vote on {title}, 50 rooms of 8", figure)

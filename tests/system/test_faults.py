"""The scenarios of `benchmarks.faults`, small. Each fails by itself unless play resumes."""

import pytest
from sqlalchemy import func

from benchmarks.crowd import audit, seat_crowd
from benchmarks.faults import SCENARIOS, Scale, deploy
from parlour.storage.engines import engine_for
from parlour.storage.tables import events
from tests.support.cluster import Cluster
from tests.support.server import Server

pytestmark = pytest.mark.slow

SMALL = Scale(kills=3, parties=1, outage_seconds=0.3)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with deploy(Server, tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with deploy(Cluster, tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.mark.parametrize("scenario", SCENARIOS[Server])
async def test_a_single_server_loses_nothing(server, scenario):
    trial = await scenario(server, SMALL)
    assert trial.is_clean, trial


async def test_the_audit_notices_a_lost_move(server):
    players = host, *_ = await seat_crowd(server.url, parties=1)
    _, lost = host.acknowledged = [await host.move(1), await host.move(2)]
    engine = engine_for(server.database_url)
    with engine.begin() as connection:
        connection.execute(events.delete().where(func.instr(events.c.body, lost.encode()) > 0))
    engine.dispose()
    findings = await audit([host], server.database_url)
    assert (findings["lost"], findings["disagreeing"]) == (1, 1)
    for player in players:
        await player.close()


@pytest.mark.postgres
@pytest.mark.redis
@pytest.mark.parametrize("scenario", SCENARIOS[Cluster])
async def test_two_nodes_lose_nothing(cluster, scenario):
    trial = await scenario(cluster, SMALL)
    assert trial.is_clean, trial

from benchmarks.routes import tour


async def test_the_benchmark_has_a_working_case_for_every_route_and_command(database_url):
    routes = {case.route for case in await tour(database_url, scale=1, rounds=1)}
    assert routes >= {"GET /healthz", "POST /api/live/rooms", "merge-seats", "ALERT-ACK"}

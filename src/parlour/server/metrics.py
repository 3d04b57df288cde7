"""Prometheus metrics, on a port of their own. They are totals, with no room, name or role."""

from collections.abc import Iterator
from typing import get_args

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from parlour.api.services import Services
from parlour.rooms.runtime.environment import CommandOutcome


class _Totals(Collector):
    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[Metric]:
        rooms, sockets = self._services.rooms, self._services.socket_gate.sockets.copy().total()
        commands = CounterMetricFamily("parlour_commands", "Room commands.", labels=["fate"])
        for outcome in get_args(CommandOutcome):
            commands.add_metric([outcome], rooms.environment.commands[outcome])
        yield commands
        yield GaugeMetricFamily("parlour_rooms", "Rooms in memory.", len(rooms.in_memory))
        yield GaugeMetricFamily("parlour_sockets", "Open WebSockets.", sockets)
        nodes = len(rooms.environment.peers.running)
        yield GaugeMetricFamily("parlour_nodes", "Nodes that this one knows to be running.", nodes)


def serve_metrics(services: Services, host: str, port: int) -> None:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Totals(services))
    start_http_server(port, host, registry)

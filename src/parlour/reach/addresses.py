"""How phones reach this server: on its own network, or through a tunnel."""

from parlour.reach import network
from parlour.reach.tunnel import Tunnel
from parlour.settings import Settings


class Reach:
    def __init__(self, settings: Settings) -> None:
        self.own_url = f"http://{network.address_for_this_machine(settings.host)}:{settings.port}"
        self.tunnel = Tunnel()
        self.chosen_url: str | None = None
        """One of `lan_urls` that the host prefers to the first."""
        self.has_phone_arrived = False
        self._settings = settings

    def lan_urls(self) -> list[str]:
        """Listed afresh each time, because the laptop may change networks."""
        addresses = network.addresses_for_guests(self._settings.host, network.own_adapters())
        return [f"http://{address}:{self._settings.port}" for address in addresses]

    def fixed_url(self) -> str | None:
        """The address for every link, if it does not depend on who asks."""
        return self.tunnel.url or self._public_url()

    def guest_url(self) -> str:
        return self.fixed_url() or self._lan_url()

    def host_url(self) -> str:
        """Where a phone can open a room."""
        return self._fixed_host_url() or self._lan_url()

    def choices_of_host_url(self) -> list[str]:
        return [] if self._fixed_host_url() else self.lan_urls()

    def _fixed_host_url(self) -> str | None:
        return self.fixed_url() if self._settings.allows_far_hosts else self._public_url()

    def _public_url(self) -> str | None:
        return (self._settings.public_url or "").rstrip("/") or None

    def _lan_url(self) -> str:
        urls = self.lan_urls()
        return self.chosen_url if self.chosen_url and self.chosen_url in urls else urls[0]

    def note_visitor(self, address: str) -> None:
        if self._settings.welcome_key and not self.has_phone_arrived:
            self.has_phone_arrived = address not in {own for _, own in network.own_adapters()}

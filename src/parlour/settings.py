"""How a server is set up; see docs/operators/configuration.md."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

ALL_INTERFACES = "0.0.0.0"


@dataclass(frozen=True)
class Settings:
    database: str = field(repr=False)
    host: str = ALL_INTERFACES
    port: int = 8080
    public_url: str | None = None
    cors_origins: tuple[str, ...] = ("http://localhost:5173",)
    operator: str | None = field(default=None, repr=False)
    """`NAME:PASSWORD` for the Assistant API's Basic authentication."""
    redis: str | None = field(default=None, repr=False)
    trusted_proxies: tuple[str, ...] = ()
    keep_days: int | None = None
    """Rooms of guests are deleted after so many days without use. By default they stay."""
    max_sockets: int = 500
    """For one client address, on one node."""
    rate_limits: bool = True
    rates: Mapping[str, str] = field(default_factory=dict)
    words: Path | None = None
    """A folder of the operator's own decks."""
    hosting_password: str | None = field(default=None, repr=False)
    notice: str = ""
    """For the home page."""
    refused_words: tuple[str, ...] = field(default=(), repr=False)
    share: bool = False
    """Start a tunnel, so that friends far away can join."""
    anyone_can_host: bool = False
    """Those who come through the tunnel may open rooms too."""
    welcome_key: str | None = field(default=None, repr=False)
    """Opens the welcome page's controls. Without it, the server has none."""

    @property
    def allows_far_hosts(self) -> bool:
        return self.anyone_can_host or bool(self.hosting_password)

"""Finding the addresses at which phones can reach this machine, without sending anything."""

import re
from collections.abc import Iterable
from ipaddress import ip_address, ip_network

import ifaddr

# Windows gives a driver's description, such as "WireGuard Tunnel", in place of a short name.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|vpn|tunnel|virtual|vmware|hyper-v|wireguard|wintun|tailscale|zerotier|nordlynx|hamachi"
    r"|anyconnect|pangp|fortinet|juniper|\btap\b",
    re.IGNORECASE,
)
_IPHONE_HOTSPOT = "172.20.10.0/28"
_HOME_NETWORKS = [
    ip_network(block)
    for block in (_IPHONE_HOTSPOT, "192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "fc00::/7")
]
_LOCAL_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test", ".fritz.box")

Adapter = tuple[str, str]
"""A name and an address."""


def own_adapters() -> list[Adapter]:
    return [
        (adapter.nice_name, ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def addresses_for_guests(listening_on: str, adapters: Iterable[Adapter]) -> list[str]:
    """As they stand in a URL, the likeliest first. A listener on `::` takes only IPv6."""
    if listening_on not in ("0.0.0.0", "::"):
        return [in_url(listening_on)]
    is_v6 = listening_on == "::"
    heard = (
        (name, address)
        for name, address in adapters
        if (":" in address) == is_v6 and not ip_address(address).is_loopback
        # A link-local IPv6 address needs a zone, which no browser takes.
        if not (is_v6 and ip_address(address).is_link_local)
    )
    ranked = [in_url(address) for _, address in sorted(heard, key=_rank)]
    return ranked or [address_for_this_machine(listening_on)]


def address_for_this_machine(listening_on: str) -> str:
    return in_url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listening_on, listening_on))


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_local(host: str) -> bool:
    """Whether only people on the same network can reach this host."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_ENDINGS)


def _rank(adapter: Adapter) -> tuple[bool, bool, list[bool]]:
    """A real adapter beats a container's or a VPN's, and a home network beats any other."""
    name, address = adapter[0], ip_address(adapter[1])
    is_outside = [address not in network for network in _HOME_NETWORKS]
    return address.is_link_local, bool(_VIRTUAL_ADAPTER.search(name)), is_outside

"""Finding the address at which phones can reach this machine, without sending anything."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

_VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "hyper-v"),
    *("bridge", "tun", "utun", "tap", "wg", "tailscale", "zt"),
)
_HOME_NETWORKS = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def address_for_guests(listening_on: str) -> str:
    if listening_on not in ("0.0.0.0", "::"):
        return f"[{listening_on}]" if ":" in listening_on else listening_on
    return likeliest_lan_address(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_lan_address(adapters: Iterable[tuple[str, str]]) -> str:
    """Prefers a real adapter to a container's or a VPN's, and a home network to any other."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, bool, bool, list[bool]]:
        name, address = adapter[0].lower(), IPv4Address(adapter[1])
        is_virtual = name.startswith(_VIRTUAL_ADAPTERS)
        is_outside = [address not in network for network in _HOME_NETWORKS]
        return address.is_loopback, address.is_link_local, is_virtual, is_outside

    return min(adapters, key=rank, default=("", "127.0.0.1"))[1]

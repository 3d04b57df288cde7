"""Who sent a request that a proxy or the tunnel has passed on."""

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from parlour.api.asgi import THROUGH_THE_TUNNEL, App, Receive, Scope, Send
from parlour.reach.tunnel import Tunnel
from parlour.settings import Settings


def knowing_the_sender(app: App, settings: Settings, tunnel: Tunnel) -> App:
    """The tunnel has a listener to itself, so no header can make its visitors pass for local."""
    proxies, this_machine = list(settings.trusted_proxies), ["127.0.0.1", "::1", settings.host]
    ordinary: App = ProxyHeadersMiddleware(app, proxies) if proxies else app
    behind_the_tunnel: App = ProxyHeadersMiddleware(app, this_machine)

    def is_passed_on_by_this_machine(scope: Scope) -> bool:
        is_from_here = scope["client"] and scope["client"][0] in this_machine
        return bool(is_from_here) and b"x-forwarded-for" in dict(scope["headers"])

    async def choose(scope: Scope, receive: Receive, send: Send) -> None:
        chosen = ordinary
        if scope["server"] == tunnel.leads_to:
            scope[THROUGH_THE_TUNNEL], chosen = True, behind_the_tunnel
        elif tunnel.is_on and is_passed_on_by_this_machine(scope):
            scope[THROUGH_THE_TUNNEL] = True
            chosen = behind_the_tunnel if tunnel.url else ordinary
        await chosen(scope, receive, send)

    return choose if tunnel.leads_to else ordinary

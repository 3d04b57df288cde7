"""Takes plays straight to their handler. Litestar's layers around it cost as much as the rules."""

import re

from litestar import Litestar, Request
from litestar.handlers import HTTPRouteHandler

from parlour.api.asgi import Receive, Scope, Send
from parlour.api.assistant.errors import render_refusal
from parlour.api.rest import HttpRequest, as_refusal
from parlour.rooms.codec import encode

_PLAY = re.compile(r"/api/assistant/games/([^/]+)/play")
_ANY_ORIGIN = {"access-control-allow-origin": "*"}
_HEADERS = [(b"content-type", b"application/json"), (b"access-control-allow-origin", b"*")]


class ExpressLane:
    def __init__(self, app: Litestar) -> None:
        self._app = app
        handler = app.route_handler_method_map["/api/assistant/games/{game_id:str}/play"]["POST"]
        assert isinstance(handler, HTTPRouteHandler)
        self._play = handler

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _PLAY.fullmatch(scope["path"]) if scope["method"] == "POST" else None
        if path is None:
            await self._app(scope, receive, send)
            return
        scope.update(app=self._app, litestar_app=self._app, route_handler=self._play, state={})
        request: HttpRequest = Request(scope, receive, send)
        try:
            body = encode(await self._play.fn(request, path[1]))
        except Exception as error:
            refusal = render_refusal(as_refusal(error))
            await refusal.to_asgi_response(None, request, headers=_ANY_ORIGIN)(scope, receive, send)
            return
        headers = [*_HEADERS, (b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

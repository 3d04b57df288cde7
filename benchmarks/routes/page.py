"""The page, its welcome screen, and what describes the protocols."""

import os
import re
from unittest.mock import patch

from benchmarks.routes.stopwatch import WELCOME_KEY
from tests.support.regulars import Person

FOUND_IF_BUILT = 200, 404


async def visit(house):
    script = re.search(r"/assets/[\w.-]+\.js", (await house.http.get("/")).text)
    files = "/", "/r/BCDFG", script[0] if script else "/assets/none.js"
    owner = Person(house, WELCOME_KEY)
    for _ in house.rounds:
        await house.wait(1)
        with house.timing():
            for path in *files, "/api/assistant/img/roles/seer.png":
                await house.ask("GET", path, expect=FOUND_IF_BUILT)
            await house.ask("GET", "/healthz")
            for api in "/api", "/api/live", "/api/assistant":
                await house.ask("GET", f"{api}/openapi.json")
            url = (await owner.call("GET", "/welcome"))["url"]
            await owner.call("PUT", "/welcome/address", {"url": url})
            with patch.dict(os.environ, PATH=""):  # Without cloudflared, no tunnel can open.
                await owner.call("PUT", "/welcome/sharing")
            await owner.call("DELETE", "/welcome/sharing")

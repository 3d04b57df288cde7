"""Behind a proxy that lets HTTP through, and not WebSockets."""

import pytest

from tests.browser.puppets import Troupe
from tests.support.proxy import Proxy
from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import Server

CAUSE = "a proxy or firewall blocks the live connection"
IN_THE_LOG = "must pass on WebSocket upgrades"
NOTE_THE_CAUSE = f"""
    new MutationObserver(() => window.hasBlamed ||= document.body?.textContent.includes("{CAUSE}"))
        .observe(document, {{ subtree: true, childList: true, characterData: true }});
"""


def leave(*screens):
    for screen in screens:
        screen.page.goto("about:blank")
        expected = "WebSocket connection to", "status of 502"
        screen.errors = [e for e in screen.errors if not any(text in e for text in expected)]


@pytest.mark.parametrize("upgrades", ["stripped", "refused"])
def test_the_page_and_the_log_name_the_cause_until_sockets_work(new_phone, tmp_path, upgrades):
    phone, tv = new_phone("Phone"), new_phone("TV")
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    with Server(tmp_path, command=SEEDED_PARLOUR) as server, Proxy(server.port, upgrades) as proxy:
        with Troupe(server, "classic", 2, starts=False) as troupe:
            room = f"http://parlour.test:{proxy.port}/r/{troupe.code}"
        for screen, address in (phone, room), (tv, f"{room}/tv"):
            with screen.page.expect_response("**/no-upgrade"):
                screen.page.goto(address)
            screen.sees(CAUSE)
            screen.screenshot(f"blocked-socket-{screen.owner.lower()}")
        assert server.log.read_text().count(IN_THE_LOG) == 1

        proxy.upgrades = "passed"
        phone.sees("saved you a seat")
        tv.sees("Scan to join")

        proxy.upgrades = upgrades
        server.stop()
        server.start()
        for screen in phone, tv:
            screen.page.get_by_text(CAUSE).wait_for(timeout=30_000)
            screen.screenshot(f"blocked-socket-later-{screen.owner.lower()}")
        leave(phone, tv)


def test_a_server_that_is_down_is_not_taken_for_a_bad_proxy(new_phone, tmp_path):
    phone = new_phone("Phone")
    phone.page.add_init_script(NOTE_THE_CAUSE)
    with Server(tmp_path, command=SEEDED_PARLOUR) as server, Proxy(server.port, "passed") as proxy:
        with Troupe(server, "classic", 2, starts=False) as troupe:
            phone.page.goto(f"http://parlour.test:{proxy.port}/r/{troupe.code}")
            phone.sees("saved you a seat")
        server.stop()
        phone.sees("Reconnecting")
        while proxy.upgrades_seen < 4:
            phone.page.wait_for_event("websocket")
        server.start()
        phone.page.get_by_text("Reconnecting").wait_for(state="hidden")
        assert not phone.page.evaluate("window.hasBlamed")
        assert IN_THE_LOG not in server.log.read_text()
        leave(phone)

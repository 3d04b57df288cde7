import httpx
import pytest

from parlour.reach import network
from tests.support.house import House, bearer

ADAPTERS = [("lo", "127.0.0.1"), ("wlan0", "192.168.1.20"), ("eth0", "10.0.0.5")]


@pytest.fixture
async def house(database_url, monkeypatch):
    """It listens on nothing, so it can be told that it has any address."""
    monkeypatch.setattr(network, "own_adapters", lambda: ADAPTERS)
    async with House(database_url, host="0.0.0.0", welcome_key="key") as house:
        house.http.headers.update(bearer("key"))
        yield house


@pytest.mark.page
async def test_only_a_visit_from_another_machine_counts_as_a_phone(house):
    for address, has_arrived in ("127.0.0.1", False), ("10.0.0.5", False), ("10.0.0.6", True):
        transport = httpx.ASGITransport(house.app, client=(address, 5000))
        await httpx.AsyncClient(transport=transport).get("http://parlour.test/")
        assert (await house.http.get("/api/live/welcome")).json()["hasPhoneArrived"] is has_arrived


async def test_another_address_goes_into_the_links_of_rooms(house):
    [ann] = await house.party(["Ann"])
    _, other = (await house.http.get("/api/live/welcome")).json()["lanUrls"]
    await house.http.put("/api/live/welcome/address", json={"url": other})
    invitation = await house.http.get(f"http://127.0.0.1:8080/api/live/rooms/{ann.code}")
    assert invitation.json()["link"] == f"http://10.0.0.5:8080/r/{ann.code}"


async def test_the_page_gets_the_qr_code_of_any_link_from_the_server(house):
    (ann,) = await house.party(["Ann"])
    _, invitation = await house.call("GET", f"/api/live/rooms/{ann.code}")
    asked = await house.call("POST", "/api/live/qr", {"link": invitation["link"]})
    assert asked == (200, invitation["qr"])
    for link in "", "x" * 401:
        assert (await house.call("POST", "/api/live/qr", {"link": link}))[0] == 400

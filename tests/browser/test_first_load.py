"""How much a phone downloads before it can play."""

from collections.abc import Callable

import pytest
from playwright.sync_api import Request, expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.kits import KITS
from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import Server

NewPhone = Callable[[str], Phone]

FIRST_LOAD_BYTES = 150_000
FIRST_LOAD_FILES = 20
GAMES = sorted({kit.name for kit in KITS.values()})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Other tests leave open rooms, and the home page fetches their game to describe them."""
    with Server(tmp_path_factory.mktemp("server"), command=SEEDED_PARLOUR) as server:
        yield server


def test_the_first_load_is_small_and_from_this_server_alone(
    new_phone: NewPhone, server: Server
) -> None:
    phone = new_phone("Ann")
    requests: list[Request] = []
    phone.page.on("request", lambda request: requests.append(request))
    steps.open_room(phone, "Parlour runs it")
    expect(phone.button("Copy link")).to_be_enabled()
    assert {request.url.split("/")[2] for request in requests} == {f"parlour.test:{server.port}"}
    sizes = [(request.sizes()["responseBodySize"], request.url) for request in requests]
    assert 20_000 < sum(size for size, _ in sizes) <= FIRST_LOAD_BYTES, str(sizes)


@pytest.mark.parametrize(
    ("game", "language"),
    [*((game, "en") for game in GAMES), ("millers-hollow", "de"), ("millers-hollow", "fr")],
)
def test_a_game_takes_few_files(
    new_phone: NewPhone, server: Server, game: str, language: str
) -> None:
    phone, requests = new_phone("Ann"), list[Request]()
    phone.page.add_init_script(f"localStorage.setItem('parlour.language', '{language}')")
    phone.page.on("request", lambda request: requests.append(request))
    with Troupe(server, game, 6) as troupe:
        troupe.show(phone, troupe.host)
        expect(phone.page.locator("main h1")).to_be_visible()
        phone.page.wait_for_load_state("networkidle")
    assert len(requests) <= FIRST_LOAD_FILES
    assert sum(request.sizes()["responseBodySize"] for request in requests) <= FIRST_LOAD_BYTES

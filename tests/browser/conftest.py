"""Phones on a plain-HTTP host name, where browsers withhold what they allow on localhost."""

from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.phone import Phone
from tests.machine import find_chromium
from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import Server

HOST_NAME, OTHER_HOST_NAME = "parlour.test", "laptop.test"

expect.set_options(timeout=15_000)


# Playwright keeps an event loop running, which must be gone before any asyncio test starts.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    rules = f"MAP {HOST_NAME} 127.0.0.1, MAP {OTHER_HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[
                f"--host-resolver-rules={rules}",
                "--no-proxy-server",
                "--disable-gpu",
                "--disable-partial-raster",
            ],
        )
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("server"), command=SEEDED_PARLOUR) as server:
        yield server


@pytest.fixture
def new_phone(browser: Browser, server: Server) -> Iterator[Callable[[str], Phone]]:
    """Hands a phone to the named guest. An error on any phone fails the test."""
    phones: list[Phone] = []

    def new_phone(owner: str) -> Phone:
        phones.append(Phone(browser, f"http://{HOST_NAME}:{server.port}", owner))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.context.close()
    assert {phone.owner: phone.errors for phone in phones if phone.errors} == {}

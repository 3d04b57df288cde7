"""One person argues with eight bots, on a server that keeps real time."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import NAMES, Troupe
from tests.browser.television import fits, switch_on
from tests.support.seeded import SEEDED_PARLOUR_WITH_DEADLINES
from tests.support.server import Server

BOTS = NAMES[1:9]


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    with Server(tmp_path, command=SEEDED_PARLOUR_WITH_DEADLINES) as server:
        yield server


def skip_to(troupe: Troupe, kind: str) -> None:
    while troupe.host.view["step"]["kind"] != kind:
        troupe.skip_step()


def test_a_person_claims_seer_and_names_a_wolf_and_the_bots_respond(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    phone, tv = new_phone("Ann"), new_phone("TV")
    cast = {"casting": "custom", "cast": {"werewolf": 2, "seer": 1, "witch": 1, "hunter": 1}}
    with Troupe(server, "millers-hollow", 1, starts=False, bots="talking", **cast) as troupe:
        for name in BOTS:
            troupe.host.send("add-bot", name=name)
        troupe.host.send("start")
        skip_to(troupe, "discussion")
        players = troupe.host.view["square"]["players"]
        assert players[0]["alive"], "with this seed, the test needs another cast"
        accused = next(name for name, p in zip(BOTS, players[1:], strict=True) if p["alive"])
        troupe.show(phone, troupe.host)
        steps.read_news(phone, then="Who is a werewolf?")
        phone.sees("Bots can’t hear the room.")
        switch_on(tv, troupe.code, "de")

        phone.tap("Say something")
        phone.screenshot("talk-kinds")
        phone.tap("I am…")
        sheet = phone.page.get_by_role("dialog")
        expect(phone.button("Say it")).to_be_disabled()
        sheet.get_by_role("button", name="Seer").tap()
        phone.screenshot("talk-claim")
        phone.button("Say it").dblclick()
        said = phone.page.get_by_role("log", name="What is being said")
        expect(said.get_by_text("I am the seer.").first).to_be_visible()

        phone.tap("Say something")
        phone.tap("At night I…")
        sheet.get_by_role("button", name=accused).tap()
        phone.tap("A wolf")
        phone.screenshot("talk-report")
        phone.tap("Say it")
        expect(said).to_contain_text(f"As the seer, I looked at {accused} on night 1: a wolf!")
        expect(tv.page.locator(".tv-debate .claims")).to_contain_text(f"{accused}: ein Wolf")

        reply = said.locator('.speech[data-mine="false"]').filter(has_text=accused)
        expect(reply.first).to_be_visible(timeout=15_000)
        expect(said.locator(".speech p")).to_be_in_viewport(ratio=1)
        phone.screenshot("talk-reply")
        tv.page.wait_for_function("(name) => spoken.join().includes(name)", arg=f"{accused}: „")
        assert not re.search("Ann: „", tv.page.evaluate("spoken.join()"))
        fits(tv, "talk")
        tv.page.goto("/healthz")

        phone.tap("Ready to vote")
        phone.sees_heading("Vote someone out")
        expect(said.locator(".speech")).to_contain_text("said by a bot")
        expect(phone.tile("Ann")).to_contain_text("Seer?")
        phone.screenshot("talk-ballot")
        phone.tap("Who said what")
        expect(sheet.get_by_role("list", name="Claims")).to_contain_text(f"{accused}: a wolf")
        phone.screenshot("talk-board")
        phone.tap("Close")

        skip_to(troupe, "over")
        phone.page.reload()
        lies = phone.page.locator("section", has_text="Who lied")
        expect(lies).to_contain_text(f"I looked at {accused} on night 1: a wolf!")
        lies.scroll_into_view_if_needed()
        phone.screenshot("talk-lies")

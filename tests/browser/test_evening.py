"""A whole evening in one room, with the shared screen on."""

import json
import secrets
from collections.abc import Callable
from typing import Any

import httpx
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe, shortened
from tests.browser.television import fits, says, switch_on
from tests.browser.test_impostor import play_impostor
from tests.browser.test_taboo import DECK, Wiretap
from tests.support.server import Server

Json = dict[str, Any]

CROWD = [
    *("Ann", "Bartholomew", "Chidi", "Dalia", "Emil", "Freya", "Goran", "Hana", "Ivo"),
    *("Josephine", "李雷", "ليلى", "O'Neil", "Margarethe", "Nuno", "Oksana", "Priyanka"),
    *("Quentin", "Rosa-Maria-Fernanda", "Sam"),
]


class Hand:
    """Makes a guest's moves over the live socket, which is far quicker than tapping."""

    def __init__(self, server: Server, code: str, token: str) -> None:
        self.address = f"ws://127.0.0.1:{server.port}/api/live/rooms/{code}/socket"
        self.token = token

    def look(self) -> Json:
        with connect(self.address, proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": self.token}))
            return json.loads(socket.recv(15))

    def attempt(self, kind: str, **fields: Any) -> str | None:
        """Returns the code of the refusal, if any."""
        command = {"type": kind, **fields}
        with connect(self.address, proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": self.token}))
            socket.send(
                json.dumps({"type": "command", "id": secrets.token_hex(4), "command": command})
            )
            while (frame := json.loads(socket.recv(15)))["type"] == "update":
                pass
        return frame.get("problem", {}).get("code")

    def send(self, kind: str, **fields: Any) -> None:
        assert self.attempt(kind, **fields) is None

    def play(self, kind: str, **fields: Any) -> None:
        """Answer the open prompt of a game of Werewolf."""
        now = self.look()
        move = {"type": kind, "prompt": now["view"]["promptId"], **fields}
        self.send("move", match=now["room"]["match"], move=move)

    def skip_until(self, has_arrived: Callable[[Json], bool]) -> Json:
        """As the host. Bots may end a step first, so a skip may be refused."""
        for _ in range(60):
            if has_arrived((now := self.look())["view"]):
                return now["view"]
            self.attempt("skip-step", match=now["room"]["match"], step=now["room"]["step"])
        raise AssertionError(f"stuck at {now['view']}")

    def start(self, game: str, **settings: Any) -> None:
        self.send("configure", game=game, settings=shortened(game, settings))
        self.send("start", absent="deal-in")


def post(server: Server, path: str, token: str = "", **body: Any) -> Json:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    reply = httpx.post(f"{server.url}/api/live{path}", headers=headers, trust_env=False, **body)
    return reply.raise_for_status().json()


def assert_no_secrets(frames: list[str]) -> None:
    """Until a game is over, no frame has a viewer, a living player's role or a secret move."""
    updates = [update for update in map(json.loads, frames) if update["type"] == "update"]
    assert any(update.get("view") for update in updates)
    is_over = False
    for update in updates:
        assert update.get("you") is None
        is_over = update["room"]["over"] if "room" in update else is_over
        if is_over:
            continue
        view = update.get("view") or {}
        assert view.get("me") is None
        players = view.get("square", view).get("players", [])
        assert not [player for player in players if player["alive"] and player["role"]]
        told = {line["event"]["type"] for line in update.get("log", []) + update.get("events", [])}
        assert not told & {"outcome", "pack-voted", "girl-peeked"}


def play_classic(tv: Phone, phones: list[Phone], hands: list[Hand]) -> None:
    host = hands[0]
    host.start("classic")
    says(tv, "The cards are dealt.")
    for phone in phones:
        phone.sees_heading("Look at your card")
    host.skip_until(lambda view: view["step"]["kind"] == "beat")
    says(tv, "Night falls")
    expect(tv.page.locator("html")).to_have_attribute("data-mood", "night")
    fits(tv, "classic-night")

    roles = [hand.look()["view"]["me"]["card"]["role"] for hand in hands]
    wolf = roles.index("werewolf")
    prey = next(at for at, role in enumerate(roles) if role not in ("werewolf", "hunter"))
    hands[wolf].play("pick", index=0, tile=prey)
    host.skip_until(lambda view: view["step"]["kind"] == "discussion")
    says(tv, f"{phones[prey].owner}, ")
    fits(tv, "classic-death")
    host.skip_until(lambda view: view["step"]["kind"] == "ballot")
    for voter, hand in enumerate(hands):
        if voter not in (wolf, prey):
            hand.play("answer", picks=[wolf])
    tv.sees("Voted: 2 of 3")
    hands[wolf].play("answer", picks=[None])
    says(tv, "The village wins!")
    fits(tv, "classic-result")
    says(tv, f"{phones[wolf].owner} wanted to attack {phones[prey].owner}.")
    fits(tv, "classic-story")


def play_taboo(tv: Phone, phones: list[Phone]) -> list[str]:
    """Play the whole deck in one turn, and return its words."""
    says(tv, "gives the clues for the")
    for phone in phones:
        phone.sees("Gives clues")
        expect(phone.page.get_by_role("dialog")).to_have_count(0)
    [giver] = (phone for phone in phones if phone.button("Start the clock").count())
    giver.tap("Start the clock")
    played: list[str] = []
    for _ in range(2):
        card = giver.page.get_by_role("region", name="The card").get_by_role("heading")
        expect(card).not_to_have_text(played[-1] if played else "")
        played.append(card.inner_text())
        expect(tv.page.get_by_role("timer")).to_be_visible()
        expect(tv.page.get_by_text(played[-1])).to_have_count(0)
        fits(tv, "taboo-turn")
        giver.tap("Correct")
        tv.sees(played[-1])
    return played


def test_one_room_plays_four_games(new_phone: Callable[[str], Phone], server: Server) -> None:
    phones = [new_phone(name) for name in ("Ann", "Bruno", "Chidi", "Dalia")]
    code = steps.open_room(phones[0])
    tv = new_phone("TV")
    wire = Wiretap(tv)
    saved_token = "localStorage.getItem('parlour.token')"
    host_token = phones[0].page.evaluate(saved_token)
    tv.page.add_init_script(f"localStorage.setItem('parlour.token', {host_token!r})")
    switch_on(tv, code)
    for guest in phones[1:]:
        steps.join(guest, code)
    hands = [Hand(server, code, phone.page.evaluate(saved_token)) for phone in phones]
    host = hands[0]
    seats = [hand.look()["you"] for hand in hands]

    play_classic(tv, phones, hands)
    classic = host.look()["room"]["match"]
    host.send("back-to-lobby")
    tv.sees("Tonight’s scoreboard")
    expect(tv.page.locator(".tile", has_text="3 points")).to_have_count(3)
    fits(tv, "scoreboard")

    play_impostor(tv, phones)
    host.send("back-to-lobby")

    tv.page.evaluate("spoken.length = captioned.length = 0")
    host.send("configure", game="taboo")
    deck = "\n".join("\t".join([secret, *DECK[secret]]) for secret in ("penguin", "volcano"))
    post(server, f"/rooms/{code}/uploads?name=tiny", host.token, content=deck)
    host.start("taboo", decks=["tiny"])
    late_move = {"type": "pause-game"}
    assert host.attempt("move", match=classic, move=late_move) == "stale-prompt"
    played = play_taboo(tv, phones)
    assert not any(wire.saw_live(secret) for secret in played)
    host.skip_until(lambda view: view["stage"] == "over")
    says(tv, " tie!")
    fits(tv, "taboo-result")
    assert not [line for line in tv.page.evaluate("spoken") if "wol" in line or "Day" in line]

    host.send("back-to-lobby")
    host.send("configure", game="millers-hollow")
    for bot in ("Acorn", "Biscuit"):
        host.send("add-bot", name=bot)
    host.start("millers-hollow", casting="custom", cast={"werewolf": 1, "seer": 1, "villager": 4})
    for phone in phones:
        phone.sees_heading("Look at your card")
        expect(phone.page.get_by_text(played[0])).to_have_count(0)
    tv.sees_heading("Look at your cards")
    expect(tv.page.locator(".tile[data-alive=true]")).to_have_count(6)
    host.skip_until(lambda view: view["step"]["kind"] == "beat")
    says(tv, "Darkness settles")
    host.skip_until(lambda view: view["step"]["kind"] == "discussion")
    says(tv, "Day breaks")
    host.skip_until(lambda view: view["step"]["kind"] == "over")
    says(tv, " win")
    for phone in phones:
        steps.read_news(phone, then=" win")

    assert [hand.look()["you"] for hand in hands] == seats
    assert len(host.look()["room"]["seats"]) == 6
    assert_no_secrets(wire.frames)


def test_twenty_names_fit(new_phone: Callable[[str], Phone], server: Server) -> None:
    tokens = [post(server, "/guests")["token"] for _ in CROWD]
    code = post(server, "/rooms", tokens[0], json={"name": CROWD[0], "game": "classic"})["code"]
    host, *guests = (Hand(server, code, token) for token in tokens)
    for guest, name in zip(guests[:-1], CROWD[1:-1], strict=True):
        guest.send("join", name=name)
    tv = new_phone("TV")
    switch_on(tv, code)
    guests[-1].send("join", name=CROWD[-1])
    says(tv, "Here comes Sam.")
    assert tv.page.evaluate("spoken") == ["Good evening. I am your narrator.", "Here comes Sam."]
    expect(tv.page.locator(".tile-name")).to_have_text(CROWD)
    fits(tv, "lobby")
    tv.tap("Hide code")
    expect(tv.page.get_by_text(code)).to_have_count(0)
    expect(tv.page.locator(".qr-code")).to_have_count(0)
    tv.tap("Show code")

    host.start("millers-hollow", openBallots=True)
    ballot = host.skip_until(lambda view: view["step"]["kind"] == "ballot")["step"]
    for voter in ballot["asked"][:9]:
        rivals = [tile for tile in ballot["tiles"] if tile != voter]
        [host, *guests][voter].play("answer", picks=[rivals[-1 - voter % 3]])
    tv.sees("Voted: 9 of")
    expect(tv.page.locator(".tile-name")).to_have_text(CROWD)
    fits(tv, "circle")


def test_a_tv_that_could_not_fetch_a_game_recovers_by_itself(new_phone, server) -> None:
    tv = new_phone("TV")
    tv.page.clock.install()
    tv.page.route("**/TvScreen-*.js", lambda route: route.fulfill(status=404))
    with Troupe(server, "classic", 4) as troupe:
        tv.page.goto(f"/r/{troupe.code}/tv")
        tv.sees_heading("did not load")
        tv.page.unroute_all()
        tv.page.clock.fast_forward(5000)
        tv.sees_heading("Look at your cards")

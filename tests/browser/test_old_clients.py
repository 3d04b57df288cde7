"""What the clients of the replaced servers get, as a browser shows it."""

import json
from xml.etree import ElementTree

import httpx

from tests.support.bari import PARAMETERS
from tests.support.sockets import open_socket, receive

SHOWS_AN_IMAGE = """async (address) => {
    const image = new Image();
    image.src = address;
    await image.decode();
    return image.naturalWidth;
}"""


def test_the_assistant_gets_a_picture_for_each_role_without_logging_in(server, new_phone):
    phone = new_phone("Ann")
    phone.page.goto("/")
    with httpx.Client(base_url=f"{server.url}/api/assistant", trust_env=False) as http:
        roles = {role["name"] for role in http.get("/roles").json()} - {"villager-villager"}
        pictures = {role: http.get(f"/img/roles/{role}.png") for role in roles}
        for name in "seer", "seer.svg", "actor.png", "ghost.png", "..%2Findex.html":
            assert http.get(f"/img/roles/{name}").status_code == 404

    assert len({picture.content for picture in pictures.values()}) == 26
    for role, picture in pictures.items():
        assert picture.headers["content-type"] == "image/svg+xml"
        paths = ElementTree.fromstring(picture.content)
        assert all(path.get("stroke", path.get("fill")).startswith("#") for path in paths)
        assert phone.page.evaluate(SHOWS_AN_IMAGE, f"/api/assistant/img/roles/{role}.png") > 0


def test_a_guest_types_the_number_that_baris_lobby_shows(server, new_phone):
    with open_socket(server, "/lobby") as lobby:
        lobby.send(json.dumps(["HOST", "taboo", PARAMETERS]))
        code = receive(lobby, lambda frame: frame[0] == "HOST-OKAY")[1]
    phone = new_phone("Ann")
    phone.page.goto("/")
    phone.page.get_by_role("textbox").fill(code.replace("taboo:", "#"))
    phone.page.keyboard.press("Enter")
    phone.page.wait_for_url(f"**/r/{code}")

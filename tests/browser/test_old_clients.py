"""What the clients of the replaced servers get, as a browser shows it."""

from xml.etree import ElementTree

import httpx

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

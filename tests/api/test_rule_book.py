"""The facts about a game's rules, which every phone in a game of Werewolf fetches."""

PATH = "/api/live/games/game-master/reference"


async def test_it_is_compressed_for_whoever_accepts_that(house):
    plain = await house.http.get(PATH, headers={"accept-encoding": "identity"})
    packed = await house.http.get(PATH, headers={"accept-encoding": "gzip"})
    assert "content-encoding" not in plain.headers
    assert packed.headers["content-encoding"] == "gzip"
    assert packed.json() == plain.json()

import pytest

from tests.support.house import bearer

FOUR = ["Ann", "Bob", "Cy", "Zoë"]
DECK = b"kite,wind,string\r\n007,spy,Bond\r\n"


async def upload(phone, data, **query):
    path = f"/api/live/rooms/{phone.code}/uploads"
    return await phone.house.http.post(
        path, content=data, params=query, headers=bearer(phone.token)
    )


async def kick_off(phones):
    await phones[0].do("start")
    giver = next(phone for phone in phones if phone.view["me"]["part"] == "giver")
    await giver.move("kickoff", turn=1)
    return giver


def uploaded(phone):
    return [deck["name"] for deck in phone.room["preview"]["decks"] if deck["isUploaded"]]


async def test_an_upload_is_previewed_and_kept_only_with_a_name(house):
    host, *_ = phones = await house.party(FOUR, "taboo")
    cards = (await upload(host, DECK)).json()["cards"]
    assert [card["secret"] for card in cards] == ["kite", "007"]
    assert uploaded(host) == []
    await upload(host, DECK, name="Ours")
    await house.crash_and_restart()
    for phone in phones:
        await phone.connect()
    assert uploaded(host) == ["Ours"]
    await host.do("configure", game="taboo", settings={"decks": ["Ours"]})
    assert (await kick_off(phones)).view["me"]["card"] in cards


async def test_bad_uploads_are_refused(house):
    host, guest = await house.party(FOUR[:2], "taboo")
    assert (await upload(guest, DECK)).json()["code"] == "not-host"
    assert (await upload(host, DECK, name="kids")).json()["code"] == "deck-name-taken"
    assert (await upload(host, DECK, name=" ")).json()["code"] == "bad-deck-name"
    assert (await upload(host, "café,cup".encode("latin-1"), name="Ours")).status_code == 400
    assert (await upload(host, DECK * 400_000, name="Ours")).status_code == 413
    assert uploaded(host) == []


async def test_a_restart_holds_the_clock_until_the_giver_is_back(house):
    phones = await house.party(FOUR, "taboo")
    giver = await kick_off(phones)
    card = giver.view["me"]["card"]
    await house.crash_and_restart(10)
    await house.wait(0)
    await house.wait(100)
    await giver.connect()
    assert giver.view["me"]["card"] == card
    assert giver.view["timer"]["endsAt"] == house.clock.now + 60_000


async def test_a_room_goes_from_werewolf_to_taboo_and_back(house):
    host, *_ = phones = await house.party(FOUR)
    seats = [phone.you for phone in phones]
    await host.do("start")
    await host.do("back-to-lobby")
    await host.do("configure", game="taboo")
    giver = await kick_off(phones)
    await giver.move("complete", turn=1, word=1)
    assert len(host.events("card-resolved")) == 1
    await host.do("back-to-lobby")
    assert host.room["preview"]["cards"] - host.room["preview"]["freshCards"] == 2
    await host.do("configure", game="classic")
    await host.do("start")
    assert (host.room["code"], host.room["game"]) == (host.code, "classic")
    assert [phone.you for phone in phones] == seats
    assert all(phone.view["me"]["card"]["role"] for phone in phones)
    assert host.events("card-resolved") == []


@pytest.mark.parametrize("game", ["taboo", "classic"])
@pytest.mark.parametrize(("language", "deck"), [("fr", "francais"), ("nl", "everyday")])
async def test_a_room_starts_with_a_deck_in_its_makers_language(house, game, language, deck):
    token, room = await house.guest(), {"name": "Ann", "game": game, "language": language}
    made = await house.http.post("/api/live/rooms", json=room, headers=bearer(token))
    host = await house.phone(made.json()["code"], token)
    await host.do("configure", game="taboo")
    assert host.room["settings"]["decks"] == [deck]

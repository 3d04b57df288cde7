"""The commands of the live protocol."""

from secrets import token_hex

from benchmarks.routes.club import deck, go_home, newcomer
from tests.support import regulars


async def visit(house, host, players):
    """It leaves the room in the lobby of Taboo, with one of its 6 or 60 seats free."""
    for _ in house.rounds:
        with house.timing("game master"):
            await with_a_master(house, host, players)
    for _ in house.rounds:
        with house.timing("Werewolf"):
            await werewolf(house, host, players)
    with house.timing("only bots"):
        await bots_alone(house)
    await host.do("configure", game="taboo")
    await regulars.owner_of(host).upload(host, "Ours", deck(house, "Ours"))
    await host.do("configure", game="taboo", settings={"decks": ["Ours"]})
    players += [await newcomer(house, host.code) for _ in range(len(players), 6 * house.scale - 2)]
    for _ in house.rounds:
        with house.timing("lobby"):
            await tools(host, *players[:2])
            await coming_and_going(house, host, players[0])
            await succession(house, host, players[0])
        with house.timing("Taboo"):
            await taboo(host, players)


async def with_a_master(house, host, players):
    await regulars.play(host)
    await regulars.deal(host)
    with house.untimed():
        helper = await newcomer(house, host.code)
    await host.do("pass-console", seat=helper.you)
    await helper.wire.close()
    await house.wait(30)
    await players[0].do("back-master", seat=host.you)
    await host.do("back-to-lobby")
    with house.untimed():
        await host.do("send-home", seat=helper.you)


async def werewolf(house, host, players):
    await host.do("configure", game="millers-hollow", settings={"confirmRoles": False})
    await host.do("add-bot", name="Robin")
    await regulars.owner_of(host).call("GET", f"/rooms/{host.code}/estimate")
    await host.do("start")
    await host.do("set-paused", paused=True, **_step(host))
    await host.do("set-paused", paused=False, **_step(host))
    await host.do("add-time", **_step(host))
    await host.do("skip-step", **_step(host))
    await host.do("skip-telling")
    await players[1].reload()
    await host.do("replace-with-bot", seat=players[0].you)
    await players[0].do("join", name="Regular 0")
    await host.do("back-to-lobby")
    with house.untimed():
        await host.do("send-home", seat=host.room["seats"][-1]["id"])


async def taboo(host, players):
    await host.do("start")
    [giver] = (phone for phone in (host, *players) if phone.you == host.view["giver"])
    await giver.move("kickoff", turn=1)
    for word in range(1, 6):
        await giver.move("complete", turn=1, word=word)
    await host.do("back-to-lobby")


async def bots_alone(house):
    with house.untimed():
        bots = [f"Bot {n}" for n in range(4 * house.scale - 1)]
        wanted = {"game": "millers-hollow", "name": "Solo", "bots": bots}
        person = await regulars.guest(house)
        code = (await person.call("POST", "/solo-games", wanted))["code"]
        player, watcher = await house.phone(code, person.token), await newcomer(house, code)
        await go_home(player)
    await watcher.do("skip-to-the-end", **_step(watcher))


async def tools(host, player, other):
    await player.do("say", channel="room", text="Hello")
    await player.do("choose-figure", figure=len(host.wire.frames) % 12)
    await host.do("name-room", name=token_hex(4))
    await host.do("rename", seat=other.you, name=token_hex(4))
    await host.do("arrange", seats=[seat["id"] for seat in reversed(host.room["seats"])])
    for is_on in True, False:
        await player.do("set-ready", ready=is_on)
        await host.do("lock", locked=is_on)
        await host.do("set-chat", enabled=not is_on)
        await host.do("set-call", isOn=is_on)
        await player.do("raise-hand" if is_on else "lower-hand")
        await host.do("show-podium", isShown=is_on)
        await host.do("strike-game", match=1, isStruck=is_on)
        await host.do("configure", game="taboo", settings={"decks": ["Ours"], "teams": 2 + is_on})


async def coming_and_going(house, host, regular):
    await regular.reload()
    first = await newcomer(house, host.code)
    seat, link, tag = first.you, token_hex(16), token_hex(3).upper()
    with house.untimed():
        second, third = await house.phone(host.code), await house.phone(host.code)
    await first.do("offer-link", seat=seat, token=link)
    await second.do("follow-link", token=link)
    await third.do("ask-for-seat", seat=seat, tag=tag)
    await host.do("answer-request", tag=tag, approved=True)
    await third.do("say", channel="room", text="Something rude")
    await host.do("remove-seat", seat=seat)
    await host.do("let-back", seat=seat)
    await host.do("merge-seats", seat=seat, into=regular.you)
    await host.do("add-seat", name=token_hex(4))
    await host.do("send-home", seat=host.room["seats"][-1]["id"])
    await go_home(await newcomer(house, host.code))
    for phone in first, second, third:
        await phone.wire.close()


async def succession(house, host, heir):
    await host.do("hand-over", seat=heir.you)
    await host.do("back-host", seat=host.you)


def _step(host):
    return {"match": host.room["match"], "step": host.room["step"]}

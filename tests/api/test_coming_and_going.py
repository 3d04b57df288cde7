"""A seat belongs to a person for the evening."""

import pytest

from tests.api.test_game_master import CAST, dealt, order
from tests.support.classic import classic_night
from tests.support.house import bearer
from tests.support.timed import Dealt

FIVE = {"Ann": "villager", "Wes": "werewolf", "Sue": "seer", "Ben": "villager", "Cy": "villager"}
FOUR = {"Sal": "seer", "Wes": "werewolf", "Ida": "witch", "Hal": "hunter"}


async def hollow(house):
    house.rooms.environment.games["millers-hollow"] = Dealt(FIVE.values())
    settings = {"casting": "custom", "cast": {"werewolf": 1, "seer": 1}}
    settings["options"] = {"hasSheriff": False}
    phones = await house.party(list(FIVE), "millers-hollow", settings)
    await phones[0].do("start")
    await house.wait(113)
    return phones


async def won_by_the_village(house):
    sal, wes, ida, hal = await classic_night(house, **FOUR)
    seat = wes.you
    await wes.do("leave")
    await sal.do("remove-seat", seat=seat)
    await sal.do("let-back", seat=seat)
    assert sal.room["over"]
    return sal, wes, ida, hal


def seat_called(phone, name):
    [seat] = [s for s in phone.room["seats"] + phone.room["formerSeats"] if s["name"] == name]
    return seat


async def past_games(phone, game_id=""):
    path = f"/api/live/past-games/{game_id}".rstrip("/")
    return (await phone.house.http.get(path, headers=bearer(phone.token))).json()


@pytest.mark.parametrize("way", ["leaves", "is replaced"])
async def test_a_player_takes_their_seat_back_from_a_bot_with_what_it_learned(house, way):
    ann, _, sue, *_ = await hollow(house)
    seat, tv = sue.you, await house.phone(ann.code)
    await ann.do("lock", locked=True)
    await (sue.do("leave") if way == "leaves" else ann.do("replace-with-bot", seat=seat))
    assert (sue.you, sue.view["me"], sue.standing["reason"]) == (None, None, "bot")
    assert seat_called(tv, "Sue")["hasStandIn"]
    await house.wait(20)

    await sue.do("join", name="Sue")
    card = sue.view["me"]["card"]
    assert (sue.you, card["role"], len(card["clues"])) == (seat, "seer", 1)
    assert not seat_called(tv, "Sue")["isBot"]
    assert [len(tv.events(kind)) for kind in ("bot-stood-in", "seat-taken-back")] == [1, 1]
    assert (await house.rooms.by_code(ann.code)).state.bots == []


async def test_a_score_stays_on_the_table_and_comes_back_with_its_player(house):
    sal, _, ida, _ = await won_by_the_village(house)
    await sal.do("back-to-lobby")
    seat = ida.you
    await ida.do("leave")
    assert (seat_called(sal, "Ida")["wins"], seat_called(sal, "Ida")["left"]) == (1, True)
    await ida.do("join", name="Ida")
    assert (ida.you, seat_called(sal, "Ida")["wins"]) == (seat, 1)


async def test_a_watcher_just_leaves_and_no_stand_in_outlasts_its_game(house):
    ann, wes, *_ = await hollow(house)
    watcher = await house.phone(ann.code)
    await watcher.do("join", name="Zoe")
    await watcher.do("leave")
    assert [seat["name"] for seat in ann.room["seats"]] == list(FIVE)
    await wes.do("leave")
    await ann.do("back-to-lobby")
    await ann.do("configure", game="taboo")
    assert ann.room["obstacle"] is None
    await ann.do("lock", locked=True)
    await wes.do("join", name="Wes")


async def test_a_game_can_start_without_those_who_are_offline(house):
    ann, *_, cy = await house.party(list(FIVE))
    await cy.wire.close()
    await ann.do("start", absent="leave-out")
    assert len(ann.view["square"]["players"]) == 4
    await cy.connect()
    assert cy.standing["reason"] == "left-out"
    await cy.do("join", name="Cy")
    assert cy.view["me"] is None


async def test_bots_can_start_for_those_who_are_offline(house):
    ann, *_, cy = await house.party(list(FIVE), "millers-hollow")
    await cy.wire.close()
    await ann.do("start", absent="bots")
    assert seat_called(ann, "Cy")["hasStandIn"]
    await cy.connect()
    await cy.do("join", name="Cy")
    assert cy.view["me"]["card"]["position"] == 4


@pytest.mark.parametrize(
    ("absent", "code"), [("bots", "no-bots-here"), ("leave-out", "too-few-players")]
)
async def test_a_start_that_is_refused_leaves_the_absent_in_their_seats(house, absent, code):
    sal, *_, hal = await house.party(list(FOUR), "taboo" if absent == "bots" else "classic")
    await hal.wire.close()
    assert await sal.attempt("start", absent=absent) == code
    assert seat_called(sal, "Hal")["hasPhone"] and not seat_called(sal, "Hal")["left"]


async def test_a_leaving_host_hands_over_to_somebody_online(house):
    ann, bob, cy = await house.party(["Ann", "Bob", "Cy"])
    await bob.wire.close()
    await ann.do("leave")
    assert cy.room["host"] == cy.you


async def test_a_new_phone_can_ask_for_a_seat_that_a_bot_plays(house):
    ann, _, sue, *_ = await hollow(house)
    seat, spare = sue.you, await house.phone(ann.code)
    await sue.wire.close()
    await ann.do("replace-with-bot", seat=seat)
    await spare.do("ask-for-seat", seat=seat, tag="42")
    await ann.do("answer-request", tag="42", approved=True)
    assert spare.view["me"]["card"]["role"] == "seer"


async def test_a_link_that_was_sent_outlasts_the_next_one(house):
    ann, bob = await house.party(["Ann", "Bob"])
    seat, spare = bob.you, await house.phone(ann.code)
    for token in "a" * 20, "b" * 20:
        await bob.do("offer-link", seat=seat, token=token)
    await spare.do("follow-link", token="a" * 20)
    assert spare.you == seat
    assert await bob.attempt("follow-link", token="b" * 20) == "link-expired"


async def test_a_past_game_and_its_review_stay_with_the_master_who_ran_it(house):
    master, _ = await dealt(house)
    heir = await house.phone(master.code)
    await heir.do("join", name="Heir")
    await order(master, "cancel")
    await master.do("hand-over", seat=heir.you)
    await order(master, "write-review", review={"rating": 2, "comment": "Private"})
    await master.do("leave")
    await heir.do("back-to-lobby")

    assert await past_games(heir) == []
    assert not any("Private" in frame for _, frame in heir.frames)
    [past] = await past_games(master)
    assert past["view"]["console"]["review"]["comment"] == "Private"
    assert {player["name"]: player["part"] for player in past["players"]} == CAST
    assert past["isCalledOff"]


async def test_a_past_game_lists_each_player_once_and_its_winners(house):
    sal, wes, ida, hal = await classic_night(house, **FOUR)
    await (await house.phone(sal.code)).do("join", name="Watcher")
    await hal.do("leave")
    await hal.do("join", name="Hal")
    await sal.do("remove-seat", seat=wes.you)
    await sal.do("hand-over", seat=ida.you)
    [past] = await past_games(sal)
    assert [(p["name"], p["part"]) for p in past["players"]] == list(FOUR.items())
    assert (
        {"Sal", "Ida"}
        <= {p["name"] for p in past["players"] if p["hasWon"]}
        <= FOUR.keys() - {"Wes"}
    )
    assert not past["isCalledOff"]


async def test_a_past_game_of_taboo_stays_with_those_who_played(house):
    ann, bob, *_ = phones = await house.party(["Ann", "Bob", "Cy", "Di"], "taboo")
    await ann.do("start")
    for turn in range(1, 5):
        [giver] = (phone for phone in phones if phone.view["me"]["part"] == "giver")
        await giver.move("kickoff", turn=turn)
        await house.wait(60)
        await giver.move("end-review", turn=turn)
    assert ann.room["over"]
    heir = await house.phone(ann.code)
    await heir.do("join", name="Heir")
    await ann.do("hand-over", seat=heir.you)
    await ann.wire.close()
    assert [len(await past_games(phone)) for phone in (ann, bob, heir)] == [1, 1, 0]


async def test_everybody_can_see_who_called_a_game_off(house):
    sal, wes, *_ = await classic_night(house, **FOUR)
    await sal.do("back-to-lobby")
    assert wes.room["calledOffBy"] == "Sal"
    assert (await past_games(sal))[0]["isCalledOff"]
    await sal.do("start")
    assert wes.room["calledOffBy"] is None


async def test_only_those_who_voted_for_a_leaver_are_told_to_vote_again(house):
    ann, wes, sue, ben, cy = await hollow(house)
    for _ in "hunt", "results", "discussion":
        await ann.do("skip-step", match=1, step=ann.room["step"])
    await ann.move("answer", picks=[4])
    await sue.move("answer", picks=[1])
    await ann.do("remove-seat", seat=cy.you)
    assert [p.view["me"]["isAnswerVoided"] for p in (ann, wes, sue, ben)] == [True, *[False] * 3]


async def test_a_removed_browser_is_kept_out_until_the_host_lets_it_back(house):
    ann, bob, troll = await house.party(["Ann", "Bob", "Troll"])
    seat = troll.you
    await bob.do("offer-link", seat=bob.you, token="t" * 20)
    await ann.do("remove-seat", seat=seat)
    assert troll.standing["reason"] == "removed"
    assert await troll.attempt("join", name="Someone else") == "removed"
    assert await troll.attempt("ask-for-seat", seat=bob.you, tag="42") == "removed"
    assert await troll.attempt("follow-link", token="t" * 20) == "removed"
    assert await bob.attempt("let-back", seat=seat) == "not-host"
    await ann.do("let-back", seat=seat)
    await troll.do("join", name="Sorry")


async def test_a_removed_players_chat_lines_go_for_good(house):
    ann, bob, troll = await house.party(["Ann", "Bob", "Troll"])
    for phone, text in (troll, "rude"), (bob, "hello"), (troll, "ruder"):
        await phone.do("say", channel="room", text=text)
    await troll.do("leave")
    await troll.do("join", name="Innocent")
    await ann.do("remove-seat", seat=troll.you)
    assert [line["text"] for line in bob.events("said")] == ["hello"]
    await house.crash_and_restart()
    await bob.connect()
    assert [line["text"] for line in bob.events("said")] == ["hello"]


async def test_the_host_can_turn_chat_off(house):
    ann, bob = await house.party(["Ann", "Bob"])
    assert await bob.attempt("set-chat", enabled=False) == "not-host"
    await ann.do("set-chat", enabled=False)
    assert await bob.attempt("say", channel="room", text="hello") == "chat-off"
    await ann.do("set-chat", enabled=True)
    await bob.do("say", channel="room", text="hello")

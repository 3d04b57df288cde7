"""Changes to an account that meet another request, a full disk or a crash."""

import asyncio
import itertools
import threading
from contextlib import contextmanager

import pytest
from sqlalchemy import text

from parlour.clock import DAY
from parlour.people.accounts.passwords import Passwords
from parlour.people.accounts.realms import Realm
from parlour.storage import users
from parlour.storage.errors import StorageError
from parlour.storage.writer import Writer
from tests.people.test_accounts import is_known, on_a_new_phone
from tests.support.house import House
from tests.support.regulars import PASSWORD, Person, club, guest, owner_of, play

ANN = {"name": "Ann", "password": PASSWORD}
SIGN_INS = {
    "page": ("/api/live/account/tokens", ANN),
    "classic": ("/api/auth/login", {"usernameOrEmail": "Ann", "password": PASSWORD}),
}


async def change_the_password(ann):
    await ann.call("PUT", "/account/password", {"password": PASSWORD, "newPassword": "another"})


async def reset_the_password(ann):
    accounts = ann.house.services.accounts
    await accounts.set_password(await accounts.find(Realm.CLASSIC, "Ann"), "another")


async def delete_the_account(ann):
    await ann.call("POST", "/account/deletion", {"password": PASSWORD})


async def sign_out_everywhere(ann):
    await ann.call("DELETE", "/account/tokens")


ENDINGS = [change_the_password, reset_the_password, delete_the_account]


def right_after(monkeypatch, owner, name, interruption):
    """Runs the interruption once, when this method has done its work but not yet returned."""
    method = getattr(owner, name)

    async def interrupted(*arguments):
        monkeypatch.setattr(owner, name, method)
        result = await method(*arguments)
        await interruption()
        return result

    monkeypatch.setattr(owner, name, interrupted)


@pytest.mark.parametrize("protocol", SIGN_INS)
@pytest.mark.parametrize("end", ENDINGS)
async def test_a_password_that_ends_once_checked_gives_no_token(house, monkeypatch, protocol, end):
    ann = await (await guest(house)).sign_up()
    right_after(monkeypatch, Passwords, "matches", lambda: end(ann))
    status, reply = await house.call("POST", *SIGN_INS[protocol])
    assert status >= 400, reply


@pytest.mark.parametrize("end", [*ENDINGS, sign_out_everywhere])
async def test_a_token_that_ends_before_it_is_handed_out_never_works(house, monkeypatch, end):
    ann = await (await guest(house)).sign_up()
    right_after(monkeypatch, users.UserStore, "sign_in", lambda: end(ann))
    assert not await is_known(await on_a_new_phone(house))


@pytest.mark.parametrize("end", [*ENDINGS, sign_out_everywhere])
async def test_another_node_does_not_keep_a_token_that_ends_as_it_reads_it(house, monkeypatch, end):
    ann = await (await guest(house)).sign_up()
    token = (await on_a_new_phone(house)).token
    async with House(house.settings.database) as other:

        async def end_it():
            await end(ann)
            await other.services.accounts.tokens.drop_revoked()

        right_after(monkeypatch, users.UserStore, "login", end_it)
        assert [await is_known(Person(other, token)) for _ in range(2)] == [False, False]


@pytest.mark.postgres
@pytest.mark.parametrize("end", [*ENDINGS, sign_out_everywhere])
async def test_an_ending_waits_for_a_sign_in_on_another_node(postgresql_url, monkeypatch, end):
    async with House(postgresql_url) as east, House(postgresql_url) as west:
        ann = await (await guest(east)).sign_up()
        is_held, may_go_on, hold = threading.Event(), threading.Event(), users._hold

        def hold_and_wait(connection, account):
            monkeypatch.setattr(users, "_hold", hold)
            user = hold(connection, account)
            is_held.set()
            may_go_on.wait(20)
            return user

        monkeypatch.setattr(users, "_hold", hold_and_wait)
        signing_in = asyncio.create_task(on_a_new_phone(west))
        await asyncio.to_thread(is_held.wait, 20)
        ending = asyncio.create_task(end(ann))
        waiting = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
        while not (ending.done() or await east.database.read(lambda db: db.scalar(waiting))):
            pass
        may_go_on.set()
        late, _ = await asyncio.gather(signing_in, ending)
        await west.services.accounts.tokens.drop_revoked()
        assert not await is_known(late)


async def test_of_two_password_changes_at_once_one_is_refused(house, monkeypatch):
    ann = await (await guest(house)).sign_up()
    other = await on_a_new_phone(house)
    right_after(monkeypatch, Passwords, "matches", lambda: change_the_password(ann))
    change = {"password": PASSWORD, "newPassword": "a third one"}
    assert await other.refusal("PUT", "/account/password", change) == "wrong-password"
    assert await is_known(ann)


@pytest.mark.parametrize("path", ["/account", "/account/tokens"])
async def test_all_that_another_tab_was_told_is_saved_reaches_the_account(house, monkeypatch, path):
    """The other tab is on another node, and writes before and after each write of the sign-in."""
    if path == "/account/tokens":
        await (await guest(house)).sign_up()
    ann, host = await guest(house), await guest(house)
    codes, names, refusals = [(await ann.open_room("taboo")).code], [], set()
    numbers = itertools.count()
    async with House(house.settings.database) as other:
        tab, host = Person(other, ann.token), Person(other, host.token)
        file = await _library_file(host)
        invited = [
            await other.phone((await host.open_room("taboo")).code, tab.token) for _ in range(20)
        ]

        async def write_in_the_other_tab():
            name = f"Item {next(numbers)}"
            saved = await tab.send_file("/library/file", file.replace(b"Friday", name.encode()))
            status, made = await tab.attempt("POST", "/rooms", {"name": "Ann", "game": "classic"})
            refusal = await (phone := invited.pop()).attempt("join", name="Ann")
            names.extend([name] * saved.is_success)
            codes.extend([made["code"]] * (status == 200))
            codes.extend([phone.code] * (refusal is None))
            refusals.update([saved.status_code, status, refusal])

        async def write_in_between(job, item):
            await write_in_the_other_tab()
            result = await write(job, item)
            await write_in_the_other_tab()
            return result

        write = house.database.writer.write_in_bulk
        with monkeypatch.context() as patch:
            patch.setattr(house.database.writer, "write_in_bulk", write_in_between)
            await ann.sign_in(path=path)
    assert refusals == {200, None, 401, "stale-prompt"}
    assert (list(await ann.items()), set(await ann.rooms())) == (names, set(codes))


async def _library_file(person):
    await person.save(await person.open_room("taboo"), "setup", "Friday")
    headers = {"Authorization": f"Bearer {person.token}"}
    return (await person.house.http.get("/api/live/library/file", headers=headers)).content


async def test_a_game_that_ends_during_a_sign_up_is_among_the_past_games(house, monkeypatch):
    master, *_ = await club(house)
    right_after(monkeypatch, users.UserStore, "sign_in", lambda: play(master))
    ann = await owner_of(master).sign_up()
    assert len(await ann.call("GET", "/past-games")) == 1


async def test_the_later_of_two_last_setups_stays(house):
    ann = await (await guest(house)).sign_up()
    phone = await guest(house)
    for person, teams in (ann, 3), (phone, 4):
        await house.wait(1)
        room = await person.open_room("taboo")
        await room.do("configure", game="taboo", settings={"teams": teams})
    await phone.sign_in()
    assert (await ann.open_room("taboo", fromLastSetup=True)).room["settings"]["teams"] == 4


async def test_a_host_cannot_give_a_seat_to_a_guest_who_has_since_signed_up(house):
    host, ben = await house.party(["Host", "Ben"])
    new_phone = await house.phone(host.code)
    await new_phone.do("ask-for-seat", seat=ben.you, tag="1234")
    await owner_of(new_phone).sign_up()
    assert await host.attempt("answer-request", tag="1234", approved=True) == "stale-prompt"
    assert await owner_of(ben).rooms() == [host.code]


@contextmanager
def failing_from(monkeypatch, first_to_fail, *, is_stored):
    """No write works from this one on. It may itself be stored, though nobody hears of that."""
    transact, numbers = Writer._transact, itertools.count()

    def fail(writer, batch):
        number = next(numbers)
        if number < first_to_fail:
            return transact(writer, batch)
        if number == first_to_fail and is_stored:
            transact(writer, batch)
        raise StorageError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Writer, "_transact", fail)
        yield


async def regular(house):
    """A guest with two rooms, a past game, a last set-up and an item. And their fellow player."""
    master, ben, *others = await club(house)
    await play(master)
    ann, second = owner_of(master), await owner_of(master).open_room("taboo")
    await ann.save(master, "setup", "Club")
    for phone in master, second, ben, *others:
        await phone.wire.close()
    return ann, owner_of(ben)


async def belongings(person):
    games = [game["id"] for game in await person.call("GET", "/past-games")]
    setups = await person.call("GET", "/last-setups")
    return list(await person.items()), set(await person.rooms()), games, setups


@pytest.mark.parametrize("is_stored", [False, True])
@pytest.mark.parametrize("then", ["again", "again after a crash", "sign in", "nothing"])
@pytest.mark.parametrize("path", ["/account", "/account/tokens"])
async def test_a_failure_at_any_write_strands_nothing(house, monkeypatch, path, then, is_stored):
    for write in itertools.count():
        (ann, _), name = await regular(house), f"Ann {write}"
        had, request = await belongings(ann), ANN | {"name": name}
        if path == "/account/tokens":
            await (await guest(house)).sign_up(name)
        with failing_from(monkeypatch, write, is_stored=is_stored):
            status, _ = await ann.attempt("POST", path, request)
        if status == 200:
            break
        assert status == 503
        if then != "again":
            await house.crash_and_restart()
        if then.startswith("again"):
            await ann.sign_in(name, path=path)
        elif write or is_stored:
            if then == "nothing":
                await house.services.belongings.settle_all()
                ann = Person(house, await _classic_sign_in(house, name))
            else:
                ann = await on_a_new_phone(house, name=name)
        assert await belongings(ann) == had
    assert write == 4


async def _classic_sign_in(house, name):
    credentials = {"usernameOrEmail": name, "password": PASSWORD}
    return (await house.call("POST", "/api/auth/login", credentials))[1]["token"]


@pytest.mark.parametrize("is_stored", [False, True])
@pytest.mark.parametrize("is_sent_again", [True, False])
async def test_a_deletion_that_fails_at_any_write_is_finished(
    house, monkeypatch, is_sent_again, is_stored
):
    for write in itertools.count():
        ann, ben = await regular(house)
        await ann.sign_up(f"Ann {write}")
        user = await house.services.accounts.tokens.authenticate(ann.token)
        with failing_from(monkeypatch, write, is_stored=is_stored):
            status, _ = await ann.attempt("POST", "/account/deletion", {"password": PASSWORD})
        if status == 200:
            break
        await house.crash_and_restart()
        if is_sent_again or not (write or is_stored):
            await delete_the_account(ann)
        else:
            await house.services.belongings.settle_all()
        assert not await is_known(ann)
        assert [room["host"] for room in await ben.call("GET", "/my-rooms")] == [None]
        with house.database.engine.connect() as connection:
            for table in "members", "players", "library", "last_setups":
                left = text(f"SELECT count(*) FROM {table} WHERE user_id = {user.id}")
                assert not connection.scalar(left), table
    assert write == 4


async def test_a_guests_old_token_deletes_nothing(house):
    ann = await guest(house)
    as_guest = Person(house, ann.token)
    await ann.sign_up()
    assert await as_guest.refusal("POST", "/account/deletion", ANN) == "unauthorized"


async def test_a_guests_token_works_at_any_age_even_on_a_full_disk(house, monkeypatch):
    ann = await guest(house)
    await house.crash_and_restart(seconds_down=3650 * DAY // 1000)
    with failing_from(monkeypatch, 0, is_stored=False):
        assert await is_known(ann)

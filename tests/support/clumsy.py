"""Random players of any game. They do all that people with phones do, and much of it wrongly."""

from collections import Counter
from itertools import count
from random import Random

import msgspec

from parlour.games.interface import MoreTime, PauseChanged, PresenceChanged, Refusal, TimeUp
from tests.support.world import WATCHER, World

LONGEST_GAME = 5000
HABITS = {
    "play": 60,
    "make_an_optional_move": 6,
    "tap_twice": 6,
    "send_a_stale_move": 4,
    "send_a_garbled_move": 6,
    "send_somebody_elses_move": 4,
    "miss_the_deadline": 3,
    "close_the_page": 3,
    "come_back": 3,
    "arrive_late": 0.6,
    "be_removed": 0.6,
    "pause_or_resume": 0.5,
    "add_time": 0.5,
    "skip_the_step": 0.5,
}


class Stall(AssertionError):
    pass


class Drift(AssertionError):
    """A game that is reloaded after each move differs from one that never stopped."""


def garbled(move, random):
    """The move with one of its numbers changed, if the wire format would let that through."""
    fields = msgspec.json.decode(msgspec.json.encode(move))
    if places := list(_numbers_in(fields)):
        holder, key = random.choice(places)
        holder[key] = random.choice([holder[key] + 1, random.randint(-1, 8), 99])
    try:
        return msgspec.json.decode(msgspec.json.encode(fields), type=type(move))
    except msgspec.ValidationError:
        return move


def _numbers_in(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if type(value) is int:
            yield holder, key
        elif isinstance(value, dict | list):
            yield from _numbers_in(value)


def awaited_move(kit, world, seats, random):
    """One of these seats that the game waits for, and a move that its view offers."""
    for seat in random.sample(seats, len(seats)):
        if moves := kit.awaited_moves(world.view(seat), seat, random):
            return seat, random.choice(moves)
    return None


def check_it_goes_on(kit, world, random):
    if not (world.is_over or world.deadline or awaited_move(kit, world, world.seats, random)):
        raise Stall("Nobody has a move, and no deadline is to come")


def play_out(kit, world, random):
    """Everybody is back, and makes the moves that they are offered."""
    world.notify(PresenceChanged(dict.fromkeys(world.seats, 1)))
    for _ in range(LONGEST_GAME):
        if world.is_over:
            return
        check_it_goes_on(kit, world, random)
        awaited = awaited_move(kit, world, world.seats, random)
        if world.deadline and (not awaited or random.random() < 0.2):
            world.run_out_of_time()
        else:
            world.move(*awaited)
    raise Stall("The game does not end")


class ClumsyGame:
    """`world` is reloaded after each move. `unstopped` never is, and meets no refused move.

    `done` counts what the players got to do, by habit, and `refusals` the codes that they met.
    """

    def __init__(self, kit, seed, people=None):
        self.kit, self.random = kit, Random(seed)
        people = people or self.random.choice(kit.head_counts)
        settings = kit.settings(list(range(people)), self.random)
        self.world, self.unstopped = (
            World(kit.new_game(), settings, people, seed=str(seed), reloads=reloads)
            for reloads in (True, False)
        )
        self.done, self.refusals = Counter(), Counter()
        self.is_paused_by_host = False
        self._away, self._sent, self._new_seats = set(), [], count(100)

    def play_to_the_end(self):
        for _ in self.steps():
            pass
        return self

    def steps(self):
        """Yields before each thing that somebody does."""
        for _ in range(LONGEST_GAME):
            if self.world.is_over:
                return self._check_the_end()
            yield
            self.world.context.now += self.random.randrange(500)
            (habit,) = self.random.choices(list(HABITS), list(HABITS.values()))
            self.done[habit] += bool(getattr(self, habit)())
        raise Stall("The game does not end")

    def play(self):
        """Whatever a view offers must be accepted."""
        if awaited := awaited_move(self.kit, self.world, self._online(), self.random):
            return self._send_legal(*awaited)
        if self.is_paused_by_host:
            return self.pause_or_resume()
        check_it_goes_on(self.kit, self.world, self.random)
        return self.random.choice([self.come_back, self.miss_the_deadline])()

    def make_an_optional_move(self):
        for seat in self._anybody(self._online()):
            if moves := self.kit.optional_moves(self.world.view(seat), seat, self.random):
                return self._send_legal(seat, self.random.choice(moves))
        return False

    def tap_twice(self):
        if not (awaited := awaited_move(self.kit, self.world, self._online(), self.random)):
            return False
        self._send_legal(*awaited)
        after_one_tap = self.world.stored
        self._send(*awaited)
        assert self.world.stored == after_one_tap, f"{awaited} counted twice"
        return True

    def send_a_stale_move(self):
        sent = [(seat, move) for seat, move in self._sent[-30:] if seat in self._online()]
        return sent and self._send(*self.random.choice(sent))

    def send_a_garbled_move(self):
        awaited = awaited_move(self.kit, self.world, self._online(), self.random)
        return awaited and self._send(awaited[0], garbled(awaited[1], self.random))

    def send_somebody_elses_move(self):
        awaited = awaited_move(self.kit, self.world, self.world.seats, self.random)
        return awaited and any(self._send(s, awaited[1]) for s in self._anybody(self._online()))

    def miss_the_deadline(self):
        return self.world.deadline and self._do(World.run_out_of_time)

    def close_the_page(self):
        for seat in self._anybody(self._online()):
            self._away.add(seat)
            return self._do(World.notify, PresenceChanged({seat: 0}))
        return False

    def come_back(self):
        for seat in self._anybody([seat for seat in self.world.seats if seat in self._away]):
            self._away.remove(seat)
            return self._do(World.notify, PresenceChanged({seat: 1}))
        return False

    def arrive_late(self):
        seat = next(self._new_seats)
        return self._do(World.arrive, seat) and self._do(World.notify, PresenceChanged({seat: 1}))

    def be_removed(self):
        return any(self._try(World.remove, seat) for seat in self._anybody(self.world.seats))

    def pause_or_resume(self):
        if not self._host_has_tools():
            return False
        self.is_paused_by_host = not self.is_paused_by_host
        return self._do(World.notify, PauseChanged(self.is_paused_by_host, self.world.room.host))

    def add_time(self):
        return self._host_has_tools() and self._do(World.notify, MoreTime(30_000))

    def skip_the_step(self):
        return self._host_has_tools() and self._do(World.notify, TimeUp())

    def _host_has_tools(self):
        return self.world.game.summary(self.world.state).step is not None

    def _online(self):
        return [seat for seat in self.world.seats if seat not in self._away]

    def _anybody(self, seats):
        return self.random.sample(seats, min(1, len(seats)))

    def _send_legal(self, seat, move):
        self._sent.append((seat, move))
        return self._do(World.move, seat, move)

    def _send(self, seat, move):
        return self._try(World.move, seat, move)

    def _try(self, act, *arguments):
        """It may be refused, but it must not crash."""
        try:
            self._do(act, *arguments)
        except Refusal as refusal:
            self.refusals[refusal.code] += 1
        return True

    def _do(self, act, *arguments):
        world, unstopped = self.world, self.unstopped
        act(world, *arguments)
        unstopped.context.now = world.context.now
        # A move is copied, because the rules may keep a part of it in the state.
        act(unstopped, *map(_as_sent, arguments))
        (viewer,) = self._anybody([*world.seats, WATCHER])
        if _facts(world, viewer) != _facts(unstopped, viewer):
            raise Drift(act.__name__, arguments)
        self.kit.check_state(world)
        return True

    def _check_the_end(self):
        if _told(self.world) != _told(self.unstopped):
            raise Drift("The logs differ")
        self.kit.check_end(self.world)
        self.send_a_stale_move()


def _as_sent(argument):
    if not isinstance(argument, msgspec.Struct):
        return argument
    return msgspec.json.decode(msgspec.json.encode(argument), type=type(argument))


def _facts(world, viewer):
    return world.state, world.context.shelf, len(world.log), world.view(viewer), world.deadline


def _told(world):
    return [(entry.at, entry.audience, entry.body) for entry in world.log]

"""Two games in step that differ only in secrets. Whoever may not know them gets the same bytes."""

from abc import ABC, abstractmethod
from collections import Counter
from random import Random

from parlour.rooms.core.codec import encode
from tests.support.clumsy import garbled
from tests.support.world import WATCHER


class Leak(AssertionError):
    def __init__(self, seed, viewer, one, other):
        one, other = b"\n".join(one), b"\n".join(other)
        alike = next(
            (n for n, byte in enumerate(one) if other[n : n + 1] != bytes([byte])), len(one)
        )
        start = max(0, alike - 200)
        one, other = (sent[start : start + 500].decode(errors="replace") for sent in (one, other))
        super().__init__(f"In pair {seed}, viewer {viewer} was sent\n\n{one}\n\nand\n\n{other}")


class Pair(ABC):
    """A game's kit says how its two worlds are played, and what the rules let a viewer know.

    A viewer is compared until the rules tell them something that differs between the worlds.
    `compared` counts the checked steps by kind of viewer, and the reconnects and refusals.
    """

    def __init__(self, kit, seed):
        self.kit, self.seed, self.random = kit, seed, Random(seed)
        self.compared, self.steps = Counter(), 0
        self.can_be_told_apart = False
        """Somebody, at some time, had a different view: the comparison is able to fail."""
        self._probes = Random(seed)

    def begin(self, one, other, players):
        self.worlds, self.players = [one, other], players
        self.viewers = [*players, WATCHER]
        for world in self.worlds:
            for viewer in self.viewers:
                world.connect(viewer)

    @property
    def one(self):
        return self.worlds[0]

    @property
    @abstractmethod
    def has_secret(self):
        """Whether the worlds were set up differently."""

    @abstractmethod
    def play_step(self):
        """Take each of `worlds` one step further, and call `compare` whenever they are in step."""

    @abstractmethod
    def public_knowledge(self, world):
        """It must be read from the state, because a view or an event might be what leaks."""

    @abstractmethod
    def private_knowledge(self, world, seat): ...

    @abstractmethod
    def kinds_of(self, seat):
        """Which of the kit's `kinds_of_viewer` this seat is now."""

    def is_finished(self):
        return self.one.is_over

    def play(self):
        """Raises `Leak`. After the worlds part, the first is played out to count its steps."""
        self.compare()
        while not self.is_finished():
            self.play_step()
            self.steps += 1
            for viewer in self.viewers:
                kinds = ["watcher"] if viewer is WATCHER else ["player", *self.kinds_of(viewer)]
                self.compared.update(kinds)
        return self

    def lot(self, world, *about, differs=False):
        """Chance that falls the same way in both worlds, unless it `differs`."""
        return Random(f"{self.seed}/{self.steps}/{about}/{differs and world is self.one}")

    def compare(self, reconnecting=False):
        if not self.viewers:
            return
        one, other = self.worlds
        self.can_be_told_apart = self.can_be_told_apart or any(
            one.view(seat) != other.view(seat) for seat in one.seats
        )
        has_parted = self._differs(self.public_knowledge)
        for viewer in list(self.viewers):
            is_told = viewer is not WATCHER and self._differs(self.private_knowledge, viewer)
            if has_parted or is_told:
                self.viewers.remove(viewer)
                del one.viewers[viewer], other.viewers[viewer]
                continue
            if reconnecting:
                self._reconnect(viewer)
                self._try_a_wrong_move(viewer)
            if one.frames[viewer] != other.frames[viewer]:
                raise Leak(self.seed, viewer, one.frames[viewer], other.frames[viewer])
            one.frames[viewer], other.frames[viewer] = [], []
        if not self.viewers:
            self.worlds = [one]

    def _differs(self, knowledge, *viewer):
        one, other = (knowledge(world, *viewer) for world in self.worlds)
        return one != other

    def _reconnect(self, viewer):
        self.compared["reconnect"] += 1
        for world in self.worlds:
            world.connect(viewer)

    def _try_a_wrong_move(self, viewer):
        """The viewer sends a move that anybody could make now, with or without a slip in it."""
        random, seats = self._probes, self.one.seats
        if viewer not in seats:
            return
        offered = (
            self.kit.all_moves(self.one.view(seat), seat, random)
            for seat in random.sample(seats, len(seats))
        )
        if moves := next(filter(None, offered), None):
            move = random.choice(moves)
            move = garbled(move, random) if random.random() < 0.5 else move
            for world in self.worlds:
                problem = world.refusal_of(viewer, move)
                world.frames[viewer].append(encode(problem))
            self.compared["refusal"] += problem is not None

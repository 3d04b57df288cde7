"""Two games in step, which differ in who holds hidden roles and in what strangers do in secret."""

from collections import Counter
from random import Random
from types import SimpleNamespace

from parlour.api.live.viewer import Viewer
from parlour.games.interface import Actor, Context, Entrant, SeatRemoved, TimeUp
from parlour.games.werewolf.hollow import setup
from parlour.games.werewolf.hollow.unmoderated.commands import Answer, GiveSign
from parlour.games.werewolf.hollow.unmoderated.state import RULES
from parlour.games.werewolf.terms import WOLF_ROLES, Call, Role
from parlour.rooms.codec import encode
from parlour.rooms.open_room import OpenRoom
from parlour.rooms.room import Match, Policy, Room, Seat
from tests.support.knowledge import private_knowledge, public_knowledge
from tests.support.unmoderated import Dealt, random_house_rules

WATCHER = None
LAST_SECOND = 4


class Leak(AssertionError):
    pass


class World:
    """A room without storage or sockets, as real `Viewer`s read it."""

    audiences, view = OpenRoom.audiences, OpenRoom.view

    def __init__(self, name, settings, roles, viewers, host):
        self.name, self.game, self.context = name, Dealt(roles), Context(0, lambda: "seed")
        seats = [Seat(seat, f"P{seat}", user=seat) for seat in range(len(roles))]
        chosen = {self.game.name: encode(settings)}
        self.room = Room("BCDFG", Policy("page", 40, 20), 0, self.game.name, chosen, seats=seats)
        self.room.host, self.room.match = host, Match(1, 0)
        self.state = self.game.start(settings, [Entrant(s.id) for s in seats], self.context)
        self._viewpoints = None
        self.log, self.story, self.derived, self.viewers = [], [], {}, {}
        self.frames = {viewer: [] for viewer in viewers}
        for viewer in viewers:
            self.connect(viewer)

    def connect(self, seat):
        def send(frame):
            self.frames[seat].append(encode(frame))

        self.viewers[seat] = Viewer(self, seat, lambda: self.context.now, send)
        self.viewers[seat].room_changed([])

    def move(self, seat, move):
        self.game.apply(self.state, Actor(seat, seat == self.room.host), move, self.context)
        self._publish()

    def notify(self, notice):
        self.game.notify(self.state, notice, self.context)
        self._publish()

    def _publish(self):
        events = [
            SimpleNamespace(at=self.context.now, body=encode(e.event), audience=e.audience)
            for e in self.context.emitted
        ]
        self.story += [emitted.event for emitted in self.context.emitted]
        self.context.emitted.clear()
        self.log += events
        self.derived, self._viewpoints = {}, None
        for viewer in self.viewers.values():
            viewer.room_changed(events)


class Pair:
    """One of the viewers is dealt `role`. `compared` counts checked steps by kind of viewer."""

    def __init__(self, seed, role):
        self.seed, self.random = seed, Random(seed)
        settings, roles = self._deal(role)
        first = roles.index(role)
        others = self.random.sample([s for s in range(len(roles)) if s != first], len(roles) - 1)
        self.players, self.host = [first, *others[:2]], self.random.choice([first, others[0]])
        self.viewers = [*self.players, WATCHER]
        other_roles = self._redeal(settings, roles, others[2:])
        self.moved = {seat for seat, role in enumerate(roles) if role is not other_roles[seat]}
        self.worlds = [
            World(name, settings, deal, self.viewers, self.host)
            for name, deal in (("one", roles), ("other", other_roles))
        ]
        self.compared, self.steps = Counter(), 0

    def play(self):
        """Raises `Leak`. After the worlds part, the first is played out to count its steps."""
        state = self.worlds[0].state
        self._compare()
        while not (state.village.victory or state.timer.paused):
            self._play_step()
            self.steps += 1
            self.compared.update(kind for viewer in self.viewers for kind in self._kinds(viewer))
        return self

    def _deal(self, role):
        while True:
            players = self.random.randint(7, 10)
            settings = random_house_rules(players, self.random)
            if role in settings.cast:
                return settings, self.random.sample(setup.planned_cast(settings, players), players)

    def _redeal(self, settings, roles, strangers):
        first = roles[self.players[0]]
        hidden = [
            seat
            for seat in strangers
            if roles[seat] not in (Role.VILLAGER_VILLAGER, first)
            and not (first in WOLF_ROLES and roles[seat] in WOLF_ROLES)
        ][: self.random.randint(2, 3)]
        other = list(roles)
        for seat, source in zip(hidden, hidden[1:] + hidden[:1], strict=True):
            other[seat] = roles[source]
        for seat in hidden[:1] if settings.options.hide_cast else ():
            if other[seat] not in (*WOLF_ROLES, Role.MANIPULATOR):
                other[seat] = Role.VILLAGER
        return other

    def _kinds(self, viewer):
        if viewer is WATCHER:
            return ["watcher"]
        player = self.worlds[0].state.village.players[viewer]
        return ["player", player.original_role if player.alive else "dead"] + ["host"] * (
            viewer == self.host
        )

    def _play_step(self):
        state = self.worlds[0].state
        prompt, asked = state.prompt, list(state.step.asked)
        last = self.random.choice(asked) if asked else None
        times_out = self.random.random() < 0.2
        strangers = [seat for seat in asked if seat not in (*self.players, last)]
        leaver = (
            self.random.choice(strangers) if strangers and self.random.random() < 0.02 else None
        )
        for second in range(LAST_SECOND + 2):
            if state.prompt != prompt or (second > LAST_SECOND and state.timer.paused):
                return
            for world in self.worlds:
                world.context.now += 1000
                if second == 2 and leaver is not None:
                    world.notify(SeatRemoved(leaver))
                elif second < LAST_SECOND:
                    for seat in asked:
                        if seat != last and self._second_of(world, seat, times_out) == second:
                            self._answer(world, seat, prompt)
                elif second > LAST_SECOND:
                    world.context.now = world.game.deadline(world.state)
                    world.notify(TimeUp())
                elif not times_out:
                    self._answer(world, last, prompt)
            self._compare(reconnecting=second == prompt % LAST_SECOND)

    def _lot(self, world, *about, differs=False):
        return Random(f"{self.seed}/{world.state.prompt}/{about}/{differs and world.name}")

    def _is_unseen(self, world, seat):
        state = world.state
        is_packmate = state.village.players[seat].is_wolf and any(
            state.village.players[viewer].is_wolf for viewer in self.players
        )
        is_secret = state.step.kind in ("beat", "results", "burial")
        return is_secret and seat not in self.players and not is_packmate

    def _second_of(self, world, seat, times_out):
        is_unseen = self._is_unseen(world, seat)
        may_sleep = times_out and is_unseen and seat not in world.state.questions
        lot = self._lot(world, "when", seat, differs=is_unseen)
        return lot.choice([0, 1, 3] + [None] * may_sleep)

    def _answer(self, world, seat, prompt):
        state, step = world.state, world.state.step
        if state.prompt != prompt or seat not in step.asked:
            return
        is_unseen, picks = self._is_unseen(world, seat), []
        for question in state.questions.get(seat, []):
            is_quiet = question.ask in (Call.SNIFF, Call.PROTECT, Call.CHOOSE_MODEL) or (
                question.ask == Call.LOOK and not state.village.options.seer_is_talkative
            )
            lot = self._lot(world, question.ask, differs=is_unseen and is_quiet)
            passes = lot.random() < 0.5 and question.may_pass
            allowed = [t for t in question.allowed if t in step.tiles and t not in picks]
            picks.append(None if passes else self._favourite(world, allowed, lot))
        while len(picks) < (1 if step.picks is None else step.picks):
            voice = seat if self._lot(world, "dissents", seat).random() < 0.4 else "crowd"
            lot = self._lot(world, voice, len(picks), differs=is_unseen)
            picks.append(self._favourite(world, [t for t in step.tiles if t != seat], lot))
        if RULES.may_give_sign(state.village, state.village.players[seat]):
            world.move(seat, GiveSign(self._lot(world, "sign").random() < 0.3))
        world.move(seat, Answer(prompt, picks))

    def _favourite(self, world, tiles, lot):
        """Those whose card differs come last if a death would show it, which parts the worlds."""
        spared = self.moved if world.state.village.options.reveal_on_death else ()
        ranks = [lot.random() for _ in range(len(world.state.seats))]
        return min(tiles, key=lambda tile: (tile in spared, ranks[tile]), default=None)

    def _compare(self, reconnecting=False):
        if not self.viewers:
            return
        one, other = self.worlds
        has_parted = one.state.village.victory or self._differs(public_knowledge)
        for viewer in list(self.viewers):
            if has_parted or (viewer is not WATCHER and self._differs(private_knowledge, viewer)):
                self.viewers.remove(viewer)
                del one.viewers[viewer], other.viewers[viewer]
                continue
            for world in self.worlds if reconnecting else ():
                world.connect(viewer)
            if one.frames[viewer] != other.frames[viewer]:
                raise Leak(self.seed, viewer, one.frames[viewer], other.frames[viewer])
            one.frames[viewer], other.frames[viewer] = [], []
        if not self.viewers:
            self.worlds = [one]

    def _differs(self, knowledge, *viewer):
        one, other = (knowledge(world.state, world.story, *viewer) for world in self.worlds)
        return one != other

"""The kit of Millers Hollow with a game master, whose secrets are kept from phones and watchers."""

from msgspec.structs import asdict, replace

from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.engine.corrections import TakeOut, WriteNote
from parlour.games.werewolf.engine.terms import MarkName, Role
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.master import commands
from parlour.games.werewolf.master.settings import MasterSettings
from tests.kits import werewolf_knowledge
from tests.kits.kit import Kit
from tests.kits.werewolf_pair import WerewolfPair, leaves_no_trace
from tests.support.mastering import decision_with_the_poll, random_correction, with_own_roles
from tests.support.table import random_decision, random_settings
from tests.support.world import World


class GameMasterKit(Kit):
    name = "game-master"
    head_counts = [7, *range(5, 14), 21, 41]
    random_games = 25
    kinds_of_viewer = [*Role, "dead"]

    def settings(self, seats, random):
        return with_own_roles(random_settings(seats[1:], random), random)

    def awaited_moves(self, view, seat, random):
        console = view.console
        if console and console.undealt and not view.is_cancelled:
            return [commands.Deal(console.prompt)]
        if console and console.leavers:
            return [commands.Amend(console.prompt, TakeOut(console.leavers[0]))]
        if console and console.offer:
            decision = decision_with_the_poll(console, random) if random.random() > 0.05 else None
            return [commands.Decide(console.prompt, decision)]
        return []

    def optional_moves(self, view, seat, random):
        if view.square is None or view.square.victory or view.is_cancelled:
            return []
        if console := view.console:
            moves = [commands.Propose(console.prompt, random_decision(console.offer, random))]
            moves += [commands.OpenPoll(console.prompt)] * (console.offer.form == "ballots")
            has_played = not all(player.alive for player in view.square.players)
            moves += [commands.Undo(console.prompt)] * has_played
            moves += [commands.SetTimer(console.prompt, 60), commands.EndHandOut(console.prompt)]
            correction = random_correction(console, random)
            if getattr(correction, "player", None) not in _leavers(view):
                moves += [commands.Amend(console.prompt, correction, p) for p in (True, False)]
            return moves
        moves = [commands.SeeCard()] * (view.me is not None)
        if view.guess is not None:
            moves.append(GuessWolves([random.randrange(len(view.seats))]))
        if paper := view.ballot:
            moves.append(commands.CastBallot(paper.poll, random.choice([*paper.candidates, None])))
        return moves

    def pairs(self):
        return (GameMasterPair(self, seed, role) for seed, role in enumerate(list(Role) * 3))

    def check_state(self, world):
        if village := world.state.village:
            assert village.queue or village.victory
            assert len(village.marked(MarkName.SHERIFF)) <= 1
            assert bool(village.unburied) == ("bury" in village.queue)


def _leavers(view):
    """The dead may have left the room, and reviving them would change who is in it."""
    return [at for at, player in enumerate(view.square.players) if not player.alive]


class GameMasterPair(WerewolfPair):
    """The master has the last seat, so that each player's seat is their position."""

    def __init__(self, kit, seed, role):
        super().__init__(kit, seed)
        settings, roles, players = self.deal(role, lambda n, lot: random_settings(range(n), lot))
        self.master, worlds = len(roles), []
        deals = self.with_other_deal(settings, roles, players)
        for deal in deals:
            with_cast = MasterSettings(**asdict(settings) | {"cast": setup.cast_of(deal)})
            worlds.append(World(kit.new_game(), with_cast, len(deal) + 1, host=self.master))
        self.begin(*worlds, players[:3])
        for world, deal in zip(worlds, deals, strict=True):
            self._order(world, commands.Deal, dict(enumerate(deal)))

    def private_knowledge(self, world, seat):
        return werewolf_knowledge.private_knowledge(world.state.village, world.story, seat)

    def kinds_of(self, seat):
        return [self.role_or_dead(seat)]

    def play_step(self):
        for world in self.worlds:
            world.context.now += 1000
            self._let_extra_calls_go_by(world)
        self.compare()
        if self.one.is_over:
            return
        for world in self.worlds:
            self._use_the_phones(world)
        self._change_of_mind(self.one)
        self.compare(reconnecting=self.steps % 2 == 0)
        strangers = [
            s for s in self.one.seats if s not in (*self.players, *self.moved, self.master)
        ]
        leaves = strangers and self.random.random() < 0.02
        for world in self.worlds:
            if leaves:
                world.remove(strangers[0])
                for leaver in world.view(self.master).console.leavers:
                    self._order(world, commands.Amend, TakeOut(leaver))
            else:
                self._order(world, commands.Decide, self._decision(world))
        self.compare()

    def _order(self, world, move, *fields):
        world.move(self.master, move(world.state.prompt, *fields))

    def _let_extra_calls_go_by(self, world):
        """A role that only this world has is called, and does nothing."""
        while len(queue := world.state.village.queue) > 1 and not world.is_over:
            is_shared = all(queue[0] in other.state.village.queue for other in self.worlds)
            if is_shared or queue[0] in werewolf_knowledge.IN_THE_OPEN:
                return
            self._order(world, commands.Decide, None)

    def _use_the_phones(self, world):
        """Two strangers look at their card, vote in a poll or guess, differently in each world."""
        if world.view(self.master).console.offer.form == "ballots":
            self._order(world, commands.OpenPoll)
        lot = self.lot(world, "phones", differs=True)
        strangers = [seat for seat in world.seats if seat not in (*self.players, self.master)]
        for seat in lot.sample(strangers, min(2, len(strangers))):
            world.move(seat, self.kit.optional_moves(world.view(seat), seat, lot)[-1])

    def _change_of_mind(self, world):
        """In one world only, the master looks ahead, or enters a secret play and takes it back."""
        console = world.view(self.master).console
        offer = console.offer
        decision = random_decision(offer, self.random)
        self._order(world, commands.Propose, decision)
        if self._is_unseen(world, offer) and len(world.state.village.queue) > 1:
            self._order(world, commands.Decide, decision)
            self._order(world, commands.Undo)
        self._order(world, commands.Amend, random_correction(console, self.random), True)
        self._order(world, commands.Amend, WriteNote("Only in this world"))
        self._order(world, commands.Undo)

    def _is_unseen(self, world, offer):
        is_quiet = leaves_no_trace(offer.call, world.state.village.options)
        return is_quiet and not set(offer.actors) & set(self.players)

    def _decision(self, world):
        """Those whose card differs are left alone where possible, lest the worlds part."""
        offer = world.view(self.master).console.offer
        others = [target for target in offer.targets if target not in self.moved]
        if len(others) >= max(2, offer.count or 0):
            offer = replace(offer, targets=others)
        return random_decision(offer, self.lot(world, differs=self._is_unseen(world, offer)))

"""A game master who makes up roles and corrects at random, and a table to run by hand."""

from collections import Counter

from msgspec.structs import asdict

from parlour.games.ballots import Ballot, Tally
from parlour.games.werewolf.engine import corrections
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.plays import Decision
from parlour.games.werewolf.engine.terms import Role, Side
from parlour.games.werewolf.engine.village import OwnRole
from parlour.games.werewolf.master import commands
from parlour.games.werewolf.master.game import GameMaster
from parlour.games.werewolf.master.settings import MasterSettings
from tests.support.table import random_decision
from tests.support.world import World


def with_own_roles(settings, random):
    """Some of them take the place of plain cards, and the others are not dealt."""
    settings = MasterSettings(**asdict(settings))
    for number in range(random.randint(0, 4)):
        role = OwnRole(
            f"Made-up {number}",
            random.choice(list(Side)),
            wakes=random.choice(["never", "first-night", "every-night", "every-night"]),
            place=random.choice(["first", "after-wolves", "last"]),
        )
        role.count = min(random.randint(1, 2), settings.cast.get(role.plain_role, 0))
        settings.cast[role.plain_role] = settings.cast.get(role.plain_role, 0) - role.count
        settings.own_roles.append(role)
    return settings


def random_correction(console, random):
    """A legal one."""
    players = console.board.players
    player = random.choice(players)
    at, marks = player.position, [m for m in console.marks if player.alive or player.has(m)]
    others = [p for p in players if p.role is not player.role]
    roles = [role for role in Role if role not in (player.role, Role.MANIPULATOR)]
    own_roles = [role for role in console.own_roles if role != player.own_role]
    found = [
        corrections.WriteNote("A private note"),
        corrections.ChangeRole(at, random.choice(roles)),
        corrections.ChangeSide(at, Side.VILLAGERS if player.is_wolf else Side.WEREWOLVES),
        *(corrections.SwapCards(at, other.position) for other in _some(others, 2, random)),
        *(corrections.GiveOwnRole(at, role.name) for role in _some(own_roles, 1, random)),
        *(corrections.SetMark(at, mark, not player.has(mark)) for mark in _some(marks, 3, random)),
    ]
    if player.alive:
        found.append(corrections.KillPlayer(at, random.random() < 0.7))
        found.append(corrections.RestorePower(at, random.choice([None, None, "life", "death"])))
    else:
        found += [corrections.Revive(at)] * 3
    return random.choice(found)


def _some(items, most, random):
    return random.sample(items, min(most, len(items)))


def decision_with_the_poll(console, random):
    """Gives `None` if the ballots that are in make an illegal vote."""
    decision = random_decision(console.offer, random)
    if not console.poll:
        return decision
    cast = {ballot.voter: ballot.candidate for ballot in decision.ballots} | console.poll.ballots
    decision.ballots = [Ballot(*ballot) for ballot in cast.items() if ballot[1] is not None]
    totals = sorted(Counter(ballot.candidate for ballot in decision.ballots).values())
    return decision if totals and totals[-1:] != totals[-2:-1] else None


class MastersTable(World):
    """Each card is a role's name or an `OwnRole`. A player's seat is their position."""

    def __init__(self, *cards, hands_out=False, **options):
        own = {at: card for at, card in enumerate(cards) if isinstance(card, OwnRole)}
        roles = {at: Role(card) for at, card in enumerate(cards) if at not in own}
        settings = MasterSettings(
            "custom",
            Counter(role for role in roles.values() if role is not Role.VILLAGER),
            options=Options(**{"has_sheriff": False, "seer_is_talkative": False} | options),
            own_roles=list({role.name: role for role in own.values()}.values()),
        )
        self.master = len(cards)
        super().__init__(GameMaster(), settings, len(cards) + 1, host=self.master, reloads=True)
        self.order(commands.Deal, roles, {at: role.name for at, role in own.items()}, hands_out)

    @property
    def console(self):
        return self.view(self.master).console

    @property
    def players(self):
        return self.state.village.players

    @property
    def call(self):
        return self.console.offer.call

    def order(self, move, *fields):
        self.move(self.master, move(self.state.prompt, *fields))

    def pick(self, *players):
        self.order(commands.Decide, Decision.of(*players))

    def skip(self, plays=1):
        for _ in range(plays):
            self.order(commands.Decide, None)

    def vote(self, totals):
        self.order(commands.Decide, Decision(totals=[Tally(*each) for each in totals.items()]))

    def amend(self, correction):
        self.order(commands.Amend, correction)

    def take_out(self, player):
        self.remove(player)
        self.amend(corrections.TakeOut(player))

    def undo(self, steps=1):
        self.order(commands.Undo, steps)

"""What the pairs of worlds share in both modes of Millers Hollow. Players go by position here."""

from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.rulesets import WOLF_ROLES
from tests.kits import werewolf_knowledge
from tests.support.two_worlds import Pair


def leaves_no_trace(call, options):
    """Whether the target of this play can differ between the worlds without parting them."""
    is_quiet_look = call == Call.LOOK and not options.seer_is_talkative
    return is_quiet_look or call in (Call.SNIFF, Call.PROTECT, Call.CHOOSE_MODEL)


class WerewolfPair(Pair):
    """Some strangers hold each other's cards. `moved` has those whose card differs."""

    @property
    def has_secret(self):
        return bool(self.moved)

    def deal(self, role, random_settings):
        """Gives settings, a deal and all players. Three are viewers, and the first has `role`."""
        while True:
            count = self.random.randint(7, 10)
            settings = random_settings(count, self.random)
            if role in settings.cast:
                break
        roles = self.random.sample(setup.planned_cast(settings, count), count)
        first = roles.index(role)
        others = self.random.sample([p for p in range(count) if p != first], count - 1)
        return settings, roles, [first, *others]

    def with_other_deal(self, settings, roles, players):
        """Where the cast is hidden, a role may also be missing from the other world."""
        first = roles[players[0]]
        holders = {roles[player]: player for player in players[3:]}
        hidden = [
            player
            for player in holders.values()
            if roles[player] not in (Role.VILLAGER_VILLAGER, first)
            and not (first in WOLF_ROLES and roles[player] in WOLF_ROLES)
        ][: self.random.randint(2, 3)]
        other = list(roles)
        for player, source in zip(hidden, hidden[1:] + hidden[:1], strict=True):
            other[player] = roles[source]
        for player in hidden[:1] if settings.options.hide_cast else ():
            if other[player] not in (*WOLF_ROLES, Role.MANIPULATOR):
                other[player] = Role.VILLAGER
        self.moved = {player for player, role in enumerate(roles) if role is not other[player]}
        return roles, other

    def public_knowledge(self, world):
        return werewolf_knowledge.public_knowledge(world.state.village, world.story)

    def role_or_dead(self, position):
        player = self.one.state.village.players[position]
        return player.original_role if player.alive else "dead"

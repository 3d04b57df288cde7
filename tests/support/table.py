"""Millers Hollow at engine level: a game that reads like one, and players who choose at random.

t = table(Gus="guard", Liv="little-girl", Wes="werewolf", Ann="villager")
t.guard.protects("Liv")
t.pack.eats("Liv")
assert t.deaths == [("Liv", "pack")]
"""

from collections import Counter

import msgspec

from parlour.api.assistant.random_deal import Wishes, random_cast
from parlour.games.ballots import Ballot, Tally
from parlour.games.chance import Chance
from parlour.games.interface import Refusal
from parlour.games.werewolf import engine
from parlour.games.werewolf.casting import composition, setup
from parlour.games.werewolf.casting.reference import reference
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.plays import Decision, Target
from parlour.games.werewolf.engine.terms import Call, Group, MarkName, Role, Side
from parlour.games.werewolf.engine.village import Card, Village
from parlour.games.werewolf.knowledge import news
from parlour.games.werewolf.knowledge.square import own_card
from parlour.games.werewolf.rulesets import CARDS, MILLERS_HOLLOW

_SPEAKERS = {source.name.lower(): source for source in (*Role, *Group)} | {
    "pack": Group.WEREWOLVES,
    "village": Group.ALL,
}
_OPTIONS = reference().options


def table(*, thief_has=(), actor_has=(), group=(), **named):
    """Capitalised keywords seat players in order. The rest are options; there is no sheriff."""
    cast = {name: Role(role) for name, role in named.items() if name[0].isupper()}
    options = {"has_sheriff": False} | {k: v for k, v in named.items() if k not in cast}
    cards = [Card(Role(role), Role.THIEF) for role in thief_has]
    cards += [Card(Role(role), Role.ACTOR) for role in actor_has]
    state = engine.begin(MILLERS_HOLLOW, [*cast.values()], Options(**options), Chance("s"), cards)
    for name, player in zip(cast, state.players, strict=True):
        player.in_first_group = name in group
    return Table(list(cast), state)


def villagers(*names):
    return dict.fromkeys(names, "villager")


def reloaded(village):
    return msgspec.json.decode(msgspec.json.encode(village), type=Village)


class Table:
    """`t.seer`, `t.pack`, `t.village` and the like make plays. `t["Ann"]` is a player."""

    def __init__(self, names, state):
        self.names, self.state, self.story = names, reloaded(state), []
        self.clues = {}

    def __getattr__(self, speaker):
        if speaker not in _SPEAKERS:
            raise AttributeError(speaker)
        calls = [p.call for p in MILLERS_HOLLOW.powers.values() if p.source is _SPEAKERS[speaker]]
        return Voice(self, [Call.BURY] if speaker == "servant" else calls)

    def __getitem__(self, name):
        return self.state.players[self.names.index(name)]

    def play(self, decision):
        state = reloaded(self.state)
        self.story.append(engine.play(state, MILLERS_HOLLOW, decision))
        self.state = state
        news.record_clues(state, MILLERS_HOLLOW, self.last, self.clues)

    def skip_to(self, call):
        """Let plays go by without a decision until this one is next."""
        for _ in range(50):
            if self.queue[0] == call:
                return
            self.play(None)
        raise AssertionError(f"{call} never comes")

    def remove(self, name):
        self.story.append(engine.withdraw(self.state, MILLERS_HOLLOW, self[name].position))

    def refusal(self, verb, *args, **extras):
        try:
            verb(*args, **extras)
        except Refusal as refusal:
            return refusal.code
        return None

    def named(self, positions):
        return [self.names[position] for position in positions]

    def card(self, name):
        return own_card(self.state, self[name], self.clues)

    def marked(self, mark):
        return self.named(player.position for player in self.state.marked(MarkName(mark)))

    @property
    def queue(self):
        return self.state.queue

    @property
    def offer(self):
        return engine.offer(self.state, MILLERS_HOLLOW)

    @property
    def now(self):
        return f"{self.state.phase} {self.state.turn}"

    @property
    def last(self):
        return self.story[-1]

    @property
    def deaths(self):
        """Those of the last play, in order, with their causes."""
        return [(self.names[death.player], death.cause) for death in self.last.deaths]

    @property
    def winners(self):
        victory = self.state.victory
        return victory and (victory.by, self.named(victory.players))


class Voice:
    """The verbs of one role or group. A play out of turn fails with the game so far."""

    def __init__(self, table, calls):
        self._table, self._calls = table, calls

    def picks(self, *names, **extras):
        self._play(targets=[Target(self._at(name)) for name in names], **extras)

    eats = protects = looks_at = sniffs = pairs = worships = marks = charms = picks
    shoots = bans = appoints = settles_on = replaces = passes = meet = buries = picks

    def infects(self, name):
        self._play(targets=[Target(self._at(name), infect=True)])

    def heals(self, name):
        self._play(targets=[Target(self._at(name), heal=True)])

    def poisons(self, name):
        self._play(targets=[Target(self._at(name), poison=True)])

    def takes(self, role):
        self._play(card=[card.role for card in self._table.state.cards].index(role))

    def joins(self, side):
        self._play(side=Side(side))

    def votes(self, another_vote=False, **ballots):
        cast = [Ballot(self._at(voter), self._at(name)) for voter, name in ballots.items()]
        self._play(ballots=cast, another_vote=another_vote)

    def condemns(self, *names, **extras):
        """One vote for each."""
        self._play(totals=[Tally(self._at(name), 1) for name in names], **extras)

    elects = is_split_between = condemns

    def _at(self, name):
        return self._table[name].position

    def _play(self, **fields):
        table = self._table
        story = "\n".join(f"{o.phase} {o.turn}: {o.call} {o.decision}" for o in table.story)
        assert table.queue[0] in self._calls, f"{story}\nOut of turn: next is {table.queue[0]}"
        table.play(Decision(**fields))


def random_decision(offer, random):
    """A legal answer to the offer, each part of it drawn uniformly."""
    decision = Decision(another_vote=offer.may_ask_another_vote and random.random() < 0.5)
    passing = [None] * offer.may_pass
    match offer.form:
        case "card":
            decision.card = random.choice(offer.cards + passing)
        case "side":
            decision.side = random.choice(list(Side))
        case "potions":
            healed = random.choice([*offer.healable, None])
            poisoned = random.choice([*(p for p in offer.targets if p != healed), None])
            doses = [Target(healed, heal=True), Target(poisoned, poison=True)]
            decision.targets = [dose for dose in doses if dose.player is not None]
        case "ballots":
            decision.ballots = _random_ballots(offer, random)
        case "targets" if random.choice(offer.targets + passing) is not None:
            count = offer.count or random.randint(1, len(offer.targets))
            infect = offer.may_infect and random.random() < 0.5
            chosen = random.sample(offer.targets, count)
            decision.targets = [Target(player, infect=infect) for player in chosen]
    return decision


def _random_ballots(offer, random):
    while True:
        ballots = [
            Ballot(voter, candidate)
            for voter in offer.voters
            if (candidate := random.choice([*offer.targets, None])) not in (None, voter)
        ]
        totals = list(Counter(ballot.candidate for ballot in ballots).values())
        is_tied_election = offer.call is Call.ELECT and totals.count(max(totals, default=0)) > 1
        if (ballots or offer.may_pass) and not is_tied_election:
            return ballots


def random_options(random):
    def value(option):
        if option.highest:
            return random.randint(option.lowest, option.highest)
        return random.choice(option.choices or [False, True])

    return msgspec.convert({option.name: value(option) for option in _OPTIONS}, Options)


def random_settings(seats, random):
    """A valid custom cast for these seats, out of all 30 roles, with cards, groups and options."""
    while True:
        forbidden = random.sample(list(Role), random.randint(0, 20))
        roles = random_cast(len(seats), Wishes(forbidden, False, True, False), random)
        options, cards = random_options(random), []
        for owner, count in (Role.THIEF, options.thief_cards), (Role.ACTOR, random.randint(1, 5)):
            for _ in range(count * (owner in roles)):
                in_play = Counter([*roles, *(card.role for card in cards)])
                free = [r for r in composition.possible_cards(owner) if in_play[r] < CARDS[r].most]
                cards += [Card(random.choice(free), owner)] if free else []
        group = random.sample(list(seats), random.randint(2, len(seats) - 2))
        settings = setup.CastSettings("custom", setup.cast_of(roles), cards, group, options)
        settings.lovers_win_only_together = len(seats) % 2 == 0
        if not setup.problems(settings, seats):
            return settings

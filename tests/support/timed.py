"""A timed game with a chosen deal.

s = sofa(Wes="werewolf", Sue="seer", Ann="villager", Ben="villager")
s.play(Wes="Ann", Sue="Wes")
assert s.clues("Sue", "vision")[0].role == "werewolf"
"""

import msgspec

from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Card
from parlour.games.werewolf.timed import start
from parlour.games.werewolf.timed.game import Classic, MillersHollow
from parlour.games.werewolf.timed.moves import Answer, Pick
from parlour.games.werewolf.timed.settings import TimedSettings
from tests.support.sitting import Sitting
from tests.support.table import random_settings


class Dealt(MillersHollow):
    def __init__(self, roles, bots=()):
        self.roles, self.bots = [Role(role) for role in roles], list(bots)

    def start(self, settings, entrants, context):
        seats = [entrant.seat for entrant in entrants]
        return start.deal(self.ruleset, settings, seats, self.bots, context, self.roles)


class DealtClassic(Classic):
    __init__, start = Dealt.__init__, Dealt.start


def random_house_rules(players, random):
    """A valid cast out of all 30 roles, with any options."""
    return TimedSettings(
        **msgspec.structs.asdict(random_settings(range(players), random)),
        open_ballots=random.random() < 0.5,
        on_a_call=random.random() < 0.5,
        dead_see_roles=random.random() < 0.2,
    )


def sofa(*, classic=False, thief_has=(), actor_has=(), bots=(), talks=False, seed="seed", **named):
    """Capitalised keywords seat players. The rest are settings or options.

    There is no sheriff, no hunch and no introduction, unless they say so.
    """
    cast = {name: Role(role) for name, role in named.items() if name[0].isupper()}
    rules = {k: v for k, v in named.items() if k in TimedSettings.__struct_fields__}
    rules = {"hunch": False, "introduction": False} | rules
    options = {"has_sheriff": False} | {k: v for k, v in named.items() if k not in cast | rules}
    cards = [Card(Role(role), Role.THIEF) for role in thief_has]
    cards += [Card(Role(role), Role.ACTOR) for role in actor_has]
    settings = TimedSettings(
        "custom", setup.cast_of([*cast.values()]), cards, options=Options(**options), **rules
    )
    settings.bots = "talking" if talks else "quiet"
    settings.casting = "classic" if classic else "custom"
    game = (DealtClassic if classic else Dealt)(cast.values(), map(list(cast).index, bots))
    return Sofa(list(cast), game, settings, seed)


class Sofa(Sitting):
    """It begins once everybody has seen their card."""

    def __init__(self, names, game, settings, seed):
        super().__init__(game, settings, len(names), seed)
        self.names = names
        if settings.confirm_roles:
            self.play()

    @property
    def step(self):
        return self.view().step

    @property
    def dead(self):
        return self.named(p.position for p in self.state.village.players if not p.alive)

    def at(self, name):
        return self.names.index(name)

    def named(self, positions):
        return [self.names[position] for position in positions]

    def me(self, name):
        return self.view(self.at(name)).me

    def questions(self, name):
        sheet = self.me(name).night
        return [pick.question for pick in sheet.picks if pick.question] if sheet else []

    def problems(self, name):
        return [pick.problem for pick in self.me(name).night.picks if pick.problem]

    def asks(self, name):
        return [question.ask for question in self.questions(name)]

    def clues(self, name, topic):
        return [clue for clue in self.me(name).card.clues if clue.topic == topic]

    def answer(self, name, picks=()):
        """A pick is a name, a letter's number or `None`. Missing ones are `None`."""
        picks = list(picks) if isinstance(picks, tuple) else [picks]
        tiles = [self.at(pick) if isinstance(pick, str) else pick for pick in picks]
        sheet = self.me(name).night if self.state.takes_picks else None
        tiles += [None] * ((len(sheet.picks) if sheet else self.step.picks or 0) - len(tiles))
        if self.state.takes_picks:
            for index, tile in enumerate(tiles):
                self.do(self.at(name), Pick(self.state.prompt, index, tile))
        else:
            self.do(self.at(name), Answer(self.state.prompt, tiles))

    def done(self, *names):
        for name in names:
            self.do(self.at(name), Answer(self.state.prompt))

    def play(self, **picks):
        """These players answer, and the time of the others runs out."""
        prompt = self.state.prompt
        for name, picked in picks.items():
            self.answer(name, picked)
            assert not (self.me(name).night and self.problems(name))
        if self.state.prompt == prompt:
            self.run_out_of_time()

    def skip_to(self, kind):
        for _ in range(20):
            if self.step.kind == kind:
                return
            self.play()
        raise AssertionError(f"no {kind} comes")

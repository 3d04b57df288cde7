"""Classic's kit. Its secrets are the roles, and what is chosen and said at night."""

from collections import Counter
from random import Random

from parlour.games.werewolf.classic import commands
from parlour.games.werewolf.classic.events import MoveMade
from parlour.games.werewolf.classic.settings import ClassicSettings, cast_for, plain_rules
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.timed.picks import Pick
from tests.kits.kit import Kit
from tests.kits.picking import next_picks
from tests.support.classic import DealtClassic
from tests.support.two_worlds import Pair
from tests.support.world import World

HOUSE_RULES = [
    *("wait_for_hunter", "confirm_roles", "may_abstain", "majority_opens_vote"),
    *("dead_chat", "dead_see_roles", "pack_chat", "secret_causes", "public_day_chat"),
]
ROLES = list(cast_for(8))


class ClassicKit(Kit):
    name = "classic"
    head_counts = [6, *range(4, 11), *range(4, 21)]
    random_games = 40
    kinds_of_viewer = [*ROLES, "dead", "host"]

    def settings(self, seats, random):
        with_picks = ClassicSettings(hunch=True, everyone_picks=True)
        usual = [plain_rules(None), ClassicSettings(), with_picks]
        return random.choice([*usual, _any_house_rules(random)])

    def awaited_moves(self, view, seat, random):
        me, at = view.me, view.prompt_id
        if (
            not (me and me.prompt)
            or me.answered
            or view.victory
            or view.timer.paused == "requested"
        ):
            return []
        prompt = me.prompt
        targeted = {"inspect": commands.Inspect, "shoot": commands.Shoot, "brew": commands.Poison}
        moves = [targeted.get(prompt.action, commands.Vote)(at, t) for t in prompt.targets]
        moves += [commands.Heal(at, None, True)] * prompt.may_heal
        if prompt.may_pass:
            moves.append(commands.Vote(at, None) if prompt.action == "lynch" else commands.Pass(at))
        return moves or [
            (commands.OpenVote if prompt.action == "discuss" else commands.ConfirmRole)(at)
        ]

    def optional_moves(self, view, seat, random):
        may_guess = view.me and view.me.guess is not None
        if may_guess:
            return [GuessWolves([random.randrange(len(view.players))])]
        return next_picks(view, random) if view.me and view.timer.paused != "requested" else []

    def pairs(self):
        for seed, role in enumerate(ROLES * 10):
            yield ClassicPair(self, seed, role, everyone_picks=seed >= 6 * len(ROLES))


def _any_house_rules(random):
    return ClassicSettings(**{rule: random.random() < 0.6 for rule in HOUSE_RULES})


class ClassicPair(Pair):
    """One of the viewers is dealt `role`. Three strangers hold each other's cards."""

    def __init__(self, kit, seed, role, everyone_picks):
        super().__init__(kit, seed)
        random = self.random
        people = random.randint(9, 12)
        roles = random.sample(list(Counter(cast_for(people)).elements()), people)
        first = roles.index(role)
        second = random.choice(
            [s for s in range(people) if roles[s] is Role.VILLAGER and s != first]
        )
        # A wolf knows the pack, so it must be the same in both worlds.
        holder_of = {
            roles[seat]: seat
            for seat in range(people)
            if seat not in (first, second) and roles[seat] is not role
        }
        self.moved = random.sample(list(holder_of.values()), 3)
        other_roles = list(roles)
        for seat, source in zip(self.moved, self.moved[1:] + self.moved[:1], strict=True):
            other_roles[seat] = roles[source]
        settings, self.host = _any_house_rules(random), random.choice([first, second])
        settings.hunch = settings.everyone_picks = everyone_picks
        self.deals = roles, other_roles
        one, other = (World(DealtClassic(d), settings, people, host=self.host) for d in self.deals)
        self.begin(one, other, [first, second])

    @property
    def has_secret(self):
        return self.deals[0] != self.deals[1]

    def is_finished(self):
        return self.one.is_over or self.one.deadline is None

    def public_knowledge(self, world):
        state, village = world.state, world.state.village
        outcomes = [event for event in world.story if isinstance(event, Outcome)]
        is_cause_told = not state.settings.secret_causes
        return (
            (state.step, village.turn, village.victory and [p.role for p in village.players]),
            [None if player.alive else player.role for player in village.players],
            [
                (
                    sorted((death.player, is_cause_told and death.cause) for death in o.deaths),
                    bool({saved.player for saved in o.rescued} - {d.player for d in o.deaths}),
                )
                for o in outcomes
                if o.dawned
            ],
        )

    def private_knowledge(self, world, seat):
        state, players = world.state, world.state.village.players
        me, moves = players[seat], [event for event in world.story if isinstance(event, MoveMade)]
        known = [me.role]
        if me.is_wolf:
            known += [[p.is_wolf for p in players], [m for m in moves if m.move == "hunt"]]
        if me.role is Role.SEER:
            known += [players[move.target].role for move in moves if move.move == "inspect"]
        if me.role is Role.WITCH:
            known += [
                e.decision for e in world.story if isinstance(e, Outcome) and e.call is Call.HUNT
            ]
        if not me.alive and state.settings.dead_see_roles:
            known.append([player.role for player in players])
        return known

    def kinds_of(self, seat):
        player = self.one.state.village.players[seat]
        return [player.role if player.alive else "dead"] + ["host"] * (seat == self.host)

    def play_step(self):
        prompt, luck = self.one.state.prompt, self.random.random()
        strangers = [seat for seat in self.one.seats if seat not in (*self.players, *self.moved)]
        for world in self.worlds:
            world.context.now += 1000
        self._act_unseen(self.one, prompt, will_answer=luck >= 0.15)
        self.compare(reconnecting=True)
        for world in self.worlds:
            world.context.now += 1000
            if luck >= 0.15:
                self._answer(world, prompt)
            elif luck < 0.02 and strangers:
                world.remove(strangers[0])
            else:
                world.run_out_of_time()
        self.compare()

    def _act_unseen(self, world, prompt, will_answer):
        """In one world only, the dead guess, and a wolf talks and marks somebody for now."""
        village = world.state.village
        for seat in world.seats:
            if seat not in self.players and world.view(seat).me.guess is not None:
                world.move(seat, GuessWolves([self.steps % len(village.players)]))
        if world.state.step == "wolves" and self._is_pack_unseen(world):
            wolf, *packmates = (wolf.position for wolf in village.wolves())
            me = world.view(wolf).me
            if "wolves" in me.channels:
                world.say(wolf, "wolves", "The host is too quiet")
            if packmates and will_answer:
                world.move(wolf, commands.Vote(prompt, me.prompt.targets[0]))

    def _answer(self, world, prompt):
        if world.state.settings.everyone_picks and world.state.secret_step():
            for player in world.state.village.living():
                self._pick(world, player.position, prompt)
            world.run_out_of_time()
            return
        for seat in world.seats:
            me = world.view(seat).me
            if world.state.prompt == prompt and me.prompt and not world.is_over:
                world.move(seat, self._move(world, seat, me.prompt, prompt))

    def _pick(self, world, seat, prompt):
        """Strangers bet differently in each world. The hunch is public, so it is the same."""
        me, is_stranger = world.view(seat).me, seat not in self.players
        move = me.prompt and self._move(world, seat, me.prompt, prompt)
        for index, pick in enumerate(me.night.picks):
            lot = self.lot(world, seat, index, differs=is_stranger and not me.night.is_hunch)
            tile = lot.choice(me.night.tiles)
            if pick.question and pick.question.ask == "heal":
                tile = me.victim if isinstance(move, commands.Heal) else None
            elif pick.question:
                tile = getattr(move, "target", None)
            world.move(seat, Pick(prompt, index, tile))

    def _move(self, world, seat, offer, prompt):
        is_stranger, lot = seat not in self.players, self.lot(world, offer.action)
        match offer.action:
            case "hunt":
                return commands.Vote(prompt, self._victims(world)[0])
            case "inspect":
                lot = self.lot(world, "looks", differs=is_stranger)
                return commands.Inspect(prompt, self._ranked(offer.targets, lot)[0])
            case "brew":
                poisoned = self._victims(world)[1]
                if offer.may_heal and self._plan(world) == "heal":
                    return commands.Heal(prompt)
                if poisoned in offer.targets and self._plan(world) == "poison":
                    return commands.Poison(prompt, poisoned)
                return commands.Pass(prompt)
            case "lynch":
                voice = seat if self.lot(world, "dissents", seat).random() < 0.3 else "crowd"
                return commands.Vote(prompt, self._ranked(offer.targets, self.lot(world, voice))[0])
            case "shoot":
                return commands.Shoot(prompt, self._ranked(offer.targets, lot)[0])
            case "discuss":
                return commands.OpenVote(prompt)
        return commands.ConfirmRole(prompt)

    def _plan(self, world):
        """What the witch does tonight."""
        return self._nights_lot(world).choice(["heal", "poison", "nothing"])

    def _victims(self, world):
        """The pack's victim, and the witch's. They change places where dawn would not show it."""
        village = world.state.village
        prey = [player.position for player in village.living() if not player.is_wolf]
        first, second = (self._ranked(prey, self._nights_lot(world, "prey")) * 2)[:2]
        is_hidden = {
            "heal": not village.memory.life_potion_used,
            "poison": not village.memory.death_potion_used and world.state.settings.secret_causes,
        }.get(self._plan(world))
        witches = [witch.position for witch in village.able(Role.WITCH)]
        is_unseen = witches and witches[0] not in self.players and self._is_pack_unseen(world)
        return (
            (second, first)
            if is_hidden and is_unseen and world is not self.one
            else (first, second)
        )

    def _nights_lot(self, world, *about):
        return Random(f"{self.seed}/{world.state.village.turn}/{about}")

    def _ranked(self, seats, lot):
        """Those whose card differs come last, because their death would show it."""
        ranks = [lot.random() for _ in self.deals[0]]
        return sorted(seats, key=lambda seat: (seat in self.moved, ranks[seat]))

    def _is_pack_unseen(self, world):
        return not any(world.state.village.players[seat].is_wolf for seat in self.players)

"""The kits of timed Werewolf: one for each ruleset, night and day."""

from random import Random

from parlour.games.interface import SeatRemoved, TimeUp
from parlour.games.werewolf.casting.setup import cast_of
from parlour.games.werewolf.casting.suggestions import classic_cast
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.knowledge.statements import Statement
from parlour.games.werewolf.timed.moves import (
    Answer,
    GiveSign,
    Nominate,
    Pick,
    PredictVote,
    Shoot,
    Speak,
)
from parlour.games.werewolf.timed.settings import TimedSettings
from tests.kits import werewolf_knowledge
from tests.kits.kit import Kit
from tests.kits.werewolf_pair import WerewolfPair, leaves_no_trace
from tests.support.timed import Dealt, DealtClassic, random_house_rules
from tests.support.world import World

LAST_SECOND = 4
SWITCHES = [
    *("confirm_roles", "may_abstain", "majority_opens_vote", "dead_chat", "secret_causes"),
    "public_day_chat",
]


def any_statement(view, random):
    """True or not."""
    book, me = view.phrasebook, view.me.card.position
    living = [at for at, each in enumerate(view.square.players) if each.alive]
    player = random.choice([at for at in living if at != me] or [me])
    offered = [
        Statement("claim", role=random.choice(book.roles)),
        Statement(random.choice(["suspect", "trust", "vote", "ask"]), player),
    ]
    for each in book.powers:
        found = random.random() < 0.5 if each.has_finding else None
        offered.append(Statement("report", player, None, each.power, book.nights, found))
    return random.choice(offered)


def next_picks(view, random):
    """For each pick that this player has not made: mostly an allowed tile, but sometimes any.

    After the last one, the player is done.
    """
    sheet, moves = view.me.night, []
    for index, pick in enumerate(sheet.picks):
        is_careful = pick.question and random.random() < 0.7
        tiles = [tile for tile in sheet.tiles if not is_careful or tile in pick.question.allowed]
        if not pick.is_made or (view.step.called and pick.problem and pick.tile is not None):
            moves.append(Pick(view.prompt_id, index, random.choice([*tiles, None])))
    return moves if moves or view.step.called else [Answer(view.prompt_id)]


class TimedKit(Kit):
    def __init__(self, night, day="vote"):
        self.night, self.day = night, day

    def settings(self, seats, random):
        settings = self.house_rules(len(seats), random)
        if settings.first_group:
            settings.first_group = [seats[position] for position in settings.first_group]
        settings.hunch = random.random() < 0.5
        settings.bots = random.choice(["quiet", "talking"])
        settings.calls_end_when_answered = random.random() < 0.5
        return settings

    def _with_switches(self, settings, random):
        for rule in SWITCHES:
            setattr(settings, rule, random.random() < 0.7)
        settings.night, settings.day = self.night, self.day
        return settings

    def awaited_moves(self, view, seat, random):
        me, step = view.me, view.step
        is_asked = me and me.card.position in step.asked and me.answer is None
        if not is_asked or view.square.victory or view.timer.paused == "requested":
            return []
        if step.kind in ("beat", "burial") or (me.night and me.night.picks):
            return next_picks(view, random) if me.night else []
        if step.kind == "candidacy":
            return [Answer(view.prompt_id, [random.choice([me.card.position, None])])]
        may_name_self = step.kind != "ballot" or step.may_vote_for_oneself
        tiles = [tile for tile in step.tiles if may_name_self or tile != me.card.position]
        count = random.randint(0, len(tiles)) if step.picks is None else step.picks
        picks = random.sample(tiles, len(tiles)) + [None] * count
        return [Answer(view.prompt_id, picks[:count])]

    def optional_moves(self, view, seat, random):
        if view.me is None or view.square.victory:
            return []
        guess = GuessWolves([random.randrange(len(view.square.players))])
        sign = GiveSign(random.random() < 0.5)
        moves = [guess] * (view.me.guess is not None) + [sign] * (view.me.sign is not None)
        may_speak = view.phrasebook and view.me.card.position in view.step.asked
        if may_speak and view.timer.paused != "requested" and random.random() < 0.3:
            moves.append(Speak(view.prompt_id, any_statement(view, random)))
        if view.me.nominees and view.timer.paused != "requested":
            moves += [Nominate(view.prompt_id, random.choice(view.me.nominees[:2]))] * 3
        if view.me.prediction:
            moves.append(PredictVote(random.choice([*view.step.asked, None])))
        if view.me.shot and view.timer.paused != "requested" and not view.step.floor:
            moves.append(Shoot(random.choice(view.me.shot)))
        return moves

    def pairs(self):
        roles = self.kinds_of_viewer[:-2]
        for seed in range(self.pair_count):
            yield TimedPair(self, seed, roles[seed % len(roles)], 2 * seed >= self.pair_count)


class MillersHollowKit(TimedKit):
    name, dealt = "millers-hollow", Dealt
    head_counts = [6, *range(4, 13)]
    random_games, pair_count = 12, 180
    kinds_of_viewer = [*Role, "dead", "host"]

    def house_rules(self, players, random):
        return self._with_switches(random_house_rules(players, random), random)


class ClassicKit(TimedKit):
    name, dealt = "classic", DealtClassic
    head_counts = [6, *range(4, 11), *range(4, 21)]
    random_games, pair_count = 25, 50
    kinds_of_viewer = [*cast_of(classic_cast(8)), "dead", "host"]

    def house_rules(self, players, random):
        settings = TimedSettings("classic", cast_of(classic_cast(max(players, 4))))
        for rule in "wait_for_hunter", "on_a_call", "open_ballots":
            setattr(settings, rule, random.random() < 0.6)
        settings.dead_see_roles = random.random() < 0.2
        for rule in "peaceful_first_night", "dead_have_a_last_vote":
            setattr(settings.options, rule, random.random() < 0.3)
        return self._with_switches(settings, random)


class TimedPair(WerewolfPair):
    """Strangers also differ in when they answer at night, and in what they pick."""

    def __init__(self, kit, seed, role, has_hunch):
        super().__init__(kit, seed)
        settings, roles, players = self.deal(role, kit.house_rules)
        settings.hunch = has_hunch
        self.host = self.random.choice(players[:2])
        deals = self.with_other_deal(settings, roles, players)
        worlds = (World(kit.dealt(deal), settings, len(deal), host=self.host) for deal in deals)
        self.begin(*worlds, players[:3])

    def public_knowledge(self, world):
        state = world.state
        dawns = [event for event in world.story if getattr(event, "dawned", False)]
        causes = [] if state.settings.secret_causes else [dawn.deaths for dawn in dawns]
        saved = [{r.player for r in it.rescued} - {d.player for d in it.deaths} for it in dawns]
        told = [bool(players) for players in saved] if state.ruleset == "classic" else []
        scores = state.village.victory and (state.guesses, state.bet_scores, state.predictions)
        return super().public_knowledge(world), causes, told, scores

    def is_finished(self):
        return self.one.is_over or self.one.state.timer.paused

    def private_knowledge(self, world, seat):
        village, settings = world.state.village, world.state.settings
        return werewolf_knowledge.private_knowledge(
            village, world.story, seat, settings.dead_see_roles
        )

    def kinds_of(self, seat):
        return [self.role_or_dead(seat)] + ["host"] * (seat == self.host)

    def play_step(self):
        state = self.one.state
        prompt, asked = state.prompt, list(state.step.asked)
        last = self.random.choice(asked) if asked else None
        times_out = self.random.random() < 0.2
        strangers = [seat for seat in asked if seat not in (*self.players, last)]
        leaver = (
            self.random.choice(strangers) if strangers and self.random.random() < 0.02 else None
        )
        self._act_unseen(self.one)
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
                    world.context.now = world.deadline
                    world.notify(TimeUp())
                elif not times_out:
                    self._answer(world, last, prompt)
            self.compare(reconnecting=second == prompt % LAST_SECOND)

    def _act_unseen(self, world):
        """In one world only, the dead guess, and a wolf writes to the pack."""
        players = world.state.village.players
        may_join_the_pack = world.state.ruleset != "classic"
        hears_the_pack = may_join_the_pack or any(players[at].is_wolf for at in self.players)
        for seat in (seat for seat in world.seats if seat not in self.players):
            if not players[seat].alive and world.view(seat).me.guess is not None:
                world.move(seat, GuessWolves([self.steps % len(players)]))
                if world.view(seat).me.prediction:
                    world.move(seat, PredictVote(None))
            elif not hears_the_pack and "wolves" in world.view(seat).me.channels:
                world.say(seat, "wolves", "The host is too quiet")

    def _lot(self, world, *about, differs=False):
        name = "one" if world is self.one else "other"
        return Random(f"{self.seed}/{world.state.prompt}/{about}/{differs and name}")

    def _is_unseen(self, world, seat):
        state = world.state
        is_packmate = state.village.players[seat].is_wolf and any(
            state.village.players[viewer].is_wolf for viewer in self.players
        )
        is_secret = state.step.kind in ("beat", "results", "burial")
        return is_secret and seat not in self.players and not is_packmate

    def _second_of(self, world, seat, times_out):
        is_unseen = self._is_unseen(world, seat)
        # Dawn counts every suspect named.
        is_missed = world.state.is_hunch or seat in world.state.questions
        may_sleep = times_out and is_unseen and not is_missed
        lot = self._lot(world, "when", seat, differs=is_unseen)
        return lot.choice([0, 1, 3] + [None] * may_sleep)

    def _answer(self, world, seat, prompt):
        state, step = world.state, world.state.step
        if state.prompt != prompt or seat not in step.asked:
            return
        is_unseen, picks = self._is_unseen(world, seat), []
        for question in state.questions.get(seat, []):
            is_quiet = leaves_no_trace(question.ask, state.village.options)
            lot = self._lot(world, question.ask, differs=is_unseen and is_quiet)
            passes = lot.random() < 0.5 and question.may_pass
            allowed = [t for t in question.allowed if t in step.tiles and t not in picks]
            picks.append(None if passes else self._favourite(world, allowed, lot))
        while not step.called and len(picks) < (1 if step.picks is None else step.picks):
            voice = seat if self._lot(world, "dissents", seat).random() < 0.4 else "crowd"
            lot = self._lot(world, voice, len(picks), differs=is_unseen)
            picks.append(self._favourite(world, [t for t in step.tiles if t != seat], lot))
        if state.village.players[seat].role is Role.JUDGE and world.view(seat).me.sign is not None:
            world.move(seat, GiveSign(self._lot(world, "sign").random() < 0.3))
        said = state.chronicle.said_in(state.village.turn)
        has_spoken = any(each.speaker == seat for each in said)
        if step.kind in ("discussion", "speech") and not has_spoken:
            # What is a lie in one world may be true in the other.
            statement = any_statement(world.view(seat), self._lot(world, "says", seat))
            world.move(seat, Speak(prompt, statement))
        if step.kind == "candidacy":
            picks = [self._lot(world, "stands", seat).choice([seat, None])]
        if nominees := world.view(seat).me.nominees:
            world.move(seat, Nominate(prompt, self._favourite(world, nominees, self._lot(world))))
            if state.prompt != prompt:
                return
        if state.takes_picks:
            self._pick(world, seat, prompt, picks, is_unseen)
        else:
            world.move(seat, Answer(prompt, picks))

    def _pick(self, world, seat, prompt, picks, is_unseen):
        """Each tries any tile first, allowed or not. The hunch is public, so it is the same."""
        step = world.state.step
        tiles = step.tiles or step.asked
        if world.state.is_hunch:
            picks = [self._favourite(world, tiles, self._lot(world, "suspects", seat))]
        for index, tile in enumerate(picks):
            slip = self._lot(world, "slips", seat, index, differs=is_unseen).choice(tiles)
            if not step.called:  # There, a pick that finds something out cannot be changed.
                world.move(seat, Pick(prompt, index, slip))
            world.move(seat, Pick(prompt, index, tile))
        if not step.called:
            world.move(seat, Answer(prompt))

    def _favourite(self, world, tiles, lot):
        """Those whose card differs come last if a death would show it, which parts the worlds."""
        spared = self.moved if world.state.village.options.reveal_on_death else ()
        ranks = [lot.random() for _ in range(len(world.state.seats))]
        return min(tiles, key=lambda tile: (tile in spared, ranks[tile]), default=None)

"""A random game without a game master, in which anything may happen and nothing may go wrong."""

from contextlib import suppress
from random import Random
from unittest.mock import patch

from msgspec import structs

from parlour.games.interface import (
    Actor,
    BotTookOver,
    Context,
    Entrant,
    Refusal,
    SeatRemoved,
    TimeUp,
)
from parlour.games.werewolf import engine
from parlour.games.werewolf.bots import quiet as bots
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.timed import moves, trials
from parlour.games.werewolf.timed.game import MillersHollow
from parlour.games.werewolf.timed.moves import Answer, GiveSign, Nominate, Pick
from parlour.games.werewolf.timed.night.picks import of as picks_of
from parlour.games.werewolf.timed.night.picks import sheet_of
from tests.support.timed import random_house_rules

GAME = MillersHollow()
MOST_STEPS = 3000
_play, _withdraw, _bots_answer = engine.play, engine.withdraw, bots.QuietBot.answer


def soak(seed):
    """Gives "ended" or "paused"."""
    run = _Run(seed)
    with (
        patch.object(engine, "play", run.checked_play),
        patch.object(engine, "withdraw", run.checked_withdraw),
        patch.object(bots.QuietBot, "answer", lambda bot: run.bot(bot)),
    ):
        return run.finish()


class _Run:
    def __init__(self, seed):
        self.random = random = Random(seed)
        seats = range(random.randint(4, 40))
        shares = random.choice([(1, 0, 0), (8, 1, 1), (1, 1, 1), (3, 1, 0), (0, 1, 3), (0, 1, 0)])
        kinds = random.choices(["bot", "silent", "human"], shares, k=len(seats))
        self.humans = {seat for seat in seats if kinds[seat] == "human"}
        self.present = list(seats)
        self.mishaps = random.choice([0, 0.03, 0.15])
        self.asked, self.turns_with_a_departure = set(), set()
        self.checked_prompt = None
        self.context = Context(0, lambda: str(seed))
        entrants = [Entrant(seat, is_bot=kinds[seat] == "bot") for seat in seats]
        settings = random_house_rules(len(seats), random)
        settings.bots = "talking" if seed % 4 == 0 else "quiet"
        settings.night = "called" if seed % 3 == 0 else "together"
        settings.day = "trials" if seed % 5 < 2 else "vote"
        self.state = GAME.start(settings, entrants, self.context)

    def finish(self):
        state = self.state
        for _ in range(MOST_STEPS):
            if state.village.victory:
                return "ended"
            prompt = state.prompt
            self._check_questions()
            self._let_people_act(prompt)
            if state.prompt != prompt:
                continue
            if state.timer.paused:
                waited_for = set(state.step.asked) - set(state.bots)
                assert waited_for and not waited_for & self.humans, "paused for nobody"
                return "paused"
            self.context.now = GAME.deadline(state)
            GAME.notify(state, TimeUp(), self.context)
        raise AssertionError("the game never ends")

    def bot(self, bot):
        picks = _bots_answer(bot)
        if not self.state.takes_picks:
            moves.check_answer(self.state.step, bot.position, picks)
            return picks
        trial = structs.replace(self.state, picks={bot.position: dict(enumerate(picks))})
        sheet = sheet_of(trial, bot.position)
        assert len(picks) == len(sheet.picks) and not any(pick.problem for pick in sheet.picks)
        return picks

    def checked_play(self, village, rules, decision):
        offer = engine.offer(village, rules)
        if rules.powers[offer.call].is_public:
            return _play(village, rules, decision)
        if self._has_a_choice(offer):
            potion = "poison" if offer.targets else "heal"
            ask = potion if offer.call is Call.BREW else offer.call
            unasked = [a for a in offer.actors if (village.turn, a, ask) not in self.asked]
            assert not unasked, f"{offer.call} was never asked"
        try:
            return _play(village, rules, decision)
        except Refusal as refusal:
            assert village.turn in self.turns_with_a_departure, f"{offer.call}: {refusal.code}"
            raise

    def checked_withdraw(self, *arguments):
        """A departure during last words first ends them, which opens a step."""
        self._check_questions()
        return _withdraw(*arguments)

    def _has_a_choice(self, offer):
        if offer.call is Call.WHITE_HUNT:  # He chooses while the father does, so among the hunters.
            return any((self.state.village.turn, t, Call.HUNT) in self.asked for t in offer.targets)
        if offer.call is Call.BIG_BAD_HUNT and not offer.targets:
            return False
        return offer.form in ("card", "side") or bool(offer.targets or offer.healable)

    def _check_questions(self):
        """As a step opens. They stay as they are if a player leaves."""
        state, was_checked = self.state, self.checked_prompt == self.state.prompt
        self.checked_prompt = state.prompt
        for player, questions in () if was_checked else state.questions.items():
            assert len(questions) <= state.step.picks, f"too few picks for {questions}"
            for question in questions:
                assert set(question.allowed) <= set(state.step.tiles), f"no tile for {question}"
                self.asked.add((state.village.turn, player, question.ask))

    def _let_people_act(self, prompt):
        state, random = self.state, self.random
        acts = [(self._answer, seat) for seat in state.step.asked if seat in self.humans]
        if self.present and random.random() < self.mishaps:
            acts.append((self._leave, random.choice(self.present)))
        random.shuffle(acts)
        for act, seat in acts:
            if state.prompt == prompt:
                act(seat)

    def _answer(self, seat):
        state, random, step = self.state, self.random, self.state.step
        if seat not in self.humans or (random.random() < 0.1 and not state.timer.paused):
            return
        if random.random() < 0.2:
            with suppress(Refusal):
                GAME.apply(state, Actor(seat), GiveSign(True), self.context)
        if (nominees := trials.nominees(state, seat)) and random.random() < 0.5:
            GAME.apply(
                state,
                Actor(seat),
                Nominate(state.prompt, random.choice(nominees[:3])),
                self.context,
            )
            return
        if state.takes_picks:
            self._pick(seat)
            return
        for _ in range(200):
            count = random.randint(0, 3) if step.picks is None else step.picks
            answer = Answer(state.prompt, random.choices([*step.tiles, None], k=count))
            with suppress(Refusal):
                GAME.apply(state, Actor(seat), answer, self.context)
                return

    def _pick(self, seat):
        state = self.state
        for index in range(len(picks_of(state, seat))):
            tiles = [*sheet_of(state, seat).tiles, None]
            for tile in self.random.sample(tiles, len(tiles)):
                GAME.apply(state, Actor(seat), Pick(state.prompt, index, tile), self.context)
                if not any(pick.problem for pick in picks_of(state, seat)[index : index + 1]):
                    break
        if not state.step.called and self.random.random() < 0.9:
            GAME.apply(state, Actor(seat), Answer(state.prompt), self.context)

    def _leave(self, seat):
        self.present.remove(seat)
        self.humans.discard(seat)
        if seat in self.state.bots or self.random.random() < 0.5:
            self.turns_with_a_departure.add(self.state.village.turn)
            GAME.notify(self.state, SeatRemoved(seat), self.context)
        else:
            GAME.notify(self.state, BotTookOver(seat), self.context)

"""Taboo's kit. Its secrets are the card in play and the cards still to come."""

from copy import copy

from parlour.games.decks.cards import WordCard
from parlour.games.decks.files.errors import CAUSES
from parlour.games.interface import PresenceChanged
from parlour.games.taboo import commands
from parlour.games.taboo.events import CardResolved
from parlour.games.taboo.game import Taboo
from parlour.games.taboo.settings import TabooSettings
from parlour.rooms.core.codec import encode
from tests.kits.kit import DECK, Kit
from tests.support.clumsy import awaited_move
from tests.support.two_worlds import Pair
from tests.support.world import WATCHER, World

HOUSE_RULES = [
    *("equal_turns", "reviews_turns", "pauses_for_giver"),
    *("enters_between_turns", "calls_absent_players", "late_join"),
    "free_skips",
]
RESULTS = ["completed", "discarded", "timed-out"]
LATECOMER = 50


class TabooKit(Kit):
    name = "taboo"
    head_counts = [5, *range(2, 11)]
    random_games = 40
    kinds_of_viewer = ["giver", "guesser", "rival", "guesser of the secret card", "late for it"]
    other_refusals = CAUSES

    def settings(self, seats, random):
        rules = {rule: random.random() < 0.7 for rule in HOUSE_RULES}
        return TabooSettings(teams=random.randint(1, min(4, len(seats) // 2)), **rules)

    def awaited_moves(self, view, seat, random):
        if view.me is None or view.stage == "over":
            return []
        if view.pause:
            return [commands.ResumeGame()]
        if view.stage == "review":
            return [commands.EndReview(view.turn)] * view.me.may_end_review
        if view.me.part != "giver":
            return []
        if view.stage == "offered":
            return [commands.Kickoff(view.turn)]
        card = view.turn, view.word
        cleared = [commands.ClearBuzz(*card, buzzer) for buzzer in view.buzzes]
        cleared += [commands.ClearBuzzes(*card)] * bool(cleared)
        return [commands.Discard(*card), *(cleared or [commands.Complete(*card)])]

    def optional_moves(self, view, seat, random):
        if view.me is None or view.stage == "over":
            return []
        card = view.turn, view.word
        moves = [commands.PauseGame()] * (not view.pause)
        moves += [commands.Buzz(*card)] * view.me.may_buzz
        moves += [commands.ClearBuzz(*card, seat)] * (seat in view.buzzes)
        moves += [commands.TakeOver(view.turn)] * (seat in view.spare_phones)
        if view.stage == "review":
            word = random.randint(1, len(view.played))
            moves.append(commands.Correct(view.turn, word, random.choice(RESULTS)))
        return moves

    def pairs(self):
        return (TabooPair(self, seed) for seed in range(40))

    def check_state(self, world):
        turn = world.state.turn
        if turn.card:
            for seat in {WATCHER, *world.state.roster(turn.team).seats} - {turn.phone}:
                seen = encode(world.view(seat)).decode()
                assert not any(word in seen for word in [turn.card.secret, *turn.card.disallowed])

    def check_end(self, world):
        resolved = [event for event in world.story if isinstance(event, CardResolved)]
        rulings = {(event.turn, event.word): event.scorers for event in resolved}
        points = [team for scorers in rulings.values() for team in scorers]
        assert world.view(WATCHER).winners
        assert world.state.scores == [points.count(team) for team in world.state.teams]


class TabooPair(Pair):
    """The piles begin alike. From the secret card on, every card differs in words and in length."""

    def __init__(self, kit, seed):
        super().__init__(kit, seed)
        people, deck = self.random.randint(4, 7), DECK[:8]
        settings = kit.settings(range(people), self.random)
        settings.turns_each = 3
        one = World(Taboo({"everyday": deck}), settings, people)
        self.alike = self.random.randrange(len(deck))
        to_change = _pile(one)[self.alike :]
        other_deck = [_unlike(card) if card in to_change else card for card in deck]
        other = World(Taboo({"everyday": other_deck}), settings, people)
        self.piles = {world: _pile(world) for world in (one, other)}
        self.begin(one, other, [*range(people), LATECOMER])

    @property
    def has_secret(self):
        one, other = self.piles.values()
        return one != other

    def is_finished(self):
        """Once the secret card has been played, everybody knows it."""
        return self.one.is_over or not self.viewers

    def public_knowledge(self, world):
        state = world.state
        return self.piles[world][: state.pile.drawn - bool(state.turn.card)]

    def private_knowledge(self, world, seat):
        is_shown = self._part(world, seat) in ("giver", "rival") and not world.state.pause
        return is_shown and world.state.turn.card

    def kinds_of(self, seat):
        part = self._part(self.one, seat)
        when_secret = {"guesser": ["guesser of the secret card"], "late": ["late for it"]}
        return [part, *(when_secret.get(part, []) if self._is_secret_in_play() else [])]

    def play_step(self):
        act, *arguments = self._next_act()
        for world in self.worlds:
            world.context.now += 1000
            act(world, *arguments)
        self.compare(reconnecting=self.steps % 2 == 0)

    def _next_act(self):
        """The table dwells on the secret card, so that much happens while it is in play."""
        world, random = self.one, self.random
        seat = random.choice(world.seats)
        if random.random() < (0.8 if self._is_secret_in_play() else 0.2):
            optional = self.kit.optional_moves(world.view(seat), seat, random)
            acts = [(World.move, seat, move) for move in optional]
            acts.append((World.notify, PresenceChanged({seat: random.choice([0, 1, 1])})))
            acts += [(World.arrive, LATECOMER)] * (len(world.room.seats) < len(self.players))
            return random.choice(acts)
        if random.random() < 0.02:
            return World.remove, seat
        awaited = awaited_move(self.kit, world, world.seats, random)
        if world.deadline and (not awaited or random.random() < 0.2):
            return (World.run_out_of_time,)
        return World.move, *awaited

    def _is_secret_in_play(self):
        return self.one.state.turn.card and self.one.state.pile.drawn > self.alike

    def _part(self, world, seat):
        player, turn = world.state.player(seat), world.state.turn
        if player is None:
            return "no team"
        if seat == turn.phone:
            return "giver"
        if player.sits_out_turn == turn.number:
            return "late"
        return "guesser" if player.team == turn.team else "rival"


def _pile(world):
    pile = copy(world.state.pile)
    return [pile.draw(world.context) for _ in range(pile.left)]


def _unlike(card):
    return WordCard(f"Quite another {card.secret[::-1]}!", ["two", "words"])

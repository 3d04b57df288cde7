"""Impostor's kit. Its secrets are the word, who the impostors are, and the uncounted votes."""

from parlour.games.impostor import state
from parlour.games.impostor.state import Accuse, ImpostorSettings
from parlour.games.interface import MoreTime
from tests.kits.kit import Kit
from tests.support.clumsy import awaited_move
from tests.support.two_worlds import Pair
from tests.support.world import World


class ImpostorKit(Kit):
    name = "impostor"
    head_counts = [4, *range(3, 13)]
    random_games = 60
    kinds_of_viewer = ["insider", "impostor", "one of two impostors", "impostor who must guess"]

    def settings(self, seats, random):
        rules = {rule: random.random() < 0.3 for rule in ("gives_hint", "types_clues", "one_phone")}
        untimed = {f"{step}_seconds": None for step in ("look", "clue") if random.random() < 0.3}
        return ImpostorSettings(
            words=random.randint(1, 3),
            impostors=random.randint(1, 2) if len(seats) >= 6 else 1,
            rounds=random.randint(1, 2),
            **rules,
            **untimed,
        )

    def awaited_moves(self, view, seat, random):
        if view.me is None or view.me.player not in view.awaited or view.timer.paused:
            return []
        answer = view.prompt_id, view.me.player
        suspects = [None, *(player for player in view.order if player != view.me.player)]
        return {
            "look": [state.SeeWord(*answer)],
            "clue": [state.GiveClue(*answer, f"clue{random.randrange(99)}")],
            "vote": [Accuse(*answer, suspect) for suspect in suspects],
            "guess": [state.GuessWord(*answer, word) for word in view.choices or ["", "a guess"]],
            "judge": [state.JudgeGuess(*answer, is_right) for is_right in (True, False)],
            "result": [state.NextWord(*answer)],
        }[view.step]

    def optional_moves(self, view, seat, random):
        if view.me and view.me.is_passed_round and view.step in ("clue", "vote"):
            return [state.LookAgain(player) for player in (None, *view.me.sharers)]
        if view.step != "vote" or not view.me or seat in view.awaited or view.timer.paused:
            return []
        return [Accuse(view.prompt_id, seat, other) for other in view.order if other != seat]

    def pairs(self):
        return (ImpostorPair(self, seed) for seed in range(80))


class ImpostorPair(Pair):
    """The worlds differ in the first word, or else in an impostor and in how one player votes."""

    def __init__(self, kit, seed):
        super().__init__(kit, seed)
        people = self.random.randint(5, 9)
        settings = kit.settings(range(people), self.random)
        one, other = (World(kit.new_game(), settings, people, seed=str(seed)) for _ in range(2))
        game, self.fickle = other.state, None
        secret, fate = game.hand.secret, game.hand.fates[0]
        impostors = [each.impostor for each in game.hand.fates]
        if seed % 2:
            others = [word for word in secret.choices if word != secret.word]
            secret.word, viewers = self.random.choice(others or ["another"]), impostors
        else:
            viewers = [player for player in game.order if player != fate.impostor]
            self.fickle = self.random.choice([p for p in game.order if p not in impostors])
            fate.impostor = self.fickle
        other.notify(MoreTime(0))  # Stores the change.
        self.begin(one, other, viewers)

    has_secret = True

    def is_finished(self):
        """Once the first word has been played, everybody knows its secrets."""
        return self.one.is_over or not self.viewers

    def public_knowledge(self, world):
        game = world.state
        hand, is_unmasked = game.hand, game.step in ("guess", "judge")
        is_judged = game.step == "judge" and (hand.secret.word, hand.to_judge)
        return hand.ballots, is_unmasked and hand.caught(), is_judged, game.played

    def private_knowledge(self, world, seat):
        game = world.state
        held = [player for player in game.dealt if game.phone_of(player) == seat]
        word = game.hand.secret.word
        return [(not game.hand.fate_of(p) and word, game.answers.get(p)) for p in held]

    def kinds_of(self, seat):
        game = self.one.state
        if not game.hand.fate_of(seat):
            return ["insider"]
        kind = "impostor" if len(game.hand.fates) == 1 else "one of two impostors"
        return [kind, *["impostor who must guess"] * (game.step == "guess")]

    def play_step(self):
        seat, move = awaited_move(self.kit, self.one, self.one.seats, self.random) or (None, None)
        is_late = move is None or (self.one.deadline and self.random.random() < 0.05)
        impostor = self.one.state.hand.fates[-1].impostor
        if isinstance(move, Accuse) and move.player != impostor:
            move.suspect = impostor
        for world in self.worlds:
            world.context.now += 1000
            if is_late:
                world.run_out_of_time()
            elif isinstance(move, Accuse) and move.player == self.fickle and world is not self.one:
                world.move(seat, Accuse(move.prompt, move.player, None))
            else:
                world.move(seat, move)
        self.compare(reconnecting=True)

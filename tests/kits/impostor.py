"""Impostor's kit. Its secrets are the word, who the impostor is, and the votes until the count."""

from parlour.games.impostor.state import Accuse, GiveClue, GuessWord, ImpostorSettings, SeeWord
from parlour.games.interface import MoreTime
from tests.kits.kit import Kit
from tests.support.clumsy import awaited_move
from tests.support.two_worlds import Pair
from tests.support.world import World


class ImpostorKit(Kit):
    name = "impostor"
    head_counts = [4, *range(3, 13)]
    random_games = 60
    kinds_of_viewer = ["insider", "impostor", "impostor who must guess"]

    def settings(self, seats, random):
        rules = {rule: random.random() < 0.3 for rule in ("gives_hint", "types_clues", "one_phone")}
        untimed = {f"{step}_seconds": None for step in ("look", "clue") if random.random() < 0.3}
        return ImpostorSettings(rounds=random.randint(1, 3), **rules, **untimed)

    def awaited_moves(self, view, seat, random):
        if view.me is None or view.me.player not in view.awaited or view.timer.paused:
            return []
        answer = view.prompt_id, view.me.player
        suspects = [None, *(player for player in view.order if player != view.me.player)]
        return {
            "look": [SeeWord(*answer)],
            "clue": [GiveClue(*answer, f"clue{random.randrange(99)}")],
            "vote": [Accuse(*answer, suspect) for suspect in suspects],
            "guess": [GuessWord(*answer, word) for word in view.choices],
        }[view.step]

    def optional_moves(self, view, seat, random):
        may_change = view.step == "vote" and view.me and not view.me.is_passed_round
        if not may_change or seat in view.awaited or view.timer.paused:
            return []
        return [Accuse(view.prompt_id, seat, other) for other in view.order if other != seat]

    def pairs(self):
        return (ImpostorPair(self, seed) for seed in range(60))


class ImpostorPair(Pair):
    """The worlds differ in the word, or else in the impostor and in how one player votes."""

    def __init__(self, kit, seed):
        super().__init__(kit, seed)
        people = self.random.randint(5, 9)
        settings = kit.settings(range(people), self.random)
        one, other = (World(kit.new_game(), settings, people, seed=str(seed)) for _ in range(2))
        game, self.fickle = other.state, None
        if seed % 2:
            game.word = self.random.choice([word for word in game.choices if word != game.word])
        else:
            game.impostor = self.random.choice([p for p in game.order if p != game.impostor])
            self.fickle = game.impostor
        other.notify(MoreTime(0))  # Stores the change.
        impostor = one.state.impostor
        self.begin(one, other, [impostor] if seed % 2 else [p for p in game.order if p != impostor])

    has_secret = True

    def public_knowledge(self, world):
        game = world.state
        return (
            game.ballots,
            game.step in ("guess", "over") and game.impostor,
            game.result and game.word,
        )

    def private_knowledge(self, world, seat):
        game = world.state
        held = [player for player in game.dealt if game.phone_of(player) == seat]
        return [(p != game.impostor and game.word, game.answers.get(p)) for p in held]

    def kinds_of(self, seat):
        game = self.one.state
        if seat != game.impostor:
            return ["insider"]
        return ["impostor", *["impostor who must guess"] * (game.step == "guess")]

    def play_step(self):
        seat, move = awaited_move(self.kit, self.one, self.one.seats, self.random)
        is_late = self.one.deadline and self.random.random() < 0.05
        if isinstance(move, Accuse) and move.player != self.one.state.impostor:
            move.suspect = self.one.state.impostor
        for world in self.worlds:
            world.context.now += 1000
            if is_late:
                world.run_out_of_time()
            elif isinstance(move, Accuse) and move.player == self.fickle and world is not self.one:
                world.move(seat, Accuse(move.prompt, move.player, None))
            else:
                world.move(seat, move)
        self.compare(reconnecting=True)

"""Any game without a room around it: the state is stored and reloaded around every move."""

import msgspec

from parlour.games.interface import Actor, Context, Entrant, Refusal, TimeUp


class Sitting:
    def __init__(self, game, settings, players, seed="seed", shelf=None, phoneless=()):
        self.game = game
        self.context = Context(0, lambda: seed, {} if shelf is None else shelf)
        phones = [seat not in phoneless for seat in range(players)]
        entrants = [Entrant(n, n == 0, int(has), has_phone=has) for n, has in enumerate(phones)]
        game.check(settings, entrants, self.context)
        self.state = game.start(settings, entrants, self.context)

    def attempt(self, seat, move):
        """Gives the code of the refusal, or `None`."""
        try:
            self._change(lambda s: self.game.apply(s, Actor(seat, seat == 0), move, self.context))
        except Refusal as refusal:
            return refusal.code
        return None

    def do(self, seat, move):
        assert self.attempt(seat, move) is None

    def notify(self, notice):
        self._change(lambda state: self.game.notify(state, notice, self.context))

    def run_out_of_time(self):
        self.context.now = self.game.deadline(self.state)
        self.notify(TimeUp(is_deadline=True))

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def events(self, kind):
        return [e.event for e in self.context.emitted if isinstance(e.event, kind)]

    def _change(self, change):
        copy = msgspec.json.decode(msgspec.json.encode(self.state), type=self.game.state_type)
        emitted = len(self.context.emitted)
        try:
            change(copy)
        except Refusal:
            del self.context.emitted[emitted:]
            raise
        self.state = copy

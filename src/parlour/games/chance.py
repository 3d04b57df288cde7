"""Randomness that survives a restart: a secret seed and a count of draws."""

from random import Random

from parlour.games.structs import Stored


class Chance(Stored):
    seed: str
    draws: int = 0

    def draw(self) -> Random:
        """A generator for one use. A text seed goes through SHA-512, so draws are unrelated."""
        self.draws += 1
        return Random(f"{self.seed}/{self.draws}")

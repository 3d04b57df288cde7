"""The options that a game of Werewolf is played with."""

from parlour.games.structs import Message


class Options(Message):
    skip_idle_calls: bool = False

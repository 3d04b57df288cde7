"""Werewolf without a game master: the server gathers everybody's answers against the clock."""

"""Werewolves of Millers Hollow: what its two modes, with and without a game master, share."""

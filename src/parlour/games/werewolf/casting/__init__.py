"""Which roles a game has: the lobby's choices, what is wrong with them, and suggestions."""

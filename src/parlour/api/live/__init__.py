"""Parlour's own protocol, which the page uses for every game."""

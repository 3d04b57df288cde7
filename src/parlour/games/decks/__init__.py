"""Decks of words, for any game that plays with them."""

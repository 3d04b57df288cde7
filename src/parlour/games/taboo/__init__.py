"""Taboo: make your team say the word, without saying what is on the card."""

"""Impostor: everybody knows the word but one; see docs/impostor.md."""

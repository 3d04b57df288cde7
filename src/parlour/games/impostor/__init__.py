"""Impostor: everybody knows the word but one; see docs/hosts/impostor.md."""

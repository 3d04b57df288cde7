"""Slow work, done in other processes so that no room waits for it."""

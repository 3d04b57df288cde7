"""Bots. Each is given its seat's view and the public chronicle, never the state."""

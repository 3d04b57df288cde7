"""Parlour, a self-hosted party-game server. Every module is internal; see docs/contributors/."""

"""The Werewolves Assistant API v0.11; see docs/assistant-api.md."""

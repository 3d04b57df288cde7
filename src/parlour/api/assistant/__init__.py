"""The Werewolves Assistant API v0.11; see docs/clients/assistant-api.md."""

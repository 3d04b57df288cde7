"""The classic REST API; see docs/classic-api.md."""

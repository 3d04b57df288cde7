"""The classic REST API; see docs/clients/classic-api.md."""

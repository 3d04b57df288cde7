"""The WebSocket protocol of the bari Taboo server; see docs/clients/bari-protocol.md."""

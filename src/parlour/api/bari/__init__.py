"""The WebSocket protocol of the bari Taboo server; see docs/bari-protocol.md."""

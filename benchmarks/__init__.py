"""Measurements of speed and balance; see docs/performance.md."""

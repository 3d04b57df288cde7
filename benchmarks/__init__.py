"""Measurements of speed and balance; see docs/operators/measurements.md."""

"""Loads rooms, commits their commands and wakes them for deadlines, on one node or several."""

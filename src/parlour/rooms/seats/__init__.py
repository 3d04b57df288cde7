"""Taking a seat, leaving it, and moving it to another phone."""

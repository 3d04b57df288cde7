"""The mode in which one person, who does not play, enters every decision."""

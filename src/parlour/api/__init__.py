"""Wire protocols. Each translates its format to room commands and views, and holds no rules."""

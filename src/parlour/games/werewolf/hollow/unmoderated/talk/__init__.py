"""What players say by day, and the bots that listen, deduce and bluff."""

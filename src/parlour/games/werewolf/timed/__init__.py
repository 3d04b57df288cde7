"""The mode without a game master. It gathers taps and deadlines into the engine's decisions."""

"""Classic Werewolf: the mode that turns players' votes and powers into decisions."""

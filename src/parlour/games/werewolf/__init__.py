"""One Werewolf engine, its rulesets, and the modes that feed it decisions."""

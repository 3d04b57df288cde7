"""What a room is, and the draft of it that a command changes. Every feature builds on these."""

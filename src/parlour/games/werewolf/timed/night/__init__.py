"""The secret steps. A night is played `together`, or is `called` one role at a time."""

"""What belongs to a person rather than to a room: their library, and their seats everywhere."""

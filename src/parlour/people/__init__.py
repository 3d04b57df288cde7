"""What belongs to a person rather than to a room: their account, their library and their seats."""

"""What can be done to a room. A command changes nothing but the draft that it is given."""

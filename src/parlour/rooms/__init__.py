"""Seats, host, chat, presence and deadlines, and the one path that a command takes."""

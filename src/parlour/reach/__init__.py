"""How phones get to this server: its addresses on the local network, and the tunnel."""

"""A match on screen, whoever supplies the other side's moves, and what every screen is built on."""

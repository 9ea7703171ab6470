"""The game's part of the opponents and the coach."""

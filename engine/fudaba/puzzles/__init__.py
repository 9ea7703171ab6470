"""Puzzles: positions from self-play, each with a goal that can be met whatever is hidden."""

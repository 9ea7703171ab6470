"""Journeys: a run of matches against rivals, with a deck that changes on the way. Written for any game."""

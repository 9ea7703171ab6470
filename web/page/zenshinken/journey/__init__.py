"""The road to the black belt, in ink: its scenery and cards, and the deck of found techniques."""

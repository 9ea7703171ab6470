"""The workshop: card sets of the player's own, their balance, and printing them."""

"""The app itself: addresses, the list of games, and the screens that belong to no feature."""

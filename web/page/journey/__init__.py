"""The screens of a journey, for any game: the map, its rivals, their matches, the offers and the collection."""

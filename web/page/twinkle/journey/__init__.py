"""A night across the zodiac: its sky and its cards."""

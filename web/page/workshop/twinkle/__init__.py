"""Twinkle Master in the workshop."""

"""Twinkle Master on the page."""

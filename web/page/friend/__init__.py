"""Matches with a friend on another device, by link and live."""

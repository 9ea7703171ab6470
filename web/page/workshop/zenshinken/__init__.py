"""Zenshinken in the workshop."""

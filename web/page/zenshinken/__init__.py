"""Zenshinken on the page."""

"""Markup, widgets and typed actions."""

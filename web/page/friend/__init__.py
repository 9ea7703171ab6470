"""Matches with a friend on another device, online or by link."""

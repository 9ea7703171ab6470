"""Seeded matches between two opponents, and what they show. How to spread them over cores is up to the caller."""

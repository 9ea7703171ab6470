"""The puzzle screens."""

"""Past matches, scores and backups."""

"""Past matches, the profile that is worked out from them, and backups."""

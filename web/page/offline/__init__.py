"""Playing without a connection, taking updates, and saying why something failed."""

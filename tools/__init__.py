"""Development tools: the site build and the message catalogs."""

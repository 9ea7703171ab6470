"""One module for each screen. `page.routes` says which address opens which."""

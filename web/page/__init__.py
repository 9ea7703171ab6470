"""Everything on the page. Only `page.browser` touches JavaScript."""

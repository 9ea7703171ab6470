"""Everything that the page keeps: each kind of item, the store that holds them, and the rule that merges two copies."""

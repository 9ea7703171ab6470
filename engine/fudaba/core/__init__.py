"""What every game shares: matches, chance, views, events, records and languages."""

"""What every game shares: matches, chance, views, events, records and card-set files."""

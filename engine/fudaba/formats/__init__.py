"""Card-set files, codes and stored JSON."""

"""Ask an online service what kind of place a destination is."""

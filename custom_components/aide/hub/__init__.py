"""The household as the features see it."""

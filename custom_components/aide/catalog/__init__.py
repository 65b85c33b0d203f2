"""Categories, tags and places. Nothing here imports Home Assistant."""

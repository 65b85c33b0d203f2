"""Words and time phrases. Nothing here imports Home Assistant."""

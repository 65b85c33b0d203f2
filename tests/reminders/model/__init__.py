"""A family's random days on each provider's list, judged by an oracle."""

"""Read a provider's notices: what they warn of, where, and when."""

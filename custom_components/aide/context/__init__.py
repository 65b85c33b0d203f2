"""Daily context: an honest snapshot of the day."""

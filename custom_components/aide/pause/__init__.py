"""Pause trips, trains and health messages, such as for a holiday."""

"""Trips: what a person needs at the place they are heading to."""

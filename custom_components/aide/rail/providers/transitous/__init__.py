"""Transitous, or any other MOTIS server."""

"""Seeded mornings on a simulated railway, for a test and for a benchmark."""

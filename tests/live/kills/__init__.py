"""Kills of a real Home Assistant, for a test and for a benchmark."""

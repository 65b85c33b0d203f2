"""Measurements behind the figures in docs/figures.md. Each module is one command."""

"""A real Home Assistant with Aide set up, to try by hand or to watch on a tour."""

"""The people who are set up, and who is asking."""

"""Notes and reminders on any to-do list."""

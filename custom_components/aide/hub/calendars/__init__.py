"""A person's calendars: entities, and published feeds."""

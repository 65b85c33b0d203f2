"""A to-do list behind a coordinator, as the cloud lists are. A file is its server."""

"""The one way out for messages, and the journal of what became of them."""

"""Use cases about who is playing."""

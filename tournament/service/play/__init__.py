"""Use cases that run the evening."""

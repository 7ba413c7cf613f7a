"""Use cases that set an event up."""

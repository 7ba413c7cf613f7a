"""Flows for what the room sees: paper and the hall display."""

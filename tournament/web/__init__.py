"""The hall display: a read-only page for the projector, and the data behind it."""

"""What fits the time."""

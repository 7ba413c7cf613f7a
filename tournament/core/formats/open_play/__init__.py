"""Tables seated whenever people are ready, on any day."""

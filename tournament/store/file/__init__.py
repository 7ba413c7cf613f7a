"""The file on disk: opening it, copying it, and noticing trouble with it."""

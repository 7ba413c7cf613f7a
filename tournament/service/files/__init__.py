"""Use cases about the file, and what is made from it."""

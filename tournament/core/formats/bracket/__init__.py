"""Head to head, down a tree that is known from the start."""

"""What the buttons and the command palette do: ask, run a use case, say what happened."""

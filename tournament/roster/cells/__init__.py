"""What one cell says, wherever it stands: a heading, a name or a status."""

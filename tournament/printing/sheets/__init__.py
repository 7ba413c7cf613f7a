"""Each document's sheets, as plain data."""

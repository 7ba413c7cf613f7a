"""The parts of the server: its routes, its guards and its turns at the file."""

"""What keeps the app going: through an error, a double press, or a window that is too small."""

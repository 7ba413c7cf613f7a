"""The app, its frame, its themes and its commands."""

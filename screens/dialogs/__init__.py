"""Dialogs. Each asks one thing, and Esc always leaves it."""

"""Rows to players: their details, their families, and who is left out."""

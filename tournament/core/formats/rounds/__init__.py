"""Heats, knock-out rounds and a final."""

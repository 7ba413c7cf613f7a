"""Builds the Windows installer and zip, on Linux: `python run.py windows`."""

"""Titles and seeds across the years."""

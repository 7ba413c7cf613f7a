"""The rules engine, the live table and simulation."""

"""Typed reads and writes, a class for each subject. `Transaction` lists them."""

"""Fees, payments and prizes: out of sight until a fee is set."""

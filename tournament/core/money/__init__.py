"""Fees, payments and prizes, in whole minor units such as cents."""

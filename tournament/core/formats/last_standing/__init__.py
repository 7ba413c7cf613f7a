"""Last one standing: one stack all evening, a rising ante, and tables that merge."""

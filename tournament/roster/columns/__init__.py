"""Where a sheet's tables are, and what each column holds."""

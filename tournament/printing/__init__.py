"""Documents and spreadsheets: frozen values in, bytes out."""

"""Bytes to rows: files, encodings, separators and workbooks."""

"""The SQLite file: its tables, journal, backups and migrations."""

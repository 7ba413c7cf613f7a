"""From sheets to bytes on disk."""

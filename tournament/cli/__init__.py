"""The `dreidel` command: thin entry points to the use cases."""

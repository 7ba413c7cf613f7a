"""What is shown, built once for every front end."""

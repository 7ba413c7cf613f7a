"""The game and the tournament as plain values. Time and randomness are passed in."""

"""What the evening asks of the laptop itself: to stay awake, and to make a sound."""

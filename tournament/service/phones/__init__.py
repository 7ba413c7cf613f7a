"""Use cases for helpers' phones, and for the desk that answers them."""

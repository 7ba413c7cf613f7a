"""Between the terminal and the screens: pastes that come as keys, keys in turn, and layouts."""

"""The Players screen: its page, its flows and its own widgets."""

"""The Live screen: its page, its flows and its own widgets."""

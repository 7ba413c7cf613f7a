"""The Textual app."""

import os

# Textual reads this on import. A redraw often takes two or three frames, and at the default of 60
# the waits between them were half of a key's delay. An idle screen draws no frames at all.
os.environ.setdefault("TEXTUAL_FPS", "240")

"""The Textual app."""

import os

# Textual reads this on import. It waits a frame between passes of layout, which at the default of
# 60 was half of a key's delay. An idle screen draws no frames at all.
os.environ.setdefault("TEXTUAL_FPS", "1000")

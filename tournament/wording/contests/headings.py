"""The rule card's headings that more than one contest or format writes under."""

from tournament.core.phrases import phrase_as

START = phrase_as("rule", "Start")
GOING_OUT = phrase_as("rule", "Going out")
TEAMS = phrase_as("rule", "Teams")
SPIN_AGAIN = phrase_as("rule", "Spin again")
# Translators: the signal that time is up.
BELL = phrase_as("rule", "The bell")
TIES = phrase_as("rule", "Ties")
# Translators: the championship.
TITLE = phrase_as("rule", "The title")
# Translators: coming back into the game with fresh tokens.
REBUYS = phrase_as("rule", "Rebuys")

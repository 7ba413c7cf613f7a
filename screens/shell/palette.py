"""Every module that has a `@command`. Pages load late, but the palette is whole from the start."""
# ruff: noqa: F401

from screens.champions import past_champions, people
from screens.clock import ringing, timing
from screens.floor import flows
from screens.home import defending, next_class
from screens.money import fees, paying, takings
from screens.phones import cards, inbox, sharing
from screens.players import check_in, contests, editing, forgetting, importing, linking, teams
from screens.publishing import certificates, display, exporting, printing, reporting
from screens.results import games, strays
from screens.setup import (
    appearance,
    divisions,
    files,
    language,
    planner,
    settings,
    undoing,
    whereabouts,
    years,
)
from screens.standings import closing, crowning, spin_offs
from screens.tables import by_hand, late_changes, seating
from screens.welcome import practice

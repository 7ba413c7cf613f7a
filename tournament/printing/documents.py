"""From an order to its sheets."""

from collections.abc import Callable

from tournament.core.errors import DreidelError
from tournament.core.model import Tournament
from tournament.printing.data import Data
from tournament.printing.orders import Order
from tournament.printing.sheets.bracket import bracket_sheets
from tournament.printing.sheets.certificates import certificates
from tournament.printing.sheets.check_in import check_in_sheets
from tournament.printing.sheets.class_honours import class_honours_sheets
from tournament.printing.sheets.money import treasurers_sheet
from tournament.printing.sheets.pack import pack
from tournament.printing.sheets.parts import Job
from tournament.printing.sheets.prize_giving import prize_giving
from tournament.printing.sheets.roll_of_honour import roll_of_honour
from tournament.printing.sheets.rule_card import rule_cards
from tournament.printing.sheets.score_sheets import score_sheets
from tournament.printing.sheets.seating import seating_sheets, table_signs
from tournament.printing.sheets.standings import standings_sheets
from tournament.views.class_honours import find_class

_FOR_EACH_DIVISION: dict[str, Callable[[Job], list[Data]]] = {
    "standings": standings_sheets,
    "class-honours": class_honours_sheets,
    "bracket": bracket_sheets,
    "check-in": check_in_sheets,
    "seating": seating_sheets,
    "score-sheets": score_sheets,
    "table-signs": table_signs,
    "rules": rule_cards,
    "certificates": certificates,
    "pack": pack,
}


def compose(event: Tournament, order: Order) -> tuple[list[Data], list[str]]:
    """The sheets, and a note for each division that had nothing to print."""
    if order.document == "champions":
        name = event.division(order.division_id).name if order.division_id else None
        return [roll_of_honour(event, name)], []
    if order.document == "prize-giving":
        notes = ["The prize-giving is not printed by class, so this is all of it."]
        return [prize_giving(event, order.division_id)], notes if order.class_name else []
    if order.document == "money":
        notes = ["The treasurer's sheet is for the whole event, so this is all of it."]
        return [treasurers_sheet(event)], notes if order.division_id or order.class_name else []
    sheets: list[Data] = []
    passed_over: list[str] = []
    for job in _jobs(event, order):
        try:
            sheets += _FOR_EACH_DIVISION[order.document](job)
        except DreidelError as refusal:
            passed_over.append(job.division.prefixed(refusal.message))
    if not sheets:
        raise DreidelError("\n".join(passed_over))
    # One table is in one division, so the others are not missed.
    return sheets, passed_over if order.table is None else []


def _jobs(event: Tournament, order: Order) -> list[Job]:
    divisions = [event.division(order.division_id)] if order.division_id else event.divisions
    if order.document == "check-in" and event.unplaced and not order.division_id:
        divisions = [*divisions, event.general]
    if order.class_name is None:
        return [Job(event, division, order) for division in divisions]
    found = find_class(divisions, order.class_name)
    return [Job(event, division, order._replace(class_name=name)) for division, name in found]

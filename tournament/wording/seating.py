"""A seating's review, as the organiser reads it."""

from tournament.core.names import family_name
from tournament.core.seating.notes import Breach, FamilyBreach, Review, Rule
from tournament.core.words import counted, listed

_MOST_NOTES = 3
"""More than this about one rule are summed up."""
_BREACHES: dict[Rule, str] = {
    "pin": "{names} is pinned to table {other} but sits at table {table}.",
    "pin-to-no-table": "{names} is pinned to table {other}, which is not in this round, "
    "but sits at table {table}.",
    "together": "{names} are marked together but sit at tables {table} and {other}.",
    "apart": "{names} are marked apart but share table {table}.",
    "seeds": "{names} are top seeds but share table {table}.",
    "top-seed": "{names} is the top seed but sits at table {table}, not {other}.",
}
_SUMS: list[tuple[tuple[Rule, ...], str]] = [
    (("pin", "pin-to-no-table"), "{more:,} more pinned players are not at their tables."),
    (("together",), "{more:,} more pairs marked together are at different tables."),
    (("apart",), "{more:,} more pairs marked apart share a table."),
    (("seeds",), "{more:,} more tables have more than one top seed."),
]


def quality_text(review: Review) -> str:
    """Empty outside the heats."""
    if review.repeats is None:
        return ""
    if not review.repeats:
        return "Nobody meets twice."
    return f"{counted(review.repeats, 'pair meets', 'pairs meet')} again."


def review_notes(review: Review) -> tuple[str, ...]:
    def about(*rules: Rule) -> list[str]:
        return [_breach_text(breach) for breach in review.breaches if breach.rule in rules]

    families = [_family_text(family) for family in review.families]
    return (
        *(note for rules, rest in _SUMS for note in _summed_up(about(*rules), rest)),
        *about("top-seed"),
        *_summed_up(families, "{more:,} more families have members who share a table."),
    )


def _summed_up(notes: list[str], rest: str) -> list[str]:
    if len(notes) <= _MOST_NOTES:
        return notes
    kept = notes[: _MOST_NOTES - 1]
    return [*kept, rest.format(more=len(notes) - len(kept))]


def _breach_text(breach: Breach) -> str:
    return _BREACHES[breach.rule].format(
        names=listed(breach.names), table=breach.table, other=breach.other_table
    )


def _family_text(breach: FamilyBreach) -> str:
    family = family_name(breach.family)
    if breach.unavoidable:
        return (
            f"The {family} family has {breach.players:,} players "
            f"for {breach.tables:,} tables, so some sit together."
        )
    shared = (f"{listed(names)} share table {table}" for table, names in breach.sharing.items())
    return f"In the {family} family, {listed(shared, most=3)}."

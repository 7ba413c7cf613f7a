"""The rule card, made from the rules in force."""

from tournament.core.scoring import scoring_of
from tournament.printing.sheets.parts import Data, Job, sheet
from tournament.wording import rule_text
from tournament.wording.contests import contest_of


def rule_cards(job: Job) -> list[Data]:
    settings = job.division.settings
    timed = scoring_of(settings).has_stopwatch
    return [
        sheet(
            "rule-card",
            "The longest spin" if timed else "How to play",
            job.division.name,
            job.order.class_name,
            faces=[] if timed else [face._asdict() for face in rule_text.faces(settings)],
            motto=rule_text.motto(settings)._asdict(),
            details=contest_of(settings).details(),
        )
    ]

"""The rule card, made from the rules in force."""

from tournament.core.scoring import scoring_of
from tournament.printing.sheets.parts import Data, Job, sheet
from tournament.wording import rule_text
from tournament.wording.contests import contest_of


def rule_cards(job: Job) -> list[Data]:
    settings = job.division.settings
    faces = rule_text.faces(settings) if scoring_of(settings).has_pot else ()
    return [
        sheet(
            "rule-card",
            contest_of(settings).card_title,
            job.division.name,
            job.order.class_name,
            faces=[face._asdict() for face in faces],
            motto=rule_text.motto(settings)._asdict(),
            details=contest_of(settings).details(),
        )
    ]

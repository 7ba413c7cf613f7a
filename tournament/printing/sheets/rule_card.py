"""The rule card, made from the rules in force."""

from tournament.core.formats import format_of
from tournament.core.phrases import phrase_as
from tournament.core.scoring import scoring_of
from tournament.printing.data import Data
from tournament.printing.sheets.parts import Job, sheet
from tournament.wording import nights, rule_text
from tournament.wording.contests import Detail, contest_of, headings
from tournament.wording.contests.base import sentences
from tournament.wording.rule_card import rules_of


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
            details=_details(job),
        )
    ]


def _details(job: Job) -> list[Detail]:
    settings = job.division.settings
    card = {detail.heading: detail.sentence for detail in rules_of(settings)}
    if format_of(job.division).open_ended:
        card[phrase_as("rule", "Next game")] = nights.after_game_text(settings)
        card[headings.TITLE] = sentences(nights.ranking_text(settings), nights.title_text(settings))
    return [Detail(*item) for item in card.items()]

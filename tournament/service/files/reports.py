"""The report for a newsletter, in the room's language."""

from pathlib import Path

from tournament import languages
from tournament.core.model import Tournament
from tournament.languages.language import Language
from tournament.printing.output import saving
from tournament.views.report import Report, report


def written(
    event: Tournament, division_id: int | None = None, language: str | None = None
) -> tuple[Report, Language]:
    speaker = languages.asked_for(language, otherwise=event.language)
    return speaker.translated(report(event, division_id)), speaker


def save(path: Path, text: str) -> None:
    # With the mark by which Notepad and Word know UTF-8.
    saving.save(path, f"{text}\n".encode("utf-8-sig"))

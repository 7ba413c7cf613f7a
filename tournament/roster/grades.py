"""Grades as people write them."""

from tournament.core.names import tidy


def normalise_grade(text: str) -> str | None:
    return tidy(text) or None

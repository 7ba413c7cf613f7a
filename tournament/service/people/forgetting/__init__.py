"""Erasing a person's details from every year, keeping their results.

Choose a `Subject`, show its `doubts`, `forget` it, and offer to `delete_copies`.
"""

from tournament.service.people.forgetting.erasing import Forgotten, delete_copies, doubts, forget
from tournament.service.people.forgetting.free_text import Passage
from tournament.service.people.forgetting.subjects import Subject, called, everyone, of_entrant

__all__ = [
    "Forgotten",
    "Passage",
    "Subject",
    "called",
    "delete_copies",
    "doubts",
    "everyone",
    "forget",
    "of_entrant",
]

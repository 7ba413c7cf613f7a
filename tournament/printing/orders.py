"""What can be printed, and how to ask for it."""

from collections.abc import Collection
from typing import NamedTuple

from tournament.core.errors import DreidelError
from tournament.core.formats import format_of
from tournament.core.formats.agenda import bracket_is_on, overlaps_typing, queue_is_open
from tournament.core.model import Division
from tournament.core.model.progress import active_round, awaited
from tournament.core.phrases import phrase
from tournament.core.words import listed
from tournament.views.class_honours import has_classes

PAPERS = {"a4": "A4", "letter": "Letter"}
SORTS = {"first-name": "First name", "surname": "Surname"}


class Document(NamedTuple):
    title: str
    action: str
    """The label of a button that prints it."""
    about: str
    variants: dict[str, str]
    """A short label for each key. The first is the default."""
    by_round: bool = False
    """Whether an order's round and table apply."""
    sortable: bool = False
    """Whether it has a list of names for an order's sort to apply to."""


DOCUMENTS = {
    "standings": Document(
        phrase("Standings"), "Print standings", "Everyone's place and scores so far", {}
    ),
    "class-honours": Document(
        phrase("Class honours"),
        "Print class honours",
        "Class against class, and each class's champion",
        {"assembly": "For the assembly", "each-class": "Each class's standings"},
    ),
    "bracket": Document(
        phrase("Bracket"), "Print bracket", "The whole draw, with room to write in the results", {}
    ),
    "check-in": Document(
        phrase("Check-in list"),
        "Print check-in list",
        "Tick boxes for the door, and lines for walk-ins",
        {"by-name": "By name", "by-class": "By class"},
        sortable=True,
    ),
    "seating": Document(
        phrase("Seating"),
        "Print seating",
        "Who sits where, in large type for the wall",
        {"both": "By table and by name", "by-table": "By table", "by-name": "By name"},
        by_round=True,
        sortable=True,
    ),
    "score-sheets": Document(
        phrase("Score sheets"),
        "Print score sheets",
        "One for each table's helper to fill in",
        {"seated": "With names", "blank": "Blank"},
        by_round=True,
    ),
    "table-signs": Document(
        phrase("Table signs"),
        "Print table signs",
        "A huge number for each table",
        {},
        by_round=True,
    ),
    "rules": Document(
        phrase("Rule card"), "Print rule card", "The four letters and tonight's house rules", {}
    ),
    "certificates": Document(
        phrase("Certificates"),
        "Print certificates",
        "For the champion, finalists and all who played",
        {
            "all": "Everyone",
            "champion": "Champion",
            "finalists": "Champion and finalists",
            "class-champions": "Class champions",
            "blank": "Blank",
        },
    ),
    "prize-giving": Document(
        phrase("Prize-giving script"),
        "Print prize-giving script",
        "What to say, ending with the champion",
        {},
    ),
    "champions": Document(
        phrase("Roll of honour"), "Print roll of honour", "The champions of every year", {}
    ),
    "pack": Document(
        phrase("Paper pack"),
        "Print paper pack",
        "All you need to play with no laptop",
        {},
        sortable=True,
    ),
    "money": Document(
        phrase("Treasurer's sheet"),
        "Print treasurer's sheet",
        "Who paid, who owes, prizes and the charity's share",
        {},
    ),
    "cards": Document(
        phrase("Helpers' cards"),
        "Print helpers' cards",
        "A QR code for each table's phone, and the door's",
        {"all": "Tables and door", "table": "Tables", "door": "Door"},
    ),
}


class Order(NamedTuple):
    document: str
    variant: str | None = None
    division_id: int | None = None
    round: int | None = None
    """A round's number. The default is the round being played."""
    table: int | None = None
    paper: str | None = None
    """A key of `PAPERS`. The default follows the locale."""
    class_name: str | None = None
    """Only this class's part. Of the pack, that is the packet for its teacher."""
    sort: str | None = None
    """A key of `SORTS`. The default is by first name."""
    earliest: bool = False
    """With no round, take each class's earliest that awaits results, and not its latest."""
    language: str | None = None
    """The default is the event's."""

    def checked(self) -> "Order":
        """The same order, with its variant filled in."""
        document = DOCUMENTS[_one_of(self.document, DOCUMENTS, "document")]
        if self.variant and not document.variants:
            raise DreidelError(
                f"“{document.title}” comes in one form only. Leave out the variant.",
                field="variant",
            )
        variant = self.variant or next(iter(document.variants), None)
        return self._replace(
            variant=variant and _one_of(variant, document.variants, "variant"),
            paper=self.paper and _one_of(self.paper.lower(), PAPERS, "paper"),
            sort=self.sort and _one_of(self.sort.lower(), SORTS, "sort"),
        )


def _one_of(typed: str, known: Collection[str], field: str) -> str:
    if typed not in known:
        choices = listed(known, most=len(known), joiner="or")
        raise DreidelError(
            f"There is no {field} called “{typed[:30]}”. Choose {choices}.", field=field
        )
    return typed


def document_for(division: Division, key: str) -> Document:
    if key == "pack" and format_of(division).plays_by_class:
        return DOCUMENTS[key]._replace(title="Teachers' packets", action="Print teachers' packets")
    return DOCUMENTS[key]


def sheets_for_next_step(division: Division) -> list[Order]:
    """The documents worth printing now, the most useful first."""
    playing = active_round(division)
    if division.finished:
        documents = ["certificates", "standings", "prize-giving"]
        documents += ["class-honours"] if has_classes(division) else []
        documents += ["champions"] if division.settings.for_title else []
    elif playing is None:
        documents = ["check-in", "rules", "pack"]
    elif queue_is_open(division):
        documents = ["score-sheets", "seating"] if awaited(division) else []
        documents += ["standings"] if division.last_scored else []
    elif playing.stage.keeps_stacks:
        documents = ["standings", "seating"] if playing.has_results else ["seating", "table-signs"]
    elif not playing.missing:
        documents = ["standings"]
    elif format_of(division).in_classrooms:
        documents = ["pack", "seating", "score-sheets"]
    else:
        documents = ["seating", "score-sheets"]
        if len(awaited(division)) > 1 and overlaps_typing(division, playing):
            documents.reverse()
        documents += ["table-signs"] if playing.number == 1 else []
        documents += ["standings"] if division.rounds[0].has_results else []
    if bracket_is_on(division):
        documents.insert(1, "bracket")
    # An order with no round means the latest, which may have been seated ahead.
    own_pace = format_of(division).in_classrooms or queue_is_open(division)
    early = playing and playing is not division.latest and not own_pace
    number = playing.number if playing and early else None
    return [
        Order(key, division_id=division.id, round=number, earliest=own_pace)
        if DOCUMENTS[key].by_round
        else Order(key, division_id=division.id)
        for key in documents
    ]

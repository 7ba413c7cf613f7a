"""The list of players, narrowed by what is typed, with the likeliest row for Enter."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from screens.money.paying import balance
from screens.shell.base_app import app_of
from screens.text import division_name
from screens.widgets.column_list import Cell, Column, ColumnList
from screens.widgets.search import PlayerFinder
from tournament.core.model import CROWN, Division, Entrant, Tournament
from tournament.core.money.accounts import Accounts, accounts, has_money
from tournament.core.names import name_key
from tournament.service.people import persons
from tournament.service.people.persons import Person
from tournament.spelling.search import NameSearch, is_whole_name, same_words


@dataclass(frozen=True)
class SameOrNew:
    """The question over the rows, when a whole name is nearly a player's and exactly nobody's."""

    name: str


Row = Entrant | Person | str | SameOrNew
"""A player, someone from an earlier year, a name that could be added, or the question."""
_MOST_FROM_EARLIER_YEARS = 5


class PlayerList(ColumnList[Row], can_focus=False):
    books: Accounts | None = None
    """As last shown, where the event has a fee."""
    _counted: Tournament | None = None
    _counted_width = 0
    _in_use: Sequence[Column] = ()
    _finder: PlayerFinder
    _earlier: tuple[list[Person], NameSearch] | None = None

    def on_mount(self) -> None:
        self._finder = PlayerFinder()

    def forget_earlier_years(self) -> None:
        self._earlier = None

    def fill(self, typed: str) -> int:
        """Show the matches, and return the row that Enter most likely means."""
        event = app_of(self).event
        sure, near = self._finder.find(event.entrants, typed)
        is_name = bool(typed) and not typed.lstrip("#").isdecimal()
        earlier = self._from_earlier_years(event, typed) if is_name and not sure else []
        rows: list[Row] = [*sure, *near, *earlier, *([typed] if is_name else [])]
        in_doubt = _in_doubt(typed, [*sure, *near])
        if in_doubt:
            rows.insert(0, SameOrNew(typed))
        self._take_stock(event)
        books, columns = self.books, self._in_use

        def cells(row: Row) -> list[Cell]:
            by_title = _cells(event, row)
            if books and isinstance(row, Entrant):
                by_title["Fee"] = balance(books.by_entrant[row.id], books.currency)
            if in_doubt and isinstance(row, Entrant | str):
                by_title[""] = (
                    "someone new" if isinstance(row, str) else "the same person",
                    "gold",
                )
            return [by_title.get(column.title, "") for column in columns]

        nobody = "Nobody yet.\n\nType a name and press Enter, or choose Import."
        empty = "Nobody has that number." if typed else nobody
        self.show(columns, rows, cells, empty=empty, identity=_identity)
        return _likeliest(typed, sure, near, earlier) if typed and not in_doubt else 0

    def _take_stock(self, event: Tournament) -> None:
        """When the file or the window changes, and not at every key."""
        width = self.screen.size.width
        if event is not self._counted or width != self._counted_width:
            self._counted, self._counted_width = event, width
            self.books = accounts(event) if has_money(event) else None
            self._in_use = _columns(event, width)

    def _from_earlier_years(self, event: Tournament, typed: str) -> list[Person]:
        if self._earlier is None:
            app = app_of(self)
            known = app.attempt(lambda: persons.everyone(app.file, but_for=event.id))
            if known is None:
                return []
            self._earlier = known, NameSearch([person.name for person in known])
        known, finder = self._earlier
        found = [known[match.index] for match in finder.find(typed) if match.exact]
        registered = {m.person_id for e in event.entrants for m in e.members} if found else set()
        return [p for p in found if p.id not in registered][:_MOST_FROM_EARLIER_YEARS]


def _identity(row: Row) -> Hashable:
    return row if isinstance(row, str | SameOrNew) else (isinstance(row, Entrant), row.id)


def _in_doubt(typed: str, found: Sequence[Entrant]) -> bool:
    names = (name for entrant in found for name in (entrant.name, *entrant.member_names))
    return bool(found) and is_whole_name(typed) and not any(same_words(typed, n) for n in names)


def _likeliest(
    typed: str, sure: Sequence[Entrant], near: Sequence[Entrant], earlier: Sequence[Person]
) -> int:
    """Rows come in the order of these arguments, and then "Add"."""
    one_word = " " not in typed
    same = [index for index, e in enumerate(sure) if name_key(e.name) == name_key(typed)]
    likely = same or range(len(sure))
    if expected := [index for index in likely if not sure[index].present]:
        return expected[0]
    if same or (sure and not is_whole_name(typed)):
        return likely[0]
    # A typo of someone still expected is likelier than a walk-in with almost their name.
    if near and not near[0].present:
        return len(sure)
    return len(sure) + len(near) + (0 if one_word else len(earlier))


def _columns(event: Tournament, width: int) -> list[Column]:
    members = [entrant.members[0] for entrant in event.entrants]
    widest_class = max((len(member.class_name or "") for member in members), default=0)
    optional = {
        Column("Fee", 12): has_money(event),
        Column("Members"): any(entrant.team_name for entrant in event.entrants),
        Column("Grade", 5): any(member.grade for member in members),
        Column("Class", min(max(widest_class, 5), width // 9)): widest_class,
        Column("Division", 10): event.named,
        Column("Family", 10): not event.named and any(member.family for member in members),
    }
    fixed = [Column("No.", 4, right=True), Column("Here", 4), Column("Name")]
    return [*fixed, *(column for column, used in optional.items() if used), Column("", 16)]


def _cells(event: Tournament, row: Row) -> dict[str, Cell]:
    if isinstance(row, SameOrNew):
        return {
            "Here": ("?", "gold"),
            "Name": (f"{row.name}: same person, or new?", "gold"),
            "": "choose with ↓",
        }
    if isinstance(row, str):
        return {"Here": ("+", "gold"), "Name": (f"Add “{row}”", "gold")}
    if isinstance(row, Person):
        return {"Here": ("+", "gold"), "Name": row.name, "": (row.known_as, "dim")}
    division = event.division(row.division_id)
    placed = any(division is playing for playing in event.divisions)
    name = (row.label, "" if row.present else "dim")
    return {
        "No.": (str(row.shown_number), "dim"),
        "Here": ("✓", "good") if row.present else ("·", "dim"),
        "Name": (f"{CROWN} {row.label}", "gold") if division.wears_crown(row) else name,
        "Members": ", ".join(row.member_names),
        "Grade": row.grade or "",
        "Class": row.class_name or "",
        "Family": row.family_name or "",
        "Division": division_name(division) if placed else ("none", "bad"),
        "": _remark(division, row),
    }


def _remark(division: Division, entrant: Entrant) -> Cell:
    if any(member.link == "unsure" for member in entrant.members):
        return "played before?", "bad"
    if entrant.seed:
        seed = f"seed {entrant.seed}"
        return f"champion, {seed}" if division.wears_crown(entrant) else seed, "gold"
    return "returning" if entrant.members[0].returning else "", "dim"

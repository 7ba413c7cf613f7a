"""Players: one box to find, check in and add."""

from functools import partial

from textual.app import ComposeResult

from screens.flows import importing, roster, teams
from screens.flows.choosing import division_name
from screens.host import Host
from screens.page import Page
from screens.text import clipped, crowned, plain
from screens.widgets.buttons import Buttons, Do
from screens.widgets.ledger import Cell, Column, Ledger
from screens.widgets.next_button import NextButton
from screens.widgets.search import PlayerFinder, SearchBox
from tournament.core.errors import DreidelError
from tournament.core.model import Entrant
from tournament.core.names import name_key
from tournament.service import players
from tournament.service.registration import Details

Row = Entrant | str
"""A player, or a name that could be added."""


class Players(Page):
    FOCUS = "SearchBox"
    HELP = """
Type part of a name, or a player's number. Enter checks in the highlighted player. If the name \
is new, Enter adds a walk-in and checks them in.

Enter on someone who is already here opens their menu: edit, check out, remove and more. For a \
second child of the same name, go down to the last line, “Add”.

Paste a list here, or drop a file on the window, to import it. Only players who are checked in \
get a seat."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._list = Ledger[Row](self._choose, moved=self._explain)
        self._list.can_focus = False
        self._box = SearchBox(
            "Type a name to find it, or to add it", self._search, self._list.steer
        )
        self._finder = PlayerFinder()
        self._columns: list[Column] = []

    def compose(self) -> ComposeResult:
        yield self._box
        yield self._list.add_class("panel")
        yield Buttons(
            Do("Edit…", self._menu),
            Do("Import…", importing.import_menu),
            Do("Check in all…", roster.check_in_together),
            Do("Teams…", teams.make_teams, id="teams"),
            NextButton("players"),
        )

    def redraw(self) -> None:
        event = self.host.event
        here = sum(entrant.present for entrant in event.entrants)
        self._list.border_title = (
            f"{here} of {len(event.entrants)} here" if event.entrants else "Players"
        )
        self._columns = [Column("No.", 4, right=True), Column("Here", 4), Column("Name")]
        optional = (
            (Column("Members"), any(e.team_name for e in event.entrants)),
            (Column("Grade", 5), any(e.members[0].grade for e in event.entrants)),
            (Column("Class", 6), any(e.members[0].class_name for e in event.entrants)),
            (Column("Division", 10), bool(event.named)),
            (
                Column("Family", 10),
                not event.named and any(e.members[0].family for e in event.entrants),
            ),
        )
        self._columns += [*(column for column, used in optional if used), Column("", 16)]
        self._fill()
        self.query_one("#teams").display = self.host.division.settings.team_size > 1
        self.query_one(NextButton).follow_the_evening()

    def _fill(self) -> int:
        """Show the matches, and return the row that Enter most likely means."""
        typed = self._box.value.strip()
        sure, near = self._finder.find(self.host.event.entrants, typed)
        rows: list[Row] = [
            *sure,
            *near,
            *([typed] if typed and not typed.lstrip("#").isdecimal() else []),
        ]
        empty = (
            "Nobody has that number."
            if typed
            else "Nobody yet.\n\nType a name and press Enter, or choose Import."
        )
        self._list.show(self._columns, rows, self._cells, empty=empty)
        self._explain()
        if not typed:
            return 0
        same = [index for index, e in enumerate(sure) if name_key(e.name) == name_key(typed)]
        likely = same or range(len(sure))
        expected = next((index for index in likely if not sure[index].present), None)
        if expected is not None:
            return expected
        if same or (sure and " " not in typed):
            return likely[0]
        # A typo of someone still expected is likelier than a walk-in with almost their name.
        return len(sure) if near and not near[0].present else len(rows) - 1

    def _search(self) -> None:
        self._list.move_to(self._fill())

    def _cells(self, row: Row) -> list[Cell]:
        if isinstance(row, str):
            cells: dict[str, Cell] = {"Here": ("+", "gold"), "Name": (f"Add “{row}”", "gold")}
        else:
            division = self.host.event.division(row.division_id)
            placed = division in self.host.event.divisions if self.host.event.named else True
            cells = {
                "No.": (str(row.number), "dim"),
                "Here": ("✓", "good") if row.present else ("·", "dim"),
                "Name": (crowned(row), "gold" if row.defending else "" if row.present else "dim"),
                "Members": ", ".join(row.member_names),
                "Grade": row.grade or "",
                "Class": row.class_name or "",
                "Family": row.family or "",
                "Division": division_name(division) if placed else ("none", "bad"),
                "": _remark(row),
            }
        return [cells.get(column.title, "") for column in self._columns]

    def _explain(self) -> None:
        row = self._list.current
        if isinstance(row, Entrant):
            what = f"{'Options for' if row.present else 'Check in'} {row.label}"
        else:
            what = f"Add {row} and check in"
        self._box.border_subtitle = plain(f"Enter: {clipped(what, 60)}") if row else ""

    def _choose(self, row: Row) -> None:
        host = self.host
        if isinstance(row, Entrant):
            self._box.reset()
            self._point_at(row.number)
            host.launch(
                partial(roster.player_menu if row.present else roster.toggle_present, entrant=row)
            )
        elif self._needs_details():
            self._box.reset()
            host.launch(partial(roster.add_with_details, name=row))
        else:
            self._add(row)

    def _add(self, name: str) -> None:
        try:
            (number,) = self.host.do(players.add, Details(name)).numbers
        except DreidelError as refusal:
            self.host.refused(refusal)
        else:
            self._box.reset()
            self._point_at(number)
            self.host.launch(partial(roster.after_arrival, number=number))

    def _needs_details(self) -> bool:
        """Whether a walk-in could not be seated properly on a name alone."""
        settings, event = self.host.division.settings, self.host.event
        placed_by_hand = event.divisions[0] is not event.general
        return (
            placed_by_hand or settings.heats_by == "class" or settings.first_spinner == "youngest"
        )

    def _point_at(self, number: int) -> None:
        self._list.move_to(list(self.host.event.by_number).index(number))

    async def _menu(self, host: Host) -> None:
        row = self._list.current
        if isinstance(row, Entrant):
            await roster.player_menu(host, row)
        else:
            await roster.add_with_details(host, row or "")
            self._box.reset()


def _remark(entrant: Entrant) -> Cell:
    if any(member.link == "unsure" for member in entrant.members):
        return "played before?", "bad"
    if entrant.seed:
        return f"{'champion, ' * entrant.defending}seed {entrant.seed}", "gold"
    return "returning" if entrant.members[0].returning else "", "dim"

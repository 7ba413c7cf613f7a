"""Calling those who go on, and their reserves."""

from collections.abc import Sequence

from screens.dialogs.choosing import item_for
from screens.dialogs.pick import PickSome
from tournament.core.model import Division, Entrant
from tournament.views.roll_call import Role, roles_among

_ROLES: dict[Role, str] = {"through": "goes on", "tied": "tied at the cut", "reserve": "reserve"}


class RollCall(PickSome[Entrant]):
    """Who goes on follows the ticks, so that a reserve can be called at once."""

    def __init__(self, division: Division, called: Sequence[Entrant]) -> None:
        super().__init__(
            "Roll call: are they here?",
            list(map(item_for, called)),
            "Tick those who are here. A reserve replaces anyone who has left.",
            ticked=[entrant for entrant in called if entrant.present],
            button="Go on",
        )
        self._division, self._called = division, called
        self._roles = self._roles_as_ticked()

    def tick(self, ticked: set[int]) -> None:
        super().tick(ticked)
        self._roles = self._roles_as_ticked()

    def detail(self, index: int) -> str:
        entrant = self._called[index]
        role = (
            _ROLES[self._roles.get(entrant.id, "reserve")] if index in self.ticked else "not here"
        )
        return " · ".join(filter(None, (role, entrant.class_name)))

    def _roles_as_ticked(self) -> dict[int, Role]:
        uncalled = set(self._division.ready_ids) - {entrant.id for entrant in self._called}
        return roles_among(self._division, uncalled | {self._called[at].id for at in self.ticked})

"""Everyone's name as the hall may see it. No name reaches the display by another way."""

from dataclasses import replace

from tournament.core.labels import public_labels, public_members, public_name
from tournament.core.model import Division
from tournament.core.seeding import title_story
from tournament.core.years import Honour, SpinRecord


class PublicNames:
    def __init__(self, division: Division) -> None:
        self._division = division
        self._style = division.settings.public_names
        self.labels = public_labels(division)

    def player(self, entrant_id: int) -> dict[str, object]:
        entrant = self._division.by_id[entrant_id]
        return {
            "name": self.labels[entrant_id],
            "members": public_members(entrant, self._style),
            "defending": entrant.defending,
        }

    def defenders(self) -> list[str]:
        names = map(self._title_holder, self._division.defenders)
        return list(dict.fromkeys(filter(None, names)))

    def title_story(self) -> str:
        defenders = tuple(
            honour._replace(name=self._title_holder(honour) or "the last champion", team_name=None)
            for honour in self._division.defenders
        )
        return title_story(replace(self._division, defenders=defenders))

    def record_holder(self, record: SpinRecord) -> str | None:
        return self.labels.get(record.entrant_id) or self._outsider(record.name)

    def _title_holder(self, honour: Honour) -> str | None:
        if self._style != "number":
            return honour.team_name or self._outsider(honour.name)
        for entrant in self._division.entrants:
            if any(member.person_id == honour.person_id for member in entrant.members):
                return self.labels[entrant.id]
        return None

    def _outsider(self, name: str) -> str | None:
        """Someone with no number here goes unnamed where only numbers are shown."""
        return None if self._style == "number" else public_name(name, self._style)

"""The erasure itself, and an honest account of where the name is still to be found."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from tournament.core.errors import DreidelError, FileError
from tournament.core.formats import format_of
from tournament.core.mentions import Mentions, parts_of
from tournament.core.names import FORGOTTEN, name_key, plain
from tournament.core.words import counted, listed
from tournament.service.people.forgetting.free_text import FreeText, Passage
from tournament.service.people.forgetting.subjects import Subject, check_unchanged
from tournament.service.people.registration import Details
from tournament.service.tournament_file import TournamentFile
from tournament.store import traces
from tournament.store.file import backups
from tournament.store.file.errors import explained
from tournament.store.transaction import Transaction


class Forgotten(NamedTuple):
    notes: tuple[str, ...]
    left: tuple[Passage, ...]
    """The text that may be about them, and was left as it is."""
    copies: tuple[Path, ...]
    """The backups and set-aside files that still hold the name."""
    compacted: bool

    @property
    def complete(self) -> bool:
        return self.compacted and not self.left and not self.copies

    @property
    def label(self) -> str:
        if self.complete:
            return "Their details are erased from every year. Their results stay."
        places = []
        if self.left:
            places.append(f"{counted(len(self.left), 'piece')} of text")
        if self.copies:
            places.append(f"{counted(len(self.copies), 'copy', 'copies')} of the file")
        if not self.compacted:
            places.append("the file's unused space")
        return f"Not finished: they are off the lists, but may still be named in {listed(places)}."


def doubts(file: TournamentFile, subject: Subject) -> tuple[Passage, ...]:
    """The text that may or may not be about them."""
    with file.reading() as stored:
        found = FreeText(stored, subject)
        # A slip in a typed name must not cost the organiser undo and the log.
        if subject.registrations or subject.ever or found.doubts:
            return found.doubts
        if _mentioned(subject, stored.texts.everything(), found.others):
            return ()
    if _copies_holding(file.path, subject, found.others):
        return ()
    like = listed(sorted(found.others), joiner="or")
    remedy = f"Give the whole name, such as {like}." if like else "Check the spelling."
    raise DreidelError(f"Nobody called {subject.name} is in the file or its backups. {remedy}")


def forget(file: TournamentFile, subject: Subject, scrub: Collection[Passage] = ()) -> Forgotten:
    """This cannot be undone, and it clears undo and the log. `scrub` is a choice of `doubts`."""
    with file.writing() as stored:
        check_unchanged(stored, subject)
        text = FreeText(stored, subject)
        gone = text.scrub(scrub)
        notes = _erase_details(stored, {one.member_id for one in subject.registrations})
        stored.journal.erase()
        stored.logos.discard_unused()
    if text.others:
        notes.append(f"Someone else in the file keeps their name: {listed(sorted(text.others))}.")
    notes.append("Copies, exports and printouts that you made yourself are not changed.")
    compacted = True
    try:
        file.database.compact()
    except FileError as error:
        compacted = False
        notes.append(f"Traces may be left in the file until you forget them again: {error}")
    left = tuple(passage for passage in text.doubts if passage not in scrub)
    copies = _copies_holding(file.path, subject, text.others, gone)
    return Forgotten(tuple(notes), left, copies, compacted)


def delete_copies(file: TournamentFile, forgotten: Forgotten) -> Forgotten:
    """Delete the copies that hold the name, once a clean backup has been made."""
    file.database.back_up_automatically("after forgetting", file.now())
    stuck, notes = [], []
    for copy in forgotten.copies:
        try:
            with explained(copy):
                copy.unlink(missing_ok=True)
        except FileError:
            stuck.append(copy)
            notes.append(f"{copy} could not be deleted. Close whatever has it open, and delete it.")
    deleted = counted(len(forgotten.copies) - len(stuck), "copy", "copies")
    notes.insert(0, f"Deleted {deleted}, and made a new backup.")
    return forgotten._replace(copies=tuple(stuck), notes=(*notes, *forgotten.notes))


def _erase_details(stored: Transaction, member_ids: set[int]) -> list[str]:
    """All but the class in classroom heats, where it says whom they played for a place."""
    years = stored.history().appearances()
    events = map(stored.find, {year.edition.id for year in years if year.member_id in member_ids})
    pupils = {
        member.id
        for event in filter(None, events)
        if any(format_of(division).plays_by_class for division in event.all_divisions)
        for entrant in event.entrants
        for member in entrant.members
        if member.id in member_ids and member.class_name
    }
    stored.members.erase(member_ids - pupils, Details(FORGOTTEN), keep_class=False)
    stored.members.erase(pupils, Details(FORGOTTEN), keep_class=True)
    return ["Their class stays, because it decides who goes on from its heats."] if pupils else []


def _copies_holding(
    path: Path, subject: Subject, others: Collection[str], scrubbed: Collection[str] = ()
) -> tuple[Path, ...]:
    automatic = backups.saved_backups(path)

    def holds(copy: Path) -> bool:
        held = {(t.member_id, name) for t in traces.traces_in(copy) for name in t.names}
        if held & subject.ever:
            return True
        # Only a backup is written afresh. Any other copy has pages that no query reaches.
        texts = traces.texts_in(copy) if copy in automatic else None
        if texts is None:
            return _in_bytes(copy, subject)
        return not texts.isdisjoint(scrubbed) or _mentioned(subject, {copy.stem, *texts}, others)

    return tuple(filter(holds, traces.copies_of(path)))


def _mentioned(subject: Subject, texts: Collection[str], others: Collection[str]) -> bool:
    """Whether a whole name is there, other than as part of someone else's."""
    return any(map(Mentions(subject.spellings, spared=Mentions(others)).within, texts))


def _in_bytes(copy: Path, subject: Subject) -> bool:
    """Damage may have cut the name in two, so a long word of it is enough."""
    try:
        content = plain(copy.read_bytes().decode(errors="ignore")).replace(" ", "")
    except OSError:
        return True  # What cannot be checked may hold it.
    words = (word for word in parts_of(subject.spellings) if len(word) > 4)
    return any(key in content for key in (*map(name_key, subject.spellings), *words))

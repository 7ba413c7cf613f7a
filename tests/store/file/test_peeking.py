import shutil
import sys
from pathlib import Path

import pytest

from tournament.store import traces
from tournament.store.file import printed_cards, sequences

SAVED = Path(__file__).parents[1] / "saved" / "0002.db"


def held_in(copy):
    return (
        sequences.highest_in([copy]),
        printed_cards.held_in([copy]),
        traces.traces_in(copy),
        traces.texts_in(copy),
    )


@pytest.mark.skipif(sys.platform == "win32", reason="There it would ask for a real server.")
def test_a_backup_on_a_network_share_is_read_like_any_other(tmp_path, monkeypatch):
    copy = Path(shutil.copy(SAVED, tmp_path / "Grade #3.db"))
    on_a_disk = held_in(copy)
    assert all(on_a_disk)

    # The first folder stands for the server: \\office\share is file://office/share.
    as_uri = Path.as_uri
    monkeypatch.setattr(Path, "as_uri", lambda path: as_uri(path).replace("///", "//", 1))

    assert held_in(copy) == on_a_disk

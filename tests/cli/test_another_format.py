"""A format that no front end has heard of is listed, printed, exported and shown in the hall."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from tournament.core import formats
from tournament.core.formats.answers import Draw, Step
from tournament.core.formats.ranking import ranked
from tournament.core.model import Stage
from tournament.service.tournament_file import TournamentFile
from tournament.web.hall_state import hall_state

NIGHT = Stage("night", "Night {n}", "N{n}", "night {n}")


class Nights(formats.Format):
    key = "nights"
    title = "Two nights"
    stages = (NIGHT,)

    def next_step(self):
        rounds = self.division.rounds
        if any(round_.missing for round_ in rounds):
            return Step("results")
        if len(rounds) < 2:
            return Step("seat", NIGHT, len(rounds) + 1)
        return Step("finish", champion=self.order()[0][0])

    def draws(self, *, ahead):
        return [Draw(len(self.division.rounds) + 1, NIGHT, {None: self.division.ready_to_play})]

    def order(self):
        return ranked(self.tallies())

    def title_played(self):
        return self.next_step().action == "finish"


@pytest.fixture
def nights(shell, monkeypatch):
    """P1 has 31 tokens after two nights, and P2 has 9."""
    monkeypatch.setattr(formats, "FORMATS", [*formats.FORMATS, Nights])
    shell.begin(2, "--set format=nights")
    for scores in ({1: 15, 2: 5}, {1: 16, 2: 4}):
        shell.run("seat")
        shell.run(f"result 1 {shell.counts(scores)}")
    return shell


def printed(shell, document):
    shell.run(f"print {document} --output out.pdf")
    return " ".join(" ".join(page.extract_text() for page in PdfReader("out.pdf").pages).split())


def test_it_is_listed_and_exported(nights):
    assert nights.json("tables")[0]["kind"] == "night"
    header, first, _ = (" ".join(line.split()) for line in nights.run("standings").splitlines())
    assert (header, first) == ("Place No. Name Night 1 Night 2 Heats Wins", "1 1 P1 15 16 31 2")
    nights.run("export out.csv")
    header, first, _ = Path("out.csv").read_text("utf-8-sig").splitlines()
    assert header.endswith("Night 1,Night 2,Total,Tables won")
    assert first.endswith("15,16,31,2")


def test_it_is_printed(nights):
    assert "15 16 31 2" in printed(nights, "standings")
    assert "Night 2" in printed(nights, "seating")
    pack = printed(nights, "pack")
    assert "Night 1" in pack
    assert "heat 1" not in pack.lower()
    assert "final table" not in pack
    nights.run("finish")
    assert "Champion" in printed(nights, "certificates")


def test_it_is_shown_in_the_hall(nights, now):
    nights.run("undo")
    file = TournamentFile(nights.path)
    (shown,) = hall_state(file.event(), {}, now())["divisions"]
    file.close()
    assert (shown["round"], len(shown["tables"])) == ("Night 2", 1)
    assert [row["score"] for row in shown["standings"]["rows"]] == [15, 5]

"""Running the command in this process, holding each run to the promises that all share."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path

import pytest

from tournament.__main__ import main


@dataclass
class Shell:
    path: Path
    capture: pytest.CaptureFixture[str]
    notes: str = ""
    """Standard error of the last run."""

    def run(self, line: str, code: int = 0) -> str:
        actual = main(["--db", str(self.path), *shlex.split(line)])
        output, self.notes = self.capture.readouterr()
        assert actual == code, self.notes
        assert "Something unexpected" not in self.notes
        return output

    def json(self, line: str):
        return json.loads(self.run(f"{line} --json"))

    def refuses(self, line: str, cause: str, code: int = 1) -> None:
        before = self._content()
        assert self.run(line, code) == ""
        assert cause in self.notes
        assert self._content() == before

    def begin(self, players: int, options: str = "") -> None:
        self.run(f"new Night --date 2026-12-06 --set random_seed=1 {options}")
        for number in range(1, players + 1):
            self.run(f"add P{number}")

    def counts(self, scores: dict[int, object], options: str = "") -> str:
        """Scores by player number, put in the first table's seat order."""
        seats = self.json(f"tables {options}")[0]["players"]
        return " ".join(str(scores.get(seat["number"], 0)) for seat in seats)

    def _content(self) -> bytes | None:
        return self.path.read_bytes() if self.path.is_file() else None

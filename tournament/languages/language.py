"""What paper and pages ask of a language. English is its plainest case."""

from typing import Any, TypeVar

T = TypeVar("T")


class Language:
    code = "en"
    direction = "ltr"

    def translated(self, value: T) -> T:
        """The same text, or the same lists and dicts, with each phrase in this language."""
        return value

    def for_templates(self) -> dict[str, Any]:
        """The catalogue as JSON, for Typst and the pages. What it lacks stays in English."""
        return {"code": self.code, "direction": self.direction, "messages": {}, "forms": []}


ENGLISH = Language()

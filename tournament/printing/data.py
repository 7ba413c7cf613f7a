"""What a template is given: plain values, which go to Typst as JSON."""

from typing import Any

Data = dict[str, Any]

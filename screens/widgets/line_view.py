"""The base of widgets that draw only the lines in view, so that 4,000 rows cost what 20 do."""

from collections.abc import Iterable

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size, Spacing
from textual.scroll_view import ScrollView
from textual.strip import Strip

TonedText = tuple[str, str]
"""Text that is ready for the terminal, and its tone: one of `TONES`, or empty."""
TONES = ("gold", "dim", "good", "bad", "head", "line", "bar", "cursor")


class LineView(ScrollView):
    ALLOW_SELECT = False
    COMPONENT_CLASSES = {f"tone--{tone}" for tone in TONES}
    line_width = 0

    def paint(self, y: int) -> Iterable[TonedText]:
        """Line `y` of the view."""
        raise NotImplementedError

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual works styles out afresh on every access, which is too slow for each cell.
        self._styles_by_tone = {"": self.rich_style}
        self.line_width = self.scrollable_content_region.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        segments = [Segment(text, self._style_of(tone)) for text, tone in self.paint(y)]
        return Strip(segments).adjust_cell_length(self.line_width, self._style_of(""))

    def _style_of(self, tone: str) -> Style:
        styles = self._styles_by_tone
        if tone not in styles:
            styles[tone] = styles[""] + self.get_component_rich_style(f"tone--{tone}")
        return styles[tone]

    def set_lines(self, count: int) -> None:
        self.virtual_size = Size(0, count)
        self.refresh()

    def reveal(self, line: int, height: int = 1, *, under: int = 0) -> None:
        """Scroll until these lines show, below `under` fixed ones."""
        if self.size.height:
            region, fixed = Region(0, line, 1, height), Spacing(under, 0, 0, 0)
            self.scroll_to_region(region, spacing=fixed, animate=False, force=True, immediate=True)

"""A helper's phone, used as a person would: by what it says, and by tapping."""

from playwright.sync_api import Locator, Page, expect

SIZE = {"width": 360, "height": 740}
# Not by Playwright's routes, which let a request through if the page reloads while they hold it.
_WEAK_SIGNAL = """
const send = fetch;
window.fetch = (url, options) =>
  options?.method === "POST" && localStorage.weakSignal === "true"
    ? Promise.reject(new TypeError("Failed to fetch"))
    : send(url, options);
"""


class Phone:
    def __init__(self, page: Page, address: str) -> None:
        self.page, self._address = page, address.rstrip("/")
        page.set_viewport_size(SIZE)
        page.add_init_script(_WEAK_SIGNAL)

    def weak_signal(self, weak: bool) -> None:
        """While it is weak, pages load but nothing sent arrives."""
        self.page.evaluate("weak => (localStorage.weakSignal = weak)", weak)

    def scan(self, card) -> None:
        self.page.goto(self._address + card.path)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name: str) -> None:
        self.button(name).click()

    def type(self, *counts: object) -> None:
        for seat, count in enumerate(counts):
            self.page.locator("input.count").nth(seat).fill(str(count))

    def typed(self) -> list[str]:
        expect(self.page.locator("input.count").first).to_be_visible()
        return [field.input_value() for field in self.page.locator("input.count").all()]

    def shows(self, text: str, within: str = "body") -> None:
        """It asks the laptop at once, as on waking, to spare the test the wait for a poll."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        found = self.page.locator(within).get_by_text(text).locator("visible=true")
        expect(found.first).to_be_visible()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

"""Driving the Chromium that is installed on this computer."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

CHROMIUM = (
    os.environ.get("DREIDEL_CHROMIUM")
    or shutil.which("chromium")
    or shutil.which("chromium-browser")
)

# This list replaces Playwright's own, so it repeats what the tests need of that.
_SWITCHED_OFF = (
    # Half the cost of a new page: an address bar's pop-ups, and a process kept in reserve.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton",
    "SpareRendererForSitePerProcess,RenderDocument",
    # These would reach beyond this computer.
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
    "PreconnectToSearch,Translate",
    # These get in Playwright's way.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,ThirdPartyStoragePartitioning",
    "AvoidCorsURLLoaderRestartOnRedirect,SuppressFullscreenFromUnfocusedView",
    "TcpPortRandomizationWin",
)
_FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={','.join(_SWITCHED_OFF)}"]

# The text that is outside the window, or outside the panel or list that should hold it.
CUT_OFF = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const page = document.documentElement;
  const found = page.scrollWidth > innerWidth ? ["the page"] : [];
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    const name = parent.closest(".shortened, .story li");  // These end in an ellipsis.
    const frame = (parent.closest(".list, .panel") ?? document.body).getBoundingClientRect();
    range.selectNode(parent.matches(".digits") ? parent : texts.currentNode);
    const box = (name ?? (parent.matches(".digits") ? parent : range)).getBoundingClientRect();
    const out = Math.max(
      frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom
    );
    if (box.width && out > 3) found.push(texts.currentNode.data);
  }
  return found;
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield browser
        browser.close()

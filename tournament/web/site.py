"""The display's addresses: the page, the files it is made of, and its data."""

from importlib.resources import files
from pathlib import PurePath

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tournament.service.files.crashes import report_crash
from tournament.web.feed import Feed

LOOPBACK = "127.0.0.1"
# Spelled out, because the Windows registry may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'",
    "X-Content-Type-Options": "nosniff",
}


def site(feed: Feed, *, lan: bool) -> Starlette:
    page = {
        file.name: Response(file.read_bytes(), headers=_HEADERS, media_type=media_type)
        for file in (files("tournament.web") / "page").iterdir()
        if (media_type := _TYPES.get(PurePath(file.name).suffix))
    }

    async def page_file(request: Request) -> Response:
        return page.get(request.path_params.get("name", "index.html"), Response(status_code=404))

    async def state(request: Request) -> Response:
        snapshot = feed.latest()
        if snapshot is None:
            return Response("The file cannot be read just now.", 503, _HEADERS, "text/plain")
        now = feed.file.now().isoformat(timespec="milliseconds")
        headers = _HEADERS | {"ETag": snapshot.etag, "Server-Time": now}
        if request.headers.get("If-None-Match") == snapshot.etag:
            return Response(status_code=304, headers=headers)
        return Response(snapshot.body, headers=headers, media_type="application/json")

    async def fault(_: Request, error: Exception) -> Response:
        report_crash(error)
        return Response(status_code=500)

    # A web page could otherwise point its own name at this laptop, and read the players' names.
    hosts = ["*"] if lan else [LOOPBACK, "localhost"]
    return Starlette(
        routes=[Route("/", page_file), Route("/state.json", state), Route("/{name}", page_file)],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=hosts)],
        exception_handlers={500: fault},
    )

"""The routes: the pages, the files they are made of, their data, and what phones send."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from tournament.core.errors import DreidelError
from tournament.service.files.crashes import report_crash
from tournament.web.feed import Feed, Snapshot
from tournament.web.serving import guards
from tournament.web.serving.bodies import ACTIONS
from tournament.web.serving.clerk import Clerk, PublicPage

Endpoint = Callable[[Request], Awaitable[Response]]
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
    # Never the path, which holds a card's code. Under no-referrer some browsers hide the Origin.
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
}


def site(clerk: Clerk, *, lan: bool) -> Starlette:
    hall, card, family = _folder("page"), _folder("card_page"), _folder("family_page")
    names = guards.own_names()
    refused = (files("tournament.web.serving") / "refused.html").read_text(encoding="utf-8")

    async def public_state(page: PublicPage, request: Request) -> Response:
        if snapshot := await clerk.public(page):
            return data(request, snapshot)
        return Response("The file cannot be read just now.", 503, _HEADERS, "text/plain")

    async def card_page(request: Request) -> Response:
        try:
            await clerk.card_state(*_caller(request))
        except DreidelError as refusal:
            status, sentence = guards.status_and_sentence(refusal)
            return HTMLResponse(refused.format(sentence=escape(sentence)), status, _HEADERS)
        return await card(request)

    async def card_state(request: Request) -> Response:
        return data(request, await clerk.card_state(*_caller(request)))

    async def send(action: str, request: Request) -> Response:
        guards.check_origin(request)
        answer = await clerk.send(*_caller(request), action, await guards.body_of(request))
        return JSONResponse(answer, headers=_HEADERS)

    def data(request: Request, snapshot: Snapshot) -> Response:
        now = clerk.now().isoformat(timespec="milliseconds")
        headers = _HEADERS | {"ETag": snapshot.etag, "Server-Time": now}
        if request.headers.get("If-None-Match") == snapshot.etag:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return Response(snapshot.gzipped, headers=headers, media_type="application/json")
        return Response(snapshot.body, headers=headers, media_type="application/json")

    def for_phones(path: str, endpoint: Endpoint, method: str = "GET") -> Route:
        async def guarded(request: Request) -> Response:
            try:
                guards.check_host(request, names)
                return await endpoint(request)
            except DreidelError as refusal:
                status, sentence = guards.status_and_sentence(refusal)
                return JSONResponse({"error": sentence}, status, _HEADERS)
            except ClientDisconnect:
                return Response(status_code=400)

        return Route(path, guarded, methods=[method])

    hosts = ["*"] if lan else [guards.LOOPBACK, "localhost"]
    return Starlette(
        routes=[
            Route("/", hall),
            Route("/state.json", partial(public_state, Feed.latest)),
            for_phones("/family.json", partial(public_state, Feed.family)),
            for_phones("/family", family),
            for_phones("/family/{name:path}", family),
            for_phones("/card/{name:path}", card),
            for_phones("/c/{code}", card_page),
            for_phones("/c/{code}/state.json", card_state),
            *(for_phones(f"/c/{{code}}/{name}", partial(send, name), "POST") for name in ACTIONS),
            Route("/{name:path}", hall),
        ],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=hosts)],
        exception_handlers={404: _not_found, 500: _fault},
    )


def _folder(name: str) -> Endpoint:
    served = {
        path: Response(file.read_bytes(), headers=_HEADERS, media_type=media_type)
        for path, file in _walk(files("tournament.web") / name)
        if (media_type := _TYPES.get(PurePath(file.name).suffix))
    }

    async def serve(request: Request) -> Response:
        if response := served.get(request.path_params.get("name", "index.html")):
            return response
        raise HTTPException(404)

    return serve


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, Traversable]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry


def _caller(request: Request) -> tuple[str, str]:
    """Its address, and the code that it gives."""
    return request.client.host if request.client else "", request.path_params["code"]


async def _not_found(_: Request, __: Exception) -> Response:
    return JSONResponse({"error": "Nothing is at this address. Scan the QR code."}, 404, _HEADERS)


async def _fault(_: Request, error: Exception) -> Response:
    report_crash(error)
    return JSONResponse({"error": "Something went wrong. Please tell the desk."}, 500, _HEADERS)

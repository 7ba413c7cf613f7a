"""The routes: the pages, the files they are made of, their data, and what phones send."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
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

from tournament import languages
from tournament.core.errors import DreidelError
from tournament.core.phrases import phrase
from tournament.languages.language import Language
from tournament.service.files.crashes import report_crash
from tournament.web.editions import Snapshot
from tournament.web.feed import Feed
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
    catalogues: dict[Language, Snapshot] = {}

    async def words(request: Request) -> Response:
        language = await clerk.language(_asked_language(request))
        if language not in catalogues:
            catalogues[language] = Snapshot.of(language.for_templates())
        return data(request, catalogues[language])

    async def public_state(page: PublicPage, request: Request) -> Response:
        if snapshot := await clerk.public(page, _asked_language(request)):
            return data(request, snapshot)
        return Response("The file cannot be read just now.", 503, _HEADERS, "text/plain")

    async def card_page(request: Request) -> Response:
        try:
            await clerk.card_state(*_caller(request))
        except DreidelError as refusal:
            status, sentence = guards.status_and_sentence(refusal)
            return HTMLResponse(
                _refused_page(sentence, await language_for(request)), status, _HEADERS
            )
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
            guards.check_host(request, names)
            try:
                return await endpoint(request)
            except ClientDisconnect:
                return Response(status_code=400)

        return Route(path, guarded, methods=[method])

    async def language_for(refused: Request) -> Language:
        asked = None
        with suppress(DreidelError):  # The language may be the very thing refused.
            asked = _asked_language(refused)
        return await clerk.language(asked)

    async def error(request: Request, status: int, sentence: str) -> Response:
        language = await language_for(request)
        return JSONResponse({"error": language.translated(sentence)}, status, _HEADERS)

    async def refuse(request: Request, refusal: Exception) -> Response:
        assert isinstance(refusal, DreidelError)
        return await error(request, *guards.status_and_sentence(refusal))

    async def not_found(request: Request, _: Exception) -> Response:
        return await error(request, 404, phrase("Nothing is at this address. Scan the QR code."))

    async def fault(request: Request, crash: Exception) -> Response:
        report_crash(crash)
        return await error(request, 500, phrase("Something went wrong. Please tell the desk."))

    hosts = ["*"] if lan else [guards.LOOPBACK, "localhost"]
    return Starlette(
        routes=[
            Route("/", hall),
            Route("/state.json", partial(public_state, Feed.latest)),
            Route("/words.json", words),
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
        exception_handlers={DreidelError: refuse, 404: not_found, 500: fault},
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


def _caller(request: Request) -> tuple[str, str, str | None]:
    """Its address, the code that it gives, and the language that it asks for."""
    address = request.client.host if request.client else ""
    return address, request.path_params["code"], _asked_language(request)


def _asked_language(request: Request) -> str | None:
    typed = request.query_params.get("language")
    return languages.checked(typed) if typed else None


def _refused_page(sentence: str, language: Language) -> str:
    texts = {
        "code": language.code,
        "direction": language.direction,
        "title": phrase("Dreidel Tournament"),
        "heading": phrase("Card not accepted"),
        "sentence": sentence,
        "again": phrase("Try again"),
    }
    page = (files("tournament.web.serving") / "refused.html").read_text(encoding="utf-8")
    return page.format_map({key: escape(text) for key, text in language.translated(texts).items()})

"""The files of static/, read once and kept ready to send."""

import gzip
import html
import json
import time
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template

from aiohttp import web

from gridhunt.bot.web import limits
from gridhunt.bot.web.server import refuse_for_now
from gridhunt.bot.web.wording.page import page_texts
from gridhunt.engine.translation import speaking

_STATIC = Path(__file__).parent / "static"
# Not the system's table, which on Windows may call a script plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class File:
    def __init__(self, text: str, content_type: str) -> None:
        self._plain = text.encode()
        self._gzipped = gzip.compress(self._plain)
        self._headers = {
            "Content-Type": f"{content_type}; charset=utf-8",
            "ETag": f'W/"{sha256(self._plain).hexdigest()[:16]}"',
            # The browser asks each time, so that an upgrade never mixes old modules with new.
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding, Accept-Language",
        }

    async def send(self, request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == self._headers["ETag"]:
            return web.Response(status=304, headers=self._headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = self._headers | {"Content-Encoding": "gzip"}
            return web.Response(body=self._gzipped, headers=headers)
        return web.Response(body=self._plain, headers=self._headers)


def file_routes() -> list[web.RouteDef]:
    """These come last, since they take every address."""
    files = {
        f"/{path.relative_to(_STATIC).as_posix()}": File(path.read_text("utf-8"), content_type)
        for path in _STATIC.rglob("*")
        if (content_type := _TYPES.get(path.suffix))
    }
    pages: dict[str, File] = {}
    rate = limits.Rate(limits.FILES_A_SECOND, time.monotonic)

    async def send(request: web.Request) -> web.Response:
        if not await rate.turn(limits.LONGEST_WAIT):
            raise await refuse_for_now()
        if request.method not in ("GET", "HEAD"):
            raise web.HTTPMethodNotAllowed(request.method, ["GET", "HEAD"])
        if file := files.get(request.path):
            return await file.send(request)
        with speaking(*_languages_of(request)) as locale:
            if request.path != "/":
                return _dead_link_page(request.rel_url.raw_path)
            pages[locale] = pages.get(locale) or File(_play_page(), "text/html")
        return await pages[locale].send(request)

    return [web.route("*", r"/{address:[\s\S]*}", send)]


def _languages_of(request: web.Request) -> list[str]:
    """The link's language, and after it the browser's."""
    accepted = request.headers.get("Accept-Language", "").split(",")[:5]
    return [request.query.get("lang", ""), *(tag.partition(";")[0] for tag in accepted)]


def _dead_link_page(path: str) -> web.Response:
    root = "../" * (path.count("/") - 1)
    page = _template("notice.html").substitute(_escaped(page_texts()), root=root)
    return web.Response(status=404, text=page, content_type="text/html")


def _play_page() -> str:
    texts = page_texts()
    # Inside a script element only "<" can end the JSON early, and HTML's escapes are not read.
    for_scripts = json.dumps(texts, ensure_ascii=False).replace("<", r"\u003c")
    # Named ahead, or a phone would learn of each level of imports one round trip later.
    scripts = sorted(path.relative_to(_STATIC).as_posix() for path in _STATIC.rglob("*.js"))
    scripts.remove("protocol.js")  # only types
    modules = "\n".join(f'<link rel="modulepreload" href="{script}">' for script in scripts)
    return _template("index.html").substitute(_escaped(texts), texts=for_scripts, modules=modules)


def _escaped(texts: dict[str, str]) -> dict[str, str]:
    return {name: html.escape(text) for name, text in texts.items()}


@cache
def _template(name: str) -> Template:
    return Template((_STATIC / name).read_text("utf-8"))

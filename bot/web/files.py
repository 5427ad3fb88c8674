"""The files of static/, read once and kept ready to send."""

import gzip
import html
import json
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template

from aiohttp import web

from gridhunt.bot.web import wording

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
            "Vary": "Accept-Encoding",
        }

    async def send(self, request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == self._headers["ETag"]:
            return web.Response(status=304, headers=self._headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = self._headers | {"Content-Encoding": "gzip"}
            return web.Response(body=self._gzipped, headers=headers)
        return web.Response(body=self._plain, headers=self._headers)


def file_routes() -> list[web.RouteDef]:
    served = {"/": File(_play_page(), "text/html")}
    for path in _STATIC.rglob("*"):
        if content_type := _TYPES.get(path.suffix):
            address = f"/{path.relative_to(_STATIC).as_posix()}"
            served[address] = File(path.read_text("utf-8"), content_type)
    return [web.get(address, file.send) for address, file in served.items()]


def dead_link_page(path: str) -> web.Response:
    root = "../" * (path.count("/") - 1)
    page = _template("notice.html").substitute(_escaped(wording.page_texts()), root=root)
    return web.Response(status=404, text=page, content_type="text/html")


def _play_page() -> str:
    texts = wording.page_texts()
    # Inside a script element only "<" can end the JSON early, and HTML's escapes are not read.
    for_scripts = json.dumps(texts, ensure_ascii=False).replace("<", r"\u003c")
    return _template("index.html").substitute(_escaped(texts), texts=for_scripts)


def _escaped(texts: dict[str, str]) -> dict[str, str]:
    return {name: html.escape(text) for name, text in texts.items()}


@cache
def _template(name: str) -> Template:
    return Template((_STATIC / name).read_text("utf-8"))

"""Serves a live review on the loopback address, to whoever has its token and to nobody else."""

import html
import logging
import secrets
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Flask, Response, abort, request
from waitress import wasyncore
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from ontodisambig.errors import Error
from ontodisambig.pins import Pin
from ontodisambig.review.content import PIN_FIELDS, Content, ballots, entries, outline
from ontodisambig.review.live import LiveReview, State
from ontodisambig.review.page import packed, page
from ontodisambig.review.pins_file import Address
from ontodisambig.wordnet import lookup

_LOOPBACK = "127.0.0.1"
_LONGEST_WAIT_SECONDS = 2
_THREADS = 16
_MOST_BYTES = 64 << 20
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def serving(live: LiveReview, port: int = 0) -> Iterator[str]:
    """Answer requests in other threads during the block, and yield the address of the page.

    Raises `Error` if the port cannot be had. With 0, the system picks a free one.
    """
    token = secrets.token_urlsafe(24)
    # Waiting for the next vote holds a thread on purpose, which waitress would warn about.
    logging.getLogger("waitress").setLevel(logging.ERROR)
    sockets: dict[int, Any] = {}
    try:
        server: Any = create_server(
            create_app(live, token),
            sockets,
            host=_LOOPBACK,
            port=port,
            threads=_THREADS,
            max_request_body_size=_MOST_BYTES,
        )
    except OSError as error:
        raise Error(f"port {port} cannot be used ({error.strerror}); choose another") from error
    threading.Thread(target=server.run, daemon=True).start()
    try:
        yield f"http://{_LOOPBACK}:{server.effective_port}/?token={token}"
    finally:
        live.stop()
        server.task_dispatcher.shutdown()
        # Only the server's own thread may close its sockets.
        server.trigger.pull_trigger(lambda: wasyncore.close_all(sockets))


@contextmanager
def opened_in_browser(address: str) -> Iterator[None]:
    """Open the page by way of a private file, since any local user can read a command line."""
    with TemporaryDirectory(prefix="ontodisambig-") as folder:
        door = Path(folder, "review.html")
        door.write_text(f'<meta http-equiv="refresh" content="0; url={html.escape(address)}">')
        # Some ways to start a browser return only when it closes.
        threading.Thread(target=webbrowser.open, args=(door.as_uri(),), daemon=True).start()
        yield


def create_app(live: LiveReview, token: str) -> Flask:
    """Return the page and the calls that it makes, as a WSGI application."""
    app = Flask(__name__, static_folder=None)

    @app.before_request
    def admit() -> None:
        # The Host shuts out a site whose name was pointed at this machine.
        port = request.environ["SERVER_PORT"]
        own = f"http://{request.host}"
        is_local = request.host in (f"{_LOOPBACK}:{port}", f"localhost:{port}")
        has_token = secrets.compare_digest(request.args.get("token", "").encode(), token.encode())
        if not (is_local and has_token and request.headers.get("Origin", own) == own):
            abort(HTTPStatus.FORBIDDEN, "Open the address that ontodisambig review printed.")

    @app.after_request
    def keep_private(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(Error)
    def report(error: Error) -> Response:
        return _text(str(error), HTTPStatus.UNPROCESSABLE_ENTITY)

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        return _text(error.description or error.name, error.code or HTTPStatus.BAD_REQUEST)

    @app.get("/")
    def whole_page() -> Response:
        state = live.state
        content = outline(state.result, state.listing) | {"answers": _answers(state)}
        return Response("".join(page(content | {"pinsFile": live.pins.target.name}, is_live=True)))

    @app.get("/answers/<int:version>")
    def next_answers(version: int) -> Response:
        state = live.state_after(version, _LONGEST_WAIT_SECONDS)
        return _data(_answers(state)) if state else Response(status=HTTPStatus.NO_CONTENT)

    @app.get("/ballot/<int:edition>/<int:place>")
    def ballot(edition: int, place: int) -> Response:
        state = live.state
        if edition != state.edition or place >= len(state.result):
            abort(HTTPStatus.CONFLICT, "The ontology has changed.")
        return _data(ballots(state.result, state.listing, [place]))

    @app.get("/senses")
    def senses() -> Response:
        wordnet = live.state.result.wordnet
        return _data(entries(wordnet, lookup(request.args["text"], wordnet=wordnet)))

    @app.post("/pins")
    def save() -> Response:
        try:
            edits = {
                Address.of(**address): [Pin(*map(pin.__getitem__, PIN_FIELDS)) for pin in pins]
                for address, pins in request.get_json()
            }
        except (AttributeError, KeyError, TypeError, ValueError):
            abort(HTTPStatus.BAD_REQUEST, "Send pairs of an address and its pins.")
        return _data({"saves": live.save(edits)})

    @app.post("/annotate")
    def annotate() -> Response:
        return _data({"summary": live.annotate()})

    return app


def _answers(state: State) -> Content:
    facts = {name: getattr(state, name) for name in ("edition", "saves", "version", "problem")}
    return state.answers | facts


def _data(content: Content) -> Response:
    return _text("\n".join(packed(content)), HTTPStatus.OK)


def _text(text: str, status: int) -> Response:
    return Response(text.encode("utf-8", "replace"), status, mimetype="text/plain")
